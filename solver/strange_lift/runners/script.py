"""Run a user's Python source as `python3 main.py` would, and see how it ends.

At the command line this file is the main script of each run, so it imports little, and nothing of
ours. `signal` and `functools` would add a third to the time of a small run.
"""

import _signal  # type: ignore[import-not-found]
import builtins
import io
import os
import sys
from types import CodeType, FrameType, ModuleType

FILE = "main.py"

Fault = tuple[str, str, int]  # the run's ending, the program's complaint, and its line

_codes: dict[str, CodeType] = {}


class Stopped(BaseException):
    """Ends the program. It is no Exception, so that `except Exception` lets it through."""

    def __init__(self, ending: str, line: int = 0) -> None:
        self.fault = ending, "", line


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


def execute(source: str, names: dict[str, object]) -> Fault:
    """`names` are given to the program, beside the built-in ones."""
    sys.modules["__main__"] = main = ModuleType("__main__")
    vars(main).update(names, __file__=FILE)
    sys.argv = [FILE]
    _redirect_named_files()
    try:
        exec(_compiled(source), vars(main))
    except Stopped as stop:
        return stop.fault
    except SystemExit as stop:
        if stop.code not in (0, None):
            return "crashed", f"SystemExit: {stop.code}", _own_line(stop)
    except BaseException as error:
        endings: dict[type, str] = {MemoryError: "out-of-memory", RecursionError: "out-of-stack"}
        complaint = f"{type(error).__name__}: {error}"[:2_000].removesuffix(": ")
        return endings.get(type(error), "crashed"), complaint, _own_line(error)
    finally:
        sys.settrace(None)
    return "finished", "", 0


def stop_in_loop(_: int, frame: FrameType | None) -> None:
    """Handles the signal that time is up. It follows the program a little further, to find the
    loop that it is in: the first line that the outermost busy function comes back to."""
    visits: dict[tuple[int, int], int] = {}

    def follow(frame: FrameType, event: str, _: object) -> object:
        if event == "line" and frame.f_code.co_filename == FILE:
            place = len(_own_frames(frame)), frame.f_lineno
            visits[place] = visits.get(place, 0) + 1
            if sum(visits.values()) > 1_000:
                repeated = (place for place, count in visits.items() if count > 1)
                raise Stopped("timed-out", min(repeated, default=(0, 0))[1])
        return follow

    if sys.gettrace() and _own_frames(frame):  # a second signal: it is stuck within one line
        raise Stopped("timed-out")
    for own in _own_frames(frame):
        own.f_trace = follow
        sys.settrace(follow)  # type: ignore[arg-type]


def _compiled(source: str) -> CodeType:
    if source not in _codes:
        _codes[source] = compile(source, FILE, "exec", dont_inherit=True)
    return _codes[source]


def _own_frames(frame: FrameType | None) -> list[FrameType]:
    frames = []
    while frame:
        frames += [frame] * (frame.f_code.co_filename == FILE)
        frame = frame.f_back
    return frames


def _own_line(error: BaseException) -> int:
    line, trace = 0, error.__traceback__
    while trace:
        line = trace.tb_lineno if trace.tb_frame.f_code.co_filename == FILE else line
        trace = trace.tb_next
    return line


def _redirect_named_files() -> None:
    real_open, folder = open, os.getcwd()

    def redirected(file: object, mode: str = "r", *others: object, **options: object) -> object:
        if isinstance(file, str | os.PathLike) and not os.fspath(file).startswith("/dev/"):
            with real_open(f"{folder}/.names", "a", encoding="utf-8") as names:
                print(file, file=names)
            file, mode = (".input", mode) if "r" in mode else (".written", mode.replace("x", "w"))
            file = f"{folder}/{file}"
        return real_open(file, mode, *others, **options)  # type: ignore[call-overload]

    builtins.open = io.open = redirected  # type: ignore[assignment]


def _main(path: str, seconds: str) -> None:
    with open(path, encoding="utf-8") as file:
        source = file.read()
    with open(".fault", "w", encoding="utf-8", errors="replace") as report:
        if sys.platform != "win32":
            _signal.signal(_signal.SIGALRM, stop_in_loop)
            _signal.setitimer(_signal.ITIMER_REAL, float(seconds))
        ending, complaint, line = execute(source, {})
        if ending != "finished":
            report.write(f"{ending} {line} {complaint}")


if __name__ == "__main__":
    _own_module = sys.modules[__name__]  # the program takes its name
    _main(*sys.argv[1:])
