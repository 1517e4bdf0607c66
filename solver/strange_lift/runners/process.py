"""Run one process, with no shell, and stop it when it passes a limit."""

import os
import signal
import subprocess
import sys
import time
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from threading import Event
from typing import NamedTuple

from ..limits import MAX_ERROR_BYTES, MAX_OUTPUT_BYTES
from ..toolchain.requests import Facts, Limit
from .script import both_ends

_FILES = (".input", ".output", ".errors", ".written", ".other", ".notes", ".request")
_GLANCE = 0.01  # seconds between looks at the clock, the output and the memory
_WATCHDOGS = ThreadPoolExecutor(64)  # more than run at once. A new thread for each is slower


class Process(NamedTuple):
    """It leads a group of its own. `wait` gives its status, or minus the signal that ended it."""

    pid: int
    wait: Callable[[], int]


class Allowance(NamedTuple):
    seconds: float
    megabytes: int
    stops: tuple[Event, ...]  # once any is set, the run is no longer wanted


def start(
    command: list[str], folder: Path, cwd: Path | None, env: dict[str, str] | None, has_stdin: bool
) -> Process:
    """Files stand in for pipes, so a program that never reads, or leaves a child, blocks none."""
    with (
        open(f"{folder}/.input" if has_stdin else os.devnull, "rb", buffering=0) as stdin,
        open(f"{folder}/.output", "wb", buffering=0) as stdout,
        open(f"{folder}/.errors", "wb", buffering=0) as stderr,
    ):
        process = subprocess.Popen(
            command,
            stdin=stdin,
            stdout=stdout,
            stderr=stderr,
            cwd=cwd,
            env=env,
            start_new_session=True,
        )
    return Process(process.pid, process.wait)


def supervise(
    process: Process, passed_limit: Callable[[], Limit | None]
) -> tuple[int, Limit | None]:
    """Its status, and the limit at which it was stopped. Its children end with it."""
    has_ended = Event()
    passed: list[Limit] = []

    def watch() -> None:
        while not has_ended.wait(_GLANCE):
            if limit := passed_limit():
                passed.append(limit)
                _end_group(process.pid)
                return

    watchdog = _WATCHDOGS.submit(watch)
    try:
        status = process.wait()
    finally:
        has_ended.set()
        if not watchdog.cancel():
            watchdog.result()  # waits for it
        if sys.platform != "win32":
            _end_group(process.pid)
    return status, passed[0] if passed else None


def facts_of(process: Process, folder: Path, allowance: Allowance) -> Facts:
    """Wait for it, and take what it left in the `folder`. Its `effort` is in seconds."""
    began = time.monotonic()

    def passed_limit() -> Limit | None:
        if _resident_bytes(process.pid) > allowance.megabytes << 20:
            return "memory"
        is_unwanted = any(stop.is_set() for stop in allowance.stops)
        if is_unwanted or time.monotonic() - began > allowance.seconds:
            return "time"
        return _flood(_sizes(folder))

    status, passed = supervise(process, passed_limit)
    seconds = time.monotonic() - began
    sizes = _sizes(folder)
    is_killed = status < 0 and not passed
    facts = Facts(
        output=_text(folder, ".output", sizes),
        effort=seconds,
        errors=both_ends(f"{folder}/.errors") if sizes[".errors"] else "",
        error_bytes=sizes[".errors"],
        written=_text(folder, ".written", sizes),
        notes=_text(folder, ".notes", sizes),
        status=0 if passed else max(status, 0),
        death=str(signal.strsignal(-status)) if is_killed else "",
        limit_exceeded=passed or _flood(sizes),
    )
    for name in +sizes:  # not cut short: a file system may flush a file that is, which is slow
        os.unlink(f"{folder}/{name}")
    return facts


def _sizes(folder: Path) -> Counter[str]:
    """Of our own files there."""
    with os.scandir(folder) as entries:
        return Counter({one.name: one.stat().st_size for one in entries if one.name in _FILES})


def _flood(sizes: Counter[str]) -> Limit | None:
    if max(sizes[".output"], sizes[".written"]) > MAX_OUTPUT_BYTES:
        return "output"
    if max(sizes[".errors"], sizes[".other"]) > MAX_ERROR_BYTES:
        return "errors"
    return None


def _text(folder: Path, name: str, sizes: Counter[str]) -> str:
    if not sizes[name]:
        return ""
    with open(f"{folder}/{name}", "rb", buffering=0) as file:
        return file.read(min(sizes[name], MAX_OUTPUT_BYTES)).decode(errors="replace")


def _resident_bytes(pid: int) -> int:
    """Only Linux tells. A limit on address space would stop Java and Go from starting."""
    try:
        return int(Path(f"/proc/{pid}/statm").read_bytes().split()[1]) * os.sysconf("SC_PAGE_SIZE")
    except OSError:
        return 0


def _end_group(pid: int) -> None:
    if sys.platform == "win32":
        subprocess.run(["taskkill", "/F", "/T", "/PID", str(pid)], capture_output=True)
    else:
        with suppress(ProcessLookupError, PermissionError):  # macOS says the latter of a dead group
            os.killpg(pid, signal.SIGKILL)
