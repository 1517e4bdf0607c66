"""Run a user's Python source in the page's sandbox, an interpreter that has no other job.

The sandbox isolates the program, and puts the interpreter's whole memory back after each run. So
nothing here tidies up.
"""

import atexit
import gc
import io
import json
import os
import re
import signal
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from importlib import import_module
from types import ModuleType
from typing import Any

from ..limits import MAX_LOOKS, MAX_OUTPUT_BYTES
from . import script

_STREAMS = (".input", ".output", ".log")

_looks: list[int] = []


def prepare(source: str) -> str:
    """Do once what each run would repeat. Gives the syntax error, if there is one."""
    signal.signal(signal.SIGINT, script.stop_in_loop)
    # Recursive solutions ask for a deeper stack, or a thread that has one. Pyodide has neither.
    vars(threading).update(Thread=_InlineThread, stack_size=lambda size=0: 0)
    sys.modules["resource"] = _resource()
    vars(os).update(_exit=_exit_at_once, system=lambda _: 127)
    for names in re.findall(r"(?m)^\s*(?:from|import) ([\w., ]+?)(?: import .*| as .*)?$", source):
        for name in names.split(","):
            with suppress(Exception):  # the run will meet it again, on its own line
                import_module(name.strip())
    gc.freeze()
    return script.syntax_error(source)


def run(source: str, text: str, wants_ride: bool) -> str:
    """The run's facts, as JSON. The worker raises SIGINT again and again once time is up."""
    dumps, real_open = json.dumps, open
    streams = _attach_streams(_with_floors_marked(text) if wants_ride else text)
    ending, complaint, line = script.execute(source, {"int": _Int} if wants_ride else {})
    with suppress(BaseException):
        atexit._run_exitfuncs()  # fast-output templates print from one
    for stream in (sys.stdout, *streams):
        with suppress(BaseException):
            stream.flush()
    vars(sys.modules["__main__"]).clear()  # closes the program's own files, which flushes them

    def read(name: str) -> str:
        with real_open(f"/tmp/{name}", encoding="utf-8", errors="replace") as file:
            return file.read(MAX_OUTPUT_BYTES)

    facts = {"output": read(".output"), "written": read(".written"), "looks": _looks}
    facts |= {"files": [*dict.fromkeys(read(".names").splitlines())][:10], "complaint": complaint}
    return dumps(facts | {"ending": ending, "line": line})


def _exit_at_once(status: int) -> None:
    raise SystemExit(status)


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
    def write(self, data: Any) -> int:
        if self.tell() <= MAX_OUTPUT_BYTES:
            return super().write(data)
        if self.fileno() == 1:
            raise script.Stopped("flooded")
        return len(data)  # a debugging log may go on; nobody reads it


def _attach_streams(text: str) -> list[io.TextIOWrapper]:
    """Real descriptors, so that `open(0)` and `os.read` work as well as `sys.stdin`."""
    os.chdir("/tmp")
    for name in (*_STREAMS, ".written", ".names"):
        with open(name, "w") as file:
            file.write(text if name == ".input" else "")
    for descriptor, name in enumerate(_STREAMS):
        if (opened := os.open(name, os.O_RDWR)) != descriptor:
            os.dup2(opened, descriptor)
            os.close(opened)
    stdin = open(0, encoding="utf-8", closefd=False)  # noqa: SIM115
    stdout, stderr = (
        io.TextIOWrapper(io.BufferedWriter(_CappedFile(descriptor, "w", False)), "utf-8")
        for descriptor in (1, 2)
    )
    vars(sys).update(stdin=stdin, stdout=stdout, stderr=stderr)
    vars(sys).update(__stdin__=stdin, __stdout__=stdout, __stderr__=stderr)
    return [stdout, stderr]


def _with_floors_marked(text: str) -> str:
    """For the ride. Each K gets as many leading zeros as its floor, which `int` would ignore."""
    head, row, rest = text.split("\n", 2)
    marked = ("0" * floor + jump for floor, jump in enumerate(row.split(), 1))
    return f"{head}\n{' '.join(marked)}\n{rest}"


class _Int(int):
    """Stands in for `int`, and makes a marked K one that knows its floor."""

    def __new__(cls, *given: Any, **options: Any) -> int:  # type: ignore[misc]
        number = int(*given, **options)
        is_word = given and isinstance(given[0], str | bytes)
        if not is_word or not (floor := len(given[0].strip()) - len(str(number))):
            return number
        jump = _Jump(number)
        jump.floor = floor
        return jump


class _Jump(int):
    floor: int


def _noted(operation: Callable[..., object]) -> Callable[..., object]:
    def noting(jump: _Jump, *other: object) -> object:
        _looks.append(jump.floor)
        if len(_looks) >= MAX_LOOKS:
            raise script.Stopped("timed-out")
        return operation(jump, *other)

    return noting


for _name in ("add", "radd", "sub", "rsub", "mul", "rmul", "neg"):
    setattr(_Jump, f"__{_name}__", _noted(getattr(int, f"__{_name}__")))
