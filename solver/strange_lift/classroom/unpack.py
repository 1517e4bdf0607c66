"""Open the zips among what was handed in, and read the sources, within the limits."""

import re
from io import BytesIO
from typing import IO, Literal, NamedTuple

from ..limits import MAX_CLASS_BYTES, MAX_CLASS_FILES, MAX_PROGRAMS, MAX_SOURCE_BYTES
from ..messages import Message, Refusal
from ..source.file_names import language_of
from .files import File
from .names import FileName, Trail

ARCHIVE_ENDING = re.compile(r"\.(zip|rar|7z|tar|tgz|gz|bz2|xz)$", re.IGNORECASE)
UNREADABLE = Message("class.unreadable", {})
_TOO_LONG = Message("error.long-source", {"kilobytes": MAX_SOURCE_BYTES // 1000})
_DEEPEST_ZIP = 3  # the class's, a student's, and their own
_OTHER_LANGUAGES = (".java", ".pas", ".go", ".rs", ".cs", ".kt", ".ipynb")
_MEGABYTES = MAX_CLASS_BYTES // 1_000_000

ItemKind = Literal["source", "folder", "closed", "other"]


class Item(NamedTuple):
    """Work that we cannot open or run is `closed`. `trouble` is why it was not read."""

    kind: ItemKind
    trail: Trail
    place: FileName
    data: bytes = b""
    trouble: Message | None = None


def is_archive(name: str) -> bool:
    return bool(ARCHIVE_ENDING.search(name))


def unpack(files: list[File]) -> list[Item]:
    return _Unpacker().items(files, depth=0)


class _Unpacker:
    def __init__(self) -> None:
        self._files = 0
        self._programs = 0
        self._bytes = 0

    def items(self, files: list[File], depth: int) -> list[Item]:
        """`depth` is how many zips they are in."""
        self._files += len(files)
        if self._files > MAX_CLASS_FILES:
            raise Refusal("class.many-files", most=MAX_CLASS_FILES)
        items = []
        for file in files:
            try:
                items += self._items_of(file, depth)
            except OSError:
                if depth:
                    raise  # their zip is damaged
                items.append(_unreadable(file))
        return items

    def _items_of(self, file: File, depth: int) -> list[Item]:
        if file.is_locked:
            return [_unreadable(file)]
        if not file.open:
            return [Item("folder", file.trail, file.place)]
        name = file.trail[-1].text.lower()
        if language_of(name):
            return [self._source(file, depth)]
        if name.endswith(_OTHER_LANGUAGES):
            return [_closed(file, "class.other-language")]
        if not is_archive(name):
            return [Item("other", file.trail, file.place)]
        if not name.endswith(".zip"):
            return [_closed(file, "class.other-archive")]
        if depth == _DEEPEST_ZIP:
            return [_closed(file, "class.zip.deep")]
        if depth:
            # Only what it swells by counts: most of a student's zip may be clutter.
            self._count_bytes(file, max(0, file.size - file.packed_size))
        if depth and file.size > MAX_CLASS_BYTES:
            return [_closed(file, "class.zip.big", megabytes=_MEGABYTES)]
        with BytesIO(_read(file)) if depth else file.open() as stream:
            return self._unzipped(file, stream, depth + 1)

    def _source(self, file: File, depth: int) -> Item:
        self._programs += 1
        if self._programs > MAX_PROGRAMS:
            raise Refusal("class.many-programs", most=MAX_PROGRAMS)
        is_too_long = file.size > MAX_SOURCE_BYTES
        if depth or not is_too_long:  # a zip that is built to be huge is refused whole
            self._count_bytes(file, file.size)
        if is_too_long:
            return Item("source", file.trail, file.place, trouble=_TOO_LONG)
        return Item("source", file.trail, file.place, _read(file))

    def _unzipped(self, file: File, stream: IO[bytes], depth: int) -> list[Item]:
        from .zips import Closed, members  # late, as zipfile is slow to load

        try:
            with members(file, stream) as files:
                return [Item("folder", file.trail, file.place), *self.items(files, depth)]
        except Closed as closed:
            return [Item("closed", file.trail, file.place, trouble=closed.why)]

    def _count_bytes(self, file: File, count: int) -> None:
        self._bytes += count
        if self._bytes > MAX_CLASS_BYTES:
            raise Refusal("class.too-big", name=file.place.text, megabytes=_MEGABYTES)


def _read(file: File) -> bytes:
    assert file.open
    with file.open() as stream:
        return stream.read(file.size + 1)  # to its end, where a zip checks it


def _unreadable(file: File) -> Item:
    kind: ItemKind = "source" if language_of(file.trail[-1].text) else "closed"
    return Item(kind, file.trail, file.place, trouble=UNREADABLE)


def _closed(file: File, why: str, **values: int) -> Item:
    return Item("closed", file.trail, file.place, trouble=Message(why, {**values}))
