"""Run one process, with no shell, and stop it when it exceeds a limit.

Its time is the processor's, with that of its children. So a busy machine only takes longer."""

import os
import signal
import subprocess
import sys
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from threading import Event
from typing import NamedTuple

import psutil

from ..limits import MAX_WAITING
from ..toolchain.requests import Limit

_GLANCE = 0.03  # seconds between looks at what it has written
_MEASURE = 0.2  # seconds between looks at what it has used, which cost more
_BUSIEST = 20  # seconds that it may seem to wait, for each that it works
_WATCHDOGS = ThreadPoolExecutor(64)  # more than run at once. A new thread for each is slower


class Usage(NamedTuple):
    seconds: float = 0  # of the processor
    megabytes: float = 0


class Exit(NamedTuple):
    status: int  # or minus the signal that ended it
    usage: Usage = Usage()  # zeros if it is unknown
    limit_exceeded: Limit | None = None


class Process(NamedTuple):
    pid: int
    wait: Callable[[], Exit]
    before: Usage = Usage()  # what a fork server had used before this run


def start(
    command: list[str], folder: Path, cwd: Path | None, env: dict[str, str] | None, has_stdin: bool
) -> Process:
    """Files are used for pipes, so a program that never reads, or leaves a child, blocks none."""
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

    def wait() -> Exit:
        status = process.wait()
        _end_group(process.pid)
        return Exit(status)

    return Process(process.pid, wait)


def supervise(process: Process, most: Usage, other_limit: Callable[[], Limit | None]) -> Exit:
    """Wait for it. At a limit it is ended, with its children."""
    has_ended = Event()
    meter = _Meter(process, most)

    def watch() -> Limit | None:
        while not has_ended.wait(_GLANCE):
            if limit := other_limit() or meter.limit_exceeded():
                end(process.pid)
                return limit
        return None

    watchdog = _WATCHDOGS.submit(watch)
    try:
        ended = process.wait()
    finally:
        has_ended.set()
    limit = None if watchdog.cancel() else watchdog.result()
    return ended._replace(limit_exceeded=limit or _exceeded(ended.usage, most))


def usage_of(process: psutil.Process) -> Usage:
    if sys.platform == "win32":  # for a whole process, Wine would give our own times
        seconds = sum(thread.user_time + thread.system_time for thread in process.threads())
    else:
        times = process.cpu_times()  # those of its children are of the ones that have ended
        seconds = times.user + times.system + times.children_user + times.children_system
    return Usage(seconds, process.memory_info().rss / 2**20)


def end(pid: int) -> None:
    """With all its children, and the orphans in their groups."""
    for process in _family(pid):
        with suppress(psutil.Error):
            process.kill()
        _end_group(process.pid)


def _end_group(pid: int) -> None:
    """What is left of the group that it led."""
    if sys.platform != "win32":
        with suppress(ProcessLookupError, PermissionError):  # macOS says the latter of a dead group
            os.killpg(pid, signal.SIGKILL)


class _Meter:
    """Adds up what a running process and its children use, and how long they only wait."""

    def __init__(self, process: Process, most: Usage) -> None:
        self._process = process
        self._most = most
        self._measured_at = time.monotonic()
        self._waited = 0.0

    def limit_exceeded(self) -> Limit | None:
        if time.monotonic() - self._measured_at < _MEASURE:
            return None
        seconds = -self._process.before.seconds
        megabytes = -self._process.before.megabytes
        is_waiting = True
        for process in _family(self._process.pid):
            with suppress(psutil.Error):  # it has ended meanwhile
                usage = usage_of(process)
                seconds += usage.seconds
                megabytes += usage.megabytes
                if _wants_the_processor(process):
                    is_waiting = False
        self._measured_at = time.monotonic()
        if is_waiting:
            self._waited += _MEASURE
        if self._waited > self._most.seconds + MAX_WAITING + _BUSIEST * seconds:
            return "time"
        return _exceeded(Usage(seconds, megabytes), self._most)


def _wants_the_processor(process: psutil.Process) -> bool:
    """Only Linux tells, and only of the main thread. _BUSIEST allows for the rest."""
    return sys.platform == "linux" and process.status() == psutil.STATUS_RUNNING


def _exceeded(usage: Usage, most: Usage) -> Limit | None:
    if usage.megabytes > most.megabytes:
        return "memory"
    return "time" if usage.seconds > most.seconds else None


def _family(pid: int) -> list[psutil.Process]:
    """Parents first."""
    try:
        parent = psutil.Process(pid)
        return [parent, *parent.children(recursive=True)]
    except psutil.Error:
        return []
