"""Check a Python program in this process, which is quick. Its limit is in lines, not seconds."""

import io
import sys
from functools import cache, partial
from types import CodeType, FrameType
from typing import Any

from strange_lift.checker.check import Check
from strange_lift.checker.judge import Ending, Form, Run
from strange_lift.checker.report import Report

_LINES = 400_000


class _TimeUp(BaseException):
    pass


@cache
def _compiled(source: str) -> CodeType:
    return compile(source, "main.py", "exec")


def run(source: str, text: str, share: float = 1) -> Run:
    lines, output, steps, line = io.StringIO(text), io.StringIO(), 0, 0

    def read(prompt: str = "") -> str:
        output.write(prompt)
        if not (given := lines.readline()):
            raise EOFError
        return given.rstrip("\n")

    def count(frame: FrameType, event: str, _: object) -> Any:
        nonlocal steps, line
        if frame.f_code.co_filename != "main.py":
            return None
        steps, line = steps + 1, frame.f_lineno if event == "line" else line
        if steps > share * _LINES:
            raise _TimeUp
        return count

    ending: Ending = "finished"
    complaint, outer = "", sys.gettrace()
    sys.settrace(count)
    try:
        exec(_compiled(source), {"input": read, "print": partial(print, file=output)})
    except _TimeUp:
        ending = "timed-out"
    except Exception as error:
        ending, complaint = "crashed", f"{type(error).__name__}: {error}"
    finally:
        sys.settrace(outer)
    return Run(output.getvalue(), ending, steps / _LINES, complaint, line * bool(complaint))


def check(source: str, form: Form | None = None, strict: bool = False, width: int = 1) -> Report:
    """`width` orders are run at a time."""
    steps = Check(form, strict).steps()
    try:
        orders = next(steps)
        while True:
            orders = steps.send([run(source, x.input, x.share) for x in orders[:width]])
    except StopIteration as end:
        report: Report = end.value
        return report
