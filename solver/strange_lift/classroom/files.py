"""A file as it was handed in, be it on a disk, in a browser or in a zip."""

import io
import re
import tokenize
from codecs import BOM_UTF16_BE, BOM_UTF16_LE
from collections.abc import Callable
from contextlib import suppress
from typing import IO, NamedTuple

from .names import FileName, Trail, is_garbled

# What a system, an editor or a package manager leaves among a person's own files.
_CLUTTER = re.compile(
    r"(?i)\..*|__macosx|thumbs\.db|desktop\.ini|__pycache__|__init__\.py|"
    r"site-packages|node_modules|cmakefiles|cmake-build-.*"
)
# A beginner may keep their program in a virtual environment, so only these parts of it are clutter.
_ENVIRONMENTS_OWN = ("bin", "scripts", "lib", "lib64", "include", "share", "pyvenv.cfg")


class File(NamedTuple):
    """`place` is its path as the user would give it. A folder has no `open`."""

    trail: Trail
    place: FileName
    size: int = 0
    open: Callable[[], IO[bytes]] | None = None
    is_locked: bool = False  # we may not look inside
    packed_size: int = 0  # in its zip


def is_clutter(name: str) -> bool:
    return bool(_CLUTTER.fullmatch(name))


def without_clutter(files: list[File], start: int) -> list[File]:
    """Below the first `start` names. The folder that held it stays, as it may be a student's."""
    environments = {file.trail[:-1] for file in files if file.trail[-1].text == "pyvenv.cfg"}
    kept = []
    folders = {}
    for file in files:
        end = _start_of_clutter(file.trail, start, environments)
        if end is None:
            kept.append(file)
        elif end > start:
            folders[file.trail[:end]] = File(file.trail[:end], file.place)
    return [*kept, *folders.values()]


def _start_of_clutter(trail: Trail, start: int, environments: set[Trail]) -> int | None:
    for at in range(start, len(trail)):
        if is_clutter(trail[at].text):
            return at
        if trail[at].text.lower() not in _ENVIRONMENTS_OWN:
            continue
        if trail[:at] in environments or (at and trail[at - 1].text.endswith("env")):
            return at
    return None


def text_of(data: bytes) -> str:
    is_utf16 = data.startswith((BOM_UTF16_LE, BOM_UTF16_BE))
    return data.decode("utf-16" if is_utf16 else "utf-8-sig", "replace")


def source_text(data: bytes) -> str:
    """A Python source that is not UTF-8 may name its encoding, as in `# coding: gbk`."""
    if is_garbled(data):
        with suppress(SyntaxError, UnicodeError, LookupError):
            encoding, _ = tokenize.detect_encoding(io.BytesIO(data).readline)
            return data.decode(encoding)
    return text_of(data)
