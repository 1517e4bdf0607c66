"""Run a user's Python source as `python3 main.py` would, and note how it ends."""

import atexit
import builtins
import io
import os
import re
import sys
import warnings
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache
from importlib import import_module
from types import CodeType, ModuleType
from typing import IO, Any, NoReturn

from .tracing import FILE, Stopped, Tracer

_SHOWN = 100_000  # bytes from each end of standard error
_LONGEST_COMPLAINT = 2_000  # characters
_IMPORT = re.compile(r"(?m)^[ \t]*(?:from (\w+)|import ([\w., ]+))")
_NOISY_MODULES = {"antigravity", "idlelib", "this", "tkinter", "turtle"}
_BINARY = getattr(os, "O_BINARY", 0)  # or Windows would translate line ends

_real_open = open


def syntax_error(source: str) -> str:
    """In a compiler's words; empty if there is none."""
    try:
        _compiled(source)
    except SyntaxError as error:
        words = f"{type(error).__name__}: {error.msg}\n{error.text or ''}"
        return f"{FILE}:{error.lineno or 1}: error: {words}"
    except (ValueError, RecursionError, MemoryError) as error:
        return f"{FILE}:1: error: {error}"
    return ""


def prepare(source: str) -> None:
    """Do once what each run would repeat."""
    syntax_error(source)
    for package, names in _IMPORT.findall(source):
        for name in (package or names).replace(",", " ").split():
            if name in sys.stdlib_module_names and name not in _NOISY_MODULES:
                with suppress(Exception):  # the run will meet it again, on its own line
                    import_module(name)


def execute(source: str, setting: str, files: str, tracer: Tracer) -> int:
    """In a scratch folder, with the standard streams in place. Gives its exit status."""
    numbers, _, other_source = setting.partition("\n")
    most_steps, is_tracing, *_ = map(int, numbers.split())
    main = ModuleType("__main__")
    vars(main).update(__file__=FILE)
    sys.modules["__main__"] = main
    sys.argv = [FILE]
    _hide_the_checker()
    _redirect_named_files(files, tracer.note)
    status = 0
    try:
        code = _compiled(other_source or source)
        tracer.begin(vars(main), most_steps, bool(is_tracing))
        exec(code, vars(main))
    except Stopped:
        pass
    except SystemExit as leaving:
        status = _status_of(leaving)
        tracer.note(f"at {_own_line(leaving)}")
    except BaseException as error:
        status = 1
        complaint = f"{type(error).__name__}: {error}"[:_LONGEST_COMPLAINT].removesuffix(": ")
        tracer.note(f"raised {complaint}")
        tracer.note(f"at {_own_line(error)}")
    _wind_up(main, tracer)
    return status


def standard_files(files: str) -> tuple[str, str, str]:
    """With contest `files`, standard input is empty."""
    return (".nothing" if files else ".input", ".output", ".errors")


def attach_files(files: str) -> None:
    """As the three standard descriptors."""
    for descriptor, name in enumerate(standard_files(files)):
        opened = os.open(name, os.O_RDWR | os.O_CREAT | _BINARY)
        if opened != descriptor:
            os.dup2(opened, descriptor)
            os.close(opened)


def note_taker() -> Callable[[str], None]:
    """Each note is written at once, for the process may be killed at any moment."""
    descriptor = os.open(".notes", os.O_WRONLY | os.O_CREAT | os.O_TRUNC | _BINARY)
    write = os.write

    def note(text: str) -> None:
        write(descriptor, f"{' '.join(text.splitlines())}\n".encode(errors="replace"))

    return note


def both_ends(file: IO[bytes]) -> bytes:
    """Of standard error. Java names a fault first, and Python last."""
    start = file.read(_SHOWN)
    size = file.seek(0, os.SEEK_END)
    gap = "\n…\n".encode() if size > 2 * _SHOWN else b""
    file.seek(max(len(start), size - _SHOWN))
    return start + gap + file.read(_SHOWN)


def raise_stopped() -> NoReturn:
    raise Stopped


@lru_cache(maxsize=4)
def _compiled(source: str) -> CodeType:
    with warnings.catch_warnings(action="ignore"):
        return compile(source, FILE, "exec", dont_inherit=True)


def _hide_the_checker() -> None:
    """None in place of a module makes its import fail."""
    for name in list(sys.modules):
        if name.partition(".")[0] == "strange_lift":
            del sys.modules[name]
    sys.modules["strange_lift"] = None  # type: ignore[assignment]


def _status_of(leaving: SystemExit) -> int:
    if leaving.code is None or isinstance(leaving.code, int):
        return int(leaving.code or 0) % 256
    print(leaving.code, file=sys.stderr)
    return 1


def _wind_up(main: ModuleType, tracer: Tracer) -> None:
    """What Python does as it exits. Fast-output templates print from `atexit`."""
    threading = sys.modules.get("threading")
    with suppress(BaseException):
        for thread in threading.enumerate() if threading else []:
            if not thread.daemon and thread.name != "MainThread":
                thread.join()
    with suppress(BaseException):
        atexit._run_exitfuncs()
    tracer.end()
    for stream in (sys.stdout, sys.__stdout__, sys.stderr):
        with suppress(BaseException):
            stream.flush()  # type: ignore[union-attr]
    vars(main).clear()  # closes the program's own files, which flushes them


def _own_line(error: BaseException) -> int:
    """The last line of the program's own, on the way to the error."""
    line, trace = 0, error.__traceback__
    while trace:
        if trace.tb_frame.f_code.co_filename == FILE:
            line = trace.tb_lineno
        trace = trace.tb_next
    return line


def _redirect_named_files(files: str, note: Callable[[str], None]) -> None:
    """With contest `files`, any other name leads nowhere."""
    folder = os.getcwd()

    def redirected(file: Any, mode: str = "r", *others: Any, **options: Any) -> Any:
        if not isinstance(file, str | os.PathLike) or os.fspath(file).startswith("/dev/"):
            return _real_open(file, mode, *others, **options)
        name = os.fspath(file).removeprefix("./")
        note(f"opens {name}")
        if "r" in mode and files and name != f"{files}.in":
            raise FileNotFoundError(2, "No such file or directory", name)
        if "r" in mode:
            return _real_open(f"{folder}/.input", mode, *others, **options)
        place = ".other" if files and name != f"{files}.out" else ".written"
        return _real_open(f"{folder}/{place}", mode.replace("x", "w"), *others, **options)

    builtins.open = io.open = redirected
