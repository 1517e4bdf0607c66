"""Trace a user's Python line by line, and make the notes that trace.c makes of C."""

import os
import sys
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from types import FrameType
from typing import Any, NoReturn

from ..limits import MAX_LOOKS, MAX_PRINTS

FILE = "main.py"

_LOOP_SHARE = 0.25  # the last part of a run's steps, in which its endless loop is looked for


class Stopped(BaseException):
    """Ends the program. It is no Exception, so that `except Exception` lets it through."""


class Tracer:
    """The note that it was stopped stands, even if a bare `except:` catches what `halt` raises."""

    def __init__(self, note: Callable[[str], None], halt: Callable[[], NoReturn]) -> None:
        self.note = note
        self._halt = halt
        self._most_steps = self._steps = self._looks = 0
        self._is_tracing = False
        self._line = self._depth = self._printed = self._prints = 0
        self._visits: Counter[tuple[int, int]] = Counter()  # by depth of call, and line

    def begin(self, names: dict[str, Any], most_steps: int, is_tracing: bool) -> None:
        """`names` are the program's globals."""
        self._most_steps, self._is_tracing = most_steps, is_tracing
        if is_tracing:
            names["int"] = _int_that_knows_floors(self._look)
        if most_steps or is_tracing:
            sys.settrace(self._count)
            if threading := sys.modules.get("threading"):
                threading.settrace(self._count)

    def end(self) -> None:
        sys.settrace(None)
        self._note_printing()
        if self._steps:
            self.note(f"steps {self._steps}")

    def stop(self, why: str) -> NoReturn:
        self.note(f"stopped {why}")
        self._halt()

    def on_time_up(self, _: int, frame: FrameType | None) -> None:
        """Handles a signal, which may come once the program has ended."""
        while frame and frame.f_code.co_filename != FILE:
            frame = frame.f_back
        if frame:
            self.stop("time")

    def _count(self, frame: FrameType, event: str, _: object) -> Any:
        if frame.f_code.co_filename != FILE:
            return None
        if self._is_tracing:
            self._note_printing()
            self._follow(frame, event)
        self._steps += 1
        if self._steps == self._most_steps:
            self._note_loop()
            self.stop("steps")
        return self._count

    def _follow(self, frame: FrameType, event: str) -> None:
        self._line = frame.f_lineno
        if event == "call":
            self._depth += 1
        elif event == "return":
            self._depth -= 1
            if frame.f_back and frame.f_back.f_code.co_filename == FILE:
                self._line = frame.f_back.f_lineno
        elif event == "line" and self._steps > (1 - _LOOP_SHARE) * self._most_steps:
            self._visits[self._depth, self._line] += 1

    def _note_loop(self) -> None:
        """It is the first line that the outermost busy function comes back to."""
        if repeated := [place for place, count in self._visits.items() if count > 1]:
            _, line = min(repeated)
            self.note(f"loop {line}")

    def _note_printing(self) -> None:
        if not self._is_tracing or self._prints >= MAX_PRINTS:
            return
        with suppress(Exception):  # the program may have closed or replaced it
            sys.stdout.flush()
            printed = os.lseek(1, 0, os.SEEK_CUR)
            if printed > self._printed:
                self.note(f"print {self._line} {printed}")
                self._printed = printed
                self._prints += 1

    def _look(self, floor: int) -> None:
        self.note(f"look {floor}")
        self._looks += 1
        if self._looks >= MAX_LOOKS:
            self.stop("steps")


def _int_that_knows_floors(look: Callable[[int], None]) -> type:
    """Replaces `int`. A K with as many leading zeros as its floor tells when it is used."""

    class Jump(int):
        floor: int

    def traced(operation: Callable[..., object]) -> Callable[..., object]:
        def noted(jump: Jump, *other: object) -> object:
            look(jump.floor)
            return operation(jump, *other)

        return noted

    for name in ("add", "radd", "sub", "rsub", "mul", "rmul", "neg"):
        setattr(Jump, f"__{name}__", traced(getattr(int, f"__{name}__")))

    class Int(int):
        def __new__(cls, *given: Any, **options: Any) -> int:  # type: ignore[misc]
            number = int(*given, **options)
            is_word = given and isinstance(given[0], str | bytes)
            zeros = len(given[0].strip()) - len(str(number)) if is_word else 0
            if not zeros:
                return number
            jump = Jump(number)
            jump.floor = zeros
            return jump

    return Int
