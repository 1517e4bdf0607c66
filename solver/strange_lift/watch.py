"""The steps of the search, for the Watch view.

This is no second search. It runs `search.search` under `sys.settrace`, as a debugger does,
and notes the lines that run and the values that they see.
"""

import sys
from types import FrameType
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

    Floors join the queue in the order of `came_from`, so two counts describe the whole state:
    of that order, the first `taken` have left the queue, and the first `reached` have joined it.
    """

    kind: str
    line: int  # in search.py
    floor: int
    to: int
    button: str
    taken: int
    reached: int


def watch(puzzle: Puzzle) -> dict[str, Any]:
    """The search's steps and its tree. The start must be a floor of the building."""
    lines_run = _run_traced(puzzle)
    came_from = lines_run[-1][1]["came_from"]
    order = list(came_from)
    steps = []
    taken = reached = tries = 0
    for line, seen in lines_run:
        kind = _MEANING_OF_LINE[line]
        taken += kind == "take"
        reached += kind in ("start", "add")
        floor = order[max(taken - 1, 0)]
        if kind in ("outside", "seen", "add"):
            to, button = seen["to"], ("up", "down")[tries % 2]
            tries += 1
            kind = "stay" if to == floor else kind
            steps.append(Step(kind, line, floor, to, button, taken, reached))
        elif kind and not (kind == "end" and puzzle.goal in came_from):
            steps.append(Step(kind, line, floor, NOWHERE, "", taken, reached))

    route = trace_back(came_from, puzzle.goal) if puzzle.goal in came_from else []
    back_line, return_line = _lines(trace_back)[-2:]
    for floor in route[:0:-1]:
        steps.append(Step("back", back_line, floor, came_from[floor], "", taken, reached))
    if route:
        steps.append(Step("route", return_line, puzzle.goal, puzzle.start, "", taken, reached))
    return {
        "steps": [step._asdict() for step in steps],
        "order": order,
        "cameFrom": list(came_from.values()),
        "distance": list(distances(came_from).values()),
        "route": route,
    }


def _run_traced(puzzle: Puzzle) -> list[tuple[int, dict[str, Any]]]:
    """Each line of `search` as it is about to run, with the local variables."""
    lines_run = []

    def on_event(frame: FrameType, event: str, _: object) -> Any:
        if event == "line":
            lines_run.append((frame.f_lineno, dict(frame.f_locals)))
        return on_event if frame.f_code is search.__code__ else None

    outer_tracer = sys.gettrace()
    sys.settrace(on_event)
    try:
        search(*puzzle)
    finally:
        sys.settrace(outer_tracer)
    return lines_run


def _lines(function: Any) -> list[int]:
    return sorted({line for _, _, line in function.__code__.co_lines() if line})


_MEANING_OF_LINE = dict(zip(_lines(search), _MEANINGS, strict=True))
