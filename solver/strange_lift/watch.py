"""The steps of the search, for the Watch view.

This is no second search. It runs `search.search` under `sys.settrace`, as a debugger does,
and notes the lines that run and the values that they see.
"""

import sys
from collections import deque
from types import FrameType, FunctionType
from typing import Any, NamedTuple

from .puzzle import Puzzle
from .search import NOWHERE, distances, search, trace_back

# What each line of `search` means to a viewer, in order. None: nothing worth a step.
_MEANINGS = (
    None,  # def
    None,  # came_from = ...
    "start",
    None,  # while
    "take",
    None,  # if floor == goal
    "found",
    None,  # jump = ...
    None,  # for
    None,  # if not 1 <= to
    "outside",
    None,  # if to in came_from
    "seen",
    None,  # came_from[to] = ...
    "add",
    "end",
)


class Step(NamedTuple):
    """One line of the search, and the state after it.

    Of the floors in their order of arrival, the first `reached` have joined the queue, and some of
    those are still `waiting` in it.
    """

    kind: str
    line: int  # in search.py
    floor: int
    to: int
    button: str
    waiting: list[int]
    reached: int


class Trace(NamedTuple):
    """The floors in their `order` of arrival, with where each `came_from` and its `distance`."""

    steps: list[Step]
    order: list[int]
    came_from: list[int]
    distance: list[int]
    route: list[int]


class _Stack(deque[int]):
    popleft = deque.pop


# The same code, with a stack for its queue, searches depth first.
_depth_first = FunctionType(search.__code__, {**search.__globals__, "deque": _Stack})


def watch(puzzle: Puzzle, is_depth_first: bool = False) -> Trace:
    """The search's steps and its tree. The start must be a floor of the building."""
    lines_run = _run_traced(_depth_first if is_depth_first else search, puzzle)
    came_from = lines_run[-1][1]["came_from"]
    order = list(came_from)
    steps = []
    waiting: list[int] = []
    floor, reached, tries = puzzle.start, 0, 0
    for line, seen in lines_run:
        kind = _MEANING_OF_LINE[line]
        if kind == "take":
            floor = waiting[-1 if is_depth_first else 0]
            waiting = [x for x in waiting if x != floor]
        elif kind in ("start", "add"):
            waiting = [*waiting, order[reached]]
            reached += 1
        if kind in ("outside", "seen", "add"):
            to, button = seen["to"], ("up", "down")[tries % 2]
            tries += 1
            kind = "stay" if to == floor else kind
            steps.append(Step(kind, line, floor, to, button, waiting, reached))
        elif kind and not (kind == "end" and puzzle.goal in came_from):
            steps.append(Step(kind, line, floor, NOWHERE, "", waiting, reached))

    route = trace_back(came_from, puzzle.goal) if puzzle.goal in came_from else []
    back_line, return_line = _lines(trace_back)[-2:]
    for floor in route[:0:-1]:
        steps.append(Step("back", back_line, floor, came_from[floor], "", waiting, reached))
    if route:
        steps.append(Step("route", return_line, puzzle.goal, puzzle.start, "", waiting, reached))
    return Trace(steps, order, [*came_from.values()], [*distances(came_from).values()], route)


def _run_traced(function: Any, puzzle: Puzzle) -> list[tuple[int, dict[str, Any]]]:
    """Each line of `search` as it is about to run, with the local variables."""
    lines_run = []

    def on_event(frame: FrameType, event: str, _: object) -> Any:
        if event == "line":
            lines_run.append((frame.f_lineno, dict(frame.f_locals)))
        return on_event if frame.f_code is search.__code__ else None

    outer_tracer = sys.gettrace()
    sys.settrace(on_event)
    try:
        function(*puzzle)
    finally:
        sys.settrace(outer_tracer)
    return lines_run


def _lines(function: Any) -> list[int]:
    return sorted({line for _, _, line in function.__code__.co_lines() if line})


_MEANING_OF_LINE = dict(zip(_lines(search), _MEANINGS, strict=True))
