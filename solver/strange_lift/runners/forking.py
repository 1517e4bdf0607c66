"""Start each Python run as a copy of one waiting interpreter: five times as quick as a new one.

This file is both sides. `Forker` is ours, and `serve` is that interpreter's."""

import marshal
import os
import signal
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import IO, NoReturn

from . import script
from .tracing import Watcher

Request = tuple[str, str, str, float]  # source, setting, files, seconds

CAN_FORK = hasattr(os, "fork")
_SECOND_SIGNAL = 0.2  # seconds after the first

_HOME = os.path.dirname(os.path.dirname(os.path.dirname(__file__)))
_START = f"import sys; sys.path.append({_HOME!r}); from {__name__} import %s as main; main()"
SERVING = [sys.executable, "-I", "-Xutf8", "-c", _START % "serve"]
RUNNING_ONCE = [sys.executable, "-I", "-Xutf8", "-c", _START % "run_once"]


def save(request: Request, folder: str) -> None:
    with open(os.path.join(folder, ".request"), "wb") as file:
        marshal.dump(request, file)


class Forker:
    """Our end of the pipes to a waiting interpreter."""

    def __init__(self, requests: IO[bytes], replies: IO[bytes]) -> None:
        self._orders = requests
        self._replies = replies

    def start(self) -> tuple[int, Callable[[], int]]:
        """Run the saved request. Gives its process's id, and a way to wait for its status."""
        self._orders.write(b"\n")
        self._orders.flush()
        return self._number(), self._number

    def _number(self) -> int:
        return int(self._replies.readline())


def serve() -> None:
    """In the scratch folder, until its requests end."""
    while os.read(0, 1):
        request = _load()
        script.prepare(request[0])
        if pid := os.fork():
            os.write(1, b"%d\n" % os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1]))
            continue
        os.setsid()
        os.write(1, b"%d\n" % os.getpid())
        _run(request)


def run_once() -> None:
    """For a system that cannot fork."""
    _run(_load())


def _load() -> Request:
    with open(".request", "rb") as file:
        request: Request = marshal.load(file)
    return request


def _run(request: Request) -> NoReturn:
    source, setting, files, seconds = request
    script.attach_files(files)
    watcher = Watcher(script.note_taker(), _halt)
    if CAN_FORK:
        signal.signal(signal.SIGALRM, watcher.on_time_up)
        signal.setitimer(signal.ITIMER_REAL, seconds, _SECOND_SIGNAL)
    os._exit(script.execute(source, setting, files, watcher))


def _halt() -> NoReturn:
    with suppress(BaseException):
        sys.stdout.flush()
    os._exit(0)
