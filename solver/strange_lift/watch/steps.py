"""The steps of a search, for the Watch view.

This is no second search. It runs the Python that Watch shows under `sys.settrace`, as a debugger
does, and notes the lines that run and the values that they leave.
"""

import sys
from collections import defaultdict, deque
from itertools import pairwise
from types import FrameType
from typing import Any, NamedTuple

from ..puzzle import Puzzle
from ..search import NOWHERE
from .listing import SearchName, python_functions, text_of

MOST_STEPS = 1_000  # a search that visits each of 200 floors once needs fewer

_NO_PARENT = -1
_PRESSES = ("outside", "seen", "add")  # the kinds of step that try a button


class Arrival(NamedTuple):
    """The search has reached a floor. Its `parent` is the index of the arrival before."""

    floor: int
    presses: int
    parent: int


class Step(NamedTuple):
    """A line or a few of the program, and the state after them.

    The first `reached` arrivals have been made, and the first `visited` of those worked on.
    """

    kind: str
    current: int  # the index of the arrival that is being worked on
    reached: int
    visited: int
    button: str = ""
    to: int = NOWHERE


class Playback(NamedTuple):
    """If it was stopped after MOST_STEPS, its last step is `stop`, and it has no answer."""

    steps: list[Step]
    arrivals: list[Arrival]
    answer: int | None


class _TooLong(Exception):
    pass


def watch(puzzle: Puzzle, search: SearchName) -> Playback:
    """The start must be a floor of the building."""
    return _Recorder(puzzle, search).run()


class _Recorder:
    def __init__(self, puzzle: Puzzle, search: SearchName) -> None:
        lines = python_functions(search)
        self._code = compile(text_of(lines), "listing", "exec")
        # A step has been made once the last of its lines has run.
        kinds = pairwise([*(line.step for line in lines), ""])
        self._kind_at = {at: kind for at, (kind, below) in enumerate(kinds, 1) if kind != below}
        self._running: FrameType | None = None
        self._running_kind = ""
        self._puzzle = puzzle
        self._presses: dict[int, int] = defaultdict(int)
        self._steps: list[Step] = []
        self._arrivals = [Arrival(puzzle.start, 0, _NO_PARENT)]
        self._latest = {puzzle.start: 0}  # each floor's latest arrival, which set its presses
        self._visited = 0

    def run(self) -> Playback:
        k, start, goal = self._puzzle
        printed: list[int] = []
        names: dict[str, Any] = {"deque": deque, "print": printed.append}
        names |= {"n": len(k), "a": start, "b": goal, "k": [0, *k]}
        names |= {"presses": self._presses, "seen": defaultdict(bool)}
        exec(self._code, names)
        outer_tracer = sys.gettrace()
        sys.settrace(self._on_event)
        try:
            names["solve"]()
        except _TooLong:
            self._steps[-1] = self._steps[-1]._replace(kind="stop", button="", to=NOWHERE)
            return Playback(self._steps, self._arrivals, None)
        finally:
            sys.settrace(outer_tracer)
        return Playback(self._steps, self._arrivals, printed[0])

    def _on_event(self, frame: FrameType, event: str, _: object) -> Any:
        """Python tells of a line before it runs, so each event completes the one before."""
        if self._running and self._running_kind:
            self._add_step(self._running_kind, self._running.f_locals)
        self._running = None if event == "return" else frame
        self._running_kind = self._kind_at.get(frame.f_lineno, "")
        return self._on_event

    def _add_step(self, kind: str, values: Any) -> None:
        if len(self._steps) == MOST_STEPS:
            raise _TooLong
        if kind == "take":
            self._visited += 1
        current = self._arrival_at(
            self._puzzle.goal if kind == "print" else values.get("x", NOWHERE)
        )
        button, to = "", NOWHERE
        if kind in _PRESSES:
            button, to = "up" if values["d"] > 0 else "down", values["y"]
        if kind == "add":
            self._latest[to] = len(self._arrivals)
            self._arrivals.append(Arrival(to, self._presses[to], current))
        self._steps.append(Step(kind, current, len(self._arrivals), self._visited, button, to))

    def _arrival_at(self, floor: int) -> int:
        """The one being visited, unless the search has moved on or has overwritten its presses."""
        visiting = self._arrivals[self._visited - 1]
        if visiting.floor == floor and visiting.presses == self._presses[floor]:
            return self._visited - 1
        return self._latest.get(floor, 0)
