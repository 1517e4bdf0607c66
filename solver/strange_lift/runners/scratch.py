"""The folder in which a program runs. The program may have done anything to it: so no link there
is followed, and whatever is missing is empty."""

import os
import signal
from collections import Counter
from contextlib import suppress
from pathlib import Path
from typing import IO

from ..limits import MAX_ERROR_BYTES, MAX_OUTPUT_BYTES
from ..toolchain.requests import Facts, Limit
from .process import Exit
from .script import both_ends

_FILES = (".input", ".output", ".errors", ".written", ".other", ".notes", ".nothing", ".request")
_CAREFULLY = getattr(os, "O_NOFOLLOW", 0) | getattr(os, "O_NONBLOCK", 0)
_WINDOWS_DEATHS = {
    0xC000_0005: "Segmentation fault (access violation)",
    0xC000_001D: "Illegal instruction",
    0xC000_0094: "Integer division by zero",
    0xC000_00FD: "Fatal stack overflow",
    0xC000_0374: "Heap corruption",
    0xC000_0409: "Aborted",
}


def put(folder: Path, name: str, contents: bytes) -> None:
    with open(f"{folder}/{name}", "xb") as file:
        file.write(contents)


def flood(folder: Path) -> Limit | None:
    return _flood(_sizes(folder))


def take_facts(folder: Path, ended: Exit, seconds: float) -> Facts:
    """Of a run whose limit was so many `seconds`. Its files are removed."""
    sizes = _sizes(folder)
    texts = dict.fromkeys((".output", ".errors", ".written", ".notes"), "")
    for name in filter(sizes.get, texts):
        with suppress(OSError), _opened(folder, name) as file:
            data = both_ends(file) if name == ".errors" else file.read(MAX_OUTPUT_BYTES)
            texts[name] = (data or b"").decode(errors="replace")
    for name in sizes:  # not cut short: a file system may flush a file that is, which is slow
        with suppress(OSError):
            os.unlink(f"{folder}/{name}")
    death = "" if ended.limit_exceeded else death_of(ended.status)
    return Facts(
        output=texts[".output"],
        effort=1 if ended.limit_exceeded else ended.usage.seconds / seconds,
        errors=texts[".errors"],
        error_bytes=sizes[".errors"],
        written=texts[".written"],
        notes=texts[".notes"],
        status=0 if ended.limit_exceeded or death else ended.status,
        death=death,
        limit_exceeded=_flood(sizes) or ended.limit_exceeded,
        megabytes=int(ended.usage.megabytes),
    )


def death_of(status: int) -> str:
    """The system's words for what ended a process; none if it exited."""
    if status < 0:
        return str(signal.strsignal(-status))
    return _WINDOWS_DEATHS.get(status, "")


def _opened(folder: Path, name: str) -> IO[bytes]:
    return open(f"{folder}/{name}", "rb", opener=lambda path, how: os.open(path, how | _CAREFULLY))


def _sizes(folder: Path) -> Counter[str]:
    sizes: Counter[str] = Counter()
    for name in _FILES:
        with suppress(OSError):
            sizes[name] = os.lstat(f"{folder}/{name}").st_size
    return sizes


def _flood(sizes: Counter[str]) -> Limit | None:
    if max(sizes[".output"], sizes[".written"]) > MAX_OUTPUT_BYTES:
        return "output"
    if max(sizes[".errors"], sizes[".other"]) > MAX_ERROR_BYTES:
        return "errors"
    return None
