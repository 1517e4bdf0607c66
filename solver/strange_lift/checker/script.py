"""Run a user's Python source on one input, as `python3 main.py < input` would.

This runs only in the page's sandbox, an interpreter that has no other job. The sandbox is what
isolates the program. This module only makes each run start afresh.
"""

import atexit
import builtins
import io
import linecache
import os
import signal
import sys
import threading
import time
import traceback
from contextlib import suppress
from types import FrameType, ModuleType
from typing import Any

from ..limits import MAX_OUTPUT_BYTES
from .judge import Run

FILE = "main.py"
_STREAMS = ("/tmp/stdin", "/tmp/stdout", "/tmp/stderr")


class _Overrun(BaseException):
    """Ends the program. It is no Exception, so that `except Exception` lets it through."""


class _CappedFile(io.FileIO):
    def write(self, data: Any) -> int:
        if self.tell() > MAX_OUTPUT_BYTES:
            if self.fileno() == 1:
                raise _Overrun
            return len(data)  # a debugging log may go on; nobody reads it
        return super().write(data)


def run_script(source: str, text: str, time_limit: float) -> Run:
    """The worker raises SIGINT again and again once `time_limit` has passed."""
    saved = [(vars(module), dict(vars(module))) for module in (builtins, sys, threading)]
    depth, main = sys.getrecursionlimit(), sys.modules["__main__"]
    _attach_streams(text)
    streams = sys.stdout, sys.stderr
    began = time.monotonic()
    try:
        fault = _execute(source)
        for stream in (sys.stdout, *streams):
            with suppress(Exception, _Overrun):
                stream.flush()
    finally:
        for namespace, contents in saved:
            for name in namespace.keys() - contents.keys():
                del namespace[name]
            namespace.update(contents)
        sys.setrecursionlimit(depth)
        sys.modules["__main__"] = main
    seconds = time.monotonic() - began

    with open(_STREAMS[1], "rb") as stdout:
        printed = stdout.read(MAX_OUTPUT_BYTES + 1)
    output = printed.decode(errors="replace")
    if seconds > time_limit:
        return Run(output, "timed-out", seconds)
    if len(printed) > MAX_OUTPUT_BYTES:
        return Run(output, "flooded", seconds)
    return Run(output, "crashed", seconds, *fault) if fault else Run(output, "finished", seconds)


def _attach_streams(text: str) -> None:
    """Real descriptors, so that `open(0)` and `os.read` work as well as `sys.stdin`."""
    for descriptor, path in enumerate(_STREAMS):
        with open(path, "w") as file:
            file.write("" if descriptor else text)
        opened = os.open(path, os.O_RDWR)
        if opened != descriptor:
            os.dup2(opened, descriptor)
            os.close(opened)
    sys.stdin = open(0, encoding="utf-8", closefd=False)  # noqa: SIM115
    sys.stdout, sys.stderr = (
        io.TextIOWrapper(io.BufferedWriter(_CappedFile(descriptor, "w", False)), "utf-8")
        for descriptor in (1, 2)
    )
    vars(sys).update(__stdin__=sys.stdin, __stdout__=sys.stdout, __stderr__=sys.stderr)


def _execute(source: str) -> tuple[str, int] | None:
    """Run the program. If it fails, give its complaint and its line."""
    sys.modules["__main__"] = main = ModuleType("__main__")
    main.__file__ = FILE
    sys.argv = [FILE]
    linecache.cache[FILE] = (len(source), None, source.splitlines(keepends=True), FILE)
    # Recursive solutions often run in a thread for its deeper stack. Pyodide has no threads.
    vars(threading).update(Thread=_InlineThread, stack_size=lambda size=0: 0)
    signal.signal(signal.SIGINT, _interrupt)
    atexit._clear()
    try:
        try:
            exec(compile(source, FILE, "exec"), vars(main))
        finally:
            atexit._run_exitfuncs()  # fast-output templates print from one
    except SystemExit as stop:
        if stop.code not in (0, None):
            return f"SystemExit: {stop.code}", _own_line(stop)
    except BaseException as error:
        return "".join(traceback.format_exception_only(error)).strip()[-2_000:], _own_line(error)
    finally:
        vars(main).clear()  # closes the program's own files, which flushes them
    return None


def _interrupt(_: int, frame: FrameType | None) -> None:
    """Stop the program, but never our own tidying up after it."""
    while frame:
        if frame.f_code.co_filename == FILE:
            raise _Overrun
        frame = frame.f_back


def _own_line(error: BaseException) -> int:
    if isinstance(error, SyntaxError) and error.filename == FILE:
        return error.lineno or 0
    frames = traceback.walk_tb(error.__traceback__)
    return [0, *(line for frame, line in frames if frame.f_code.co_filename == FILE)][-1]


class _InlineThread(threading.Thread):
    def start(self) -> None:
        self.run()

    def join(self, timeout: float | None = None) -> None:
        """It has run already."""
