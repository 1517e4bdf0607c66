"""Names are read as UTF-8. One that is not keeps its reading in GBK too, for the user's switch."""

import re
from typing import NamedTuple, TypeVar

_GBK = "gb18030"  # as browsers read it
_NO_NAMES = ("", ".", "..")
_LONGEST_NUMBER = 20  # digits


class FileName(NamedTuple):
    """Of one file or folder. Only `as_gbk` tells two garbled names apart."""

    text: str
    as_gbk: str

    def read(self, is_gbk: bool) -> str:
        return self.as_gbk if is_gbk else self.text


Trail = tuple[FileName, ...]  # folders, and then perhaps a file
Part = TypeVar("Part")


def plain_trail(path: str) -> Trail:
    return tuple(FileName(part, part) for part in _parts(path))


def garbled_trail(path: bytes) -> Trail:
    """Cut as GBK, in which half of a character may look like a backslash."""
    parts = _parts(path.decode(_GBK, "surrogateescape"))
    raw_parts = (part.encode(_GBK, "surrogateescape") for part in parts)
    return tuple(FileName(raw.decode(errors="replace"), as_gbk(raw)) for raw in raw_parts)


def as_gbk(data: bytes) -> str:
    return data.decode(_GBK, "replace")


def is_garbled(data: bytes) -> bool:
    try:
        data.decode()
    except UnicodeDecodeError:
        return True
    return False


def joined(trail: Trail) -> FileName:
    return FileName("/".join(name.text for name in trail), "/".join(name.as_gbk for name in trail))


def shared_start(paths: list[tuple[Part, ...]]) -> tuple[Part, ...]:
    shared = []
    for parts in zip(*paths, strict=False):
        if len(set(parts)) > 1:
            break
        shared.append(parts[0])
    return tuple(shared)


def rewritten(name: FileName, pattern: re.Pattern[str], template: str) -> FileName:
    return FileName(*(pattern.sub(template, reading) for reading in name))


def in_order(text: str) -> bytes:
    """A key that sorts 2 before 10, and the common Chinese characters by pinyin, as GBK does."""
    padded = re.sub(r"[0-9]+", lambda number: number[0].zfill(_LONGEST_NUMBER), text.casefold())
    return padded.encode(_GBK, "replace")


def _parts(path: str) -> list[str]:
    return [part for part in re.split(r"[/\\]", path) if part not in _NO_NAMES]
