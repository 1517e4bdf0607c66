"""Output, progress and signals."""

import errno
import os
import signal
import sys
from contextlib import suppress
from types import FrameType

_PROGRESS_WIDTH = 60
_SIGNALLED = 128  # plus the signal's number, is the status of a command that it ended


def show(text: str) -> None:
    """Print a result. If nobody reads on, the work still goes on, for its exit status."""
    try:
        print(text, flush=True)
    except OSError as error:
        if not is_reader_gone(error):
            raise
        stop_printing()


def warn(text: str) -> None:
    """A message may quote a name, and a name may hold escape codes."""
    _write_to_errors(printable(text) + "\n")


def _write_to_errors(text: str) -> None:
    with suppress(OSError):  # the terminal has been closed
        print(text, end="", file=sys.stderr, flush=True)


def is_reader_gone(error: OSError) -> bool:
    """A reader such as `head` has had enough. Windows says so with EINVAL."""
    return error.errno in (errno.EPIPE, errno.EINVAL) and not error.filename


def stop_printing() -> None:
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def printable(text: str) -> str:
    return "".join(one if one.isprintable() or one in "\n\t" else " " for one in text)


def leave_tidily_on_signals() -> None:
    """The first signal unwinds the stack, which ends every process. Later ones are ignored."""
    names = ("SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT")
    numbers = [getattr(signal, name) for name in names if hasattr(signal, name)]

    def leave(number: int, _: FrameType | None) -> None:
        for other in numbers:
            signal.signal(other, signal.SIG_IGN)
        raise SystemExit(_SIGNALLED + number)

    for number in numbers:
        if signal.getsignal(number) != signal.SIG_IGN:  # as under nohup
            signal.signal(number, leave)


class Progress:
    """One line that changes on a terminal; one line a stage in a log."""

    def __init__(self) -> None:
        self._stage = ""

    def show(self, stage: str, fraction: float) -> None:
        if sys.stderr.isatty():
            percent = f" {fraction:.0%}" if fraction else ""
            _write_to_errors(f"\r{stage}{percent}".ljust(_PROGRESS_WIDTH))
        elif stage != self._stage:
            warn(stage)
        self._stage = stage

    def clear(self) -> None:
        if sys.stderr.isatty():
            _write_to_errors("\r".ljust(_PROGRESS_WIDTH + 10) + "\r")
