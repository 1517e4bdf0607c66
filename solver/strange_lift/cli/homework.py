"""A class's files, as they lie on the disk."""

import os
from collections.abc import Iterable, Iterator
from functools import partial
from pathlib import Path
from typing import IO

from ..classroom.files import File, is_clutter, without_clutter
from ..classroom.names import FileName, Trail, as_gbk, is_garbled, joined, shared_start
from ..limits import MAX_PATH_DEPTH
from ..messages import Refusal
from ..source.file_names import language_of


def files_in(paths: list[Path]) -> list[File]:
    """A missing source gets its row, and spoils no other. Any other missing path is a slip."""
    whole_paths = [Path(os.path.abspath(path)) for path in paths]
    shared = len(shared_start([whole.parent.parts for whole in whole_paths]))
    files = []
    for path, whole in zip(paths, whole_paths, strict=True):
        try:
            path.lstat()
        except OSError as error:
            if not language_of(path.name):
                raise Refusal("error.source", name=str(path), why=str(error.strerror)) from None
        trail = _trail(whole.parts[shared:] or whole.parts)
        files += without_clutter([*_walk(path, trail, above=())], start=len(trail))
    return files


def _walk(path: Path, trail: Trail, above: tuple[str, ...]) -> Iterator[File]:
    """`above` are the real paths of the folders that led here, to which a link may lead back."""
    if len(above) > MAX_PATH_DEPTH:
        raise Refusal("class.deep-path", most=MAX_PATH_DEPTH)
    file = File(trail, joined(_trail(str(path).split("/"))))
    try:
        if not path.is_dir():
            size = path.stat().st_size
            is_readable = path.is_file()  # a pipe would wait for ever
            opener = partial(_open, path)
            yield file._replace(size=size, open=opener, is_locked=not is_readable)
        elif (real := os.path.realpath(path)) not in above:
            names = sorted(name for name in os.listdir(path) if not is_clutter(name))
            yield file
            for name in names:
                yield from _walk(path / name, (*trail, _name(name)), (*above, real))
    except OSError:
        yield file._replace(is_locked=True)


def _open(path: Path) -> IO[bytes]:
    return path.open("rb")


def _trail(parts: Iterable[str]) -> Trail:
    return tuple(map(_name, parts))


def _name(part: str) -> FileName:
    """On Linux, `unzip` may have left a name in GBK."""
    raw = os.fsencode(part)
    return (
        FileName(raw.decode(errors="replace"), as_gbk(raw))
        if is_garbled(raw)
        else FileName(part, part)
    )
