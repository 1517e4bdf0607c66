"""Run a user's Python source in the page's sandbox, an interpreter that has no other job.

The sandbox isolates the program, and puts the interpreter's whole memory back after each run. So
nothing here tidies up.
"""

import gc
import io
import json
import os
import signal
import sys
import threading
import time
from collections.abc import Callable
from types import ModuleType
from typing import Any

from ..limits import MAX_ERROR_BYTES, MAX_OUTPUT_BYTES, MAX_WAITING, TIME_LIMIT
from . import script
from .tracing import Tracer


def prepare(source: str) -> str:
    """Do once what each run would repeat. Gives the syntax error, if there is one."""
    # Recursive solutions ask for a deeper stack, or a thread that has one. Pyodide has neither.
    vars(threading).update(Thread=_InlineThread, stack_size=lambda size=0: 0)
    sys.modules["resource"] = _resource()
    vars(os).update(_exit=_exit_at_once, system=lambda _: 127)
    script.prepare(source)
    gc.freeze()
    return script.syntax_error(source)


def run(source: str, text: str, setting: str, files: str) -> str:
    """The run's facts, as JSON. The worker raises SIGINT again and again once the steps are up."""
    dumps, real_open = json.dumps, open

    def read(name: str) -> str:
        with real_open(f"/tmp/.{name}", "rb", buffering=0) as file:
            data = script.both_ends(file) if name == "errors" else file.read(MAX_OUTPUT_BYTES)
        return data.decode(errors="replace")

    _fill_folder(text.encode("latin-1"))
    script.attach_files(files)
    tracer = Tracer(script.note_taker(), script.raise_stopped)
    signal.signal(signal.SIGINT, tracer.on_time_up)
    vars(time).update(sleep=_counted_sleep(tracer))
    errors = _attach_streams(tracer)
    status = script.execute(source, setting, files, tracer)
    texts = {name: read(name) for name in ("output", "errors", "written", "notes")}
    return dumps({**texts, "errorBytes": errors.offered, "status": status})


def _exit_at_once(status: int) -> None:
    raise SystemExit(status)


def _counted_sleep(tracer: Tracer) -> Callable[[float], None]:
    """It takes no time, and stops a program that would have waited too long."""
    slept = 0.0

    def sleep(seconds: float) -> None:
        nonlocal slept
        slept += seconds
        if slept > TIME_LIMIT + MAX_WAITING:
            tracer.stop("time")

    return sleep


def _resource() -> ModuleType:
    module = ModuleType("resource")
    vars(module).update(RLIMIT_STACK=3, RLIMIT_AS=9, RLIMIT_DATA=2, RLIM_INFINITY=-1, error=OSError)
    vars(module).update(getrlimit=lambda _: (-1, -1), setrlimit=lambda *_: None)
    return module


class _InlineThread(threading.Thread):
    def start(self) -> None:
        self.run()

    def join(self, timeout: float | None = None) -> None:
        """It has run already."""


class _CappedFile(io.FileIO):
    """Stops the program at `most` bytes."""

    def __init__(self, descriptor: int, name: str, most: int, tracer: Tracer) -> None:
        super().__init__(descriptor, "w", closefd=False)
        self.offered = 0
        self._name, self._most, self._tracer = name, most, tracer

    def write(self, data: Any) -> int:
        self.offered += len(data)
        if self.offered > self._most:
            self._tracer.stop(self._name)
        return super().write(data)


def _fill_folder(data: bytes) -> None:
    os.chdir("/tmp")
    for name in (".input", ".output", ".errors", ".written"):
        with open(name, "wb", buffering=0) as file:
            file.write(data if name == ".input" else b"")


def _attach_streams(tracer: Tracer) -> _CappedFile:
    """On real descriptors, so that `open(0)` and `os.read` work too. Gives standard error's."""
    output = _CappedFile(1, "output", MAX_OUTPUT_BYTES, tracer)
    errors = _CappedFile(2, "errors", MAX_ERROR_BYTES, tracer)
    stdin = open(0, encoding="utf-8", errors="surrogateescape", newline="\n", closefd=False)  # noqa: SIM115
    stdout = io.TextIOWrapper(io.BufferedWriter(output), "utf-8")
    stderr = io.TextIOWrapper(io.BufferedWriter(errors), "utf-8")
    vars(sys).update(stdin=stdin, stdout=stdout, stderr=stderr)
    vars(sys).update(__stdin__=stdin, __stdout__=stdout, __stderr__=stderr)
    return errors
