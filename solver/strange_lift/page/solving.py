"""Reading a text a moment at a time, so that the page can show progress and cancel."""

from collections.abc import Sequence
from time import monotonic
from typing import NamedTuple

from ..messages import Message, Refusal, Span
from ..puzzle import Puzzle
from ..search import presses_of
from ..text.case import Case, Solution, solution_of
from ..text.reader import Reader
from .calls import Remote

_LARGEST_EXACT = 10**15  # a round number that JavaScript holds exactly


class Solved(NamedTuple):
    """Where there is no `route`: the floors `reached`, and where the lift `came_from` to each."""

    puzzle: Puzzle
    presses: int
    route: Sequence[int]
    reached: Sequence[int]
    came_from: Sequence[int]
    is_jump_game: bool


class Batch(NamedTuple):
    """A whole text, read and answered. `fault` is where the text has its `error`."""

    cases: int
    output: str
    notes: list[Message]
    error: Message | None
    fault: Span | None
    agrees: bool | None


class Progress(NamedTuple):
    """`batch` comes once the text is done with."""

    cases: int
    fraction: float
    batch: Batch | None


class Changes(NamedTuple):
    """A start or a goal of 0 stays as it is."""

    k: Sequence[int]
    start: int = 0
    goal: int = 0


class Replacement(NamedTuple):
    span: Span
    text: str


class Reading(Remote):
    def __init__(self, text: str) -> None:
        self._reader = Reader(text)
        self._unread = iter(self._reader)
        self._cases: list[Case] = []
        self._refusal: Refusal | None = None

    def advance(self, seconds: float) -> Progress:
        """Answer more cases."""
        cases, deadline = self._cases, monotonic() + seconds
        try:
            for case in self._unread:
                cases.append(case)
                if len(cases) % 16 == 0 and monotonic() > deadline:
                    return Progress(len(cases), case.offset / len(self._reader.text), None)
        except Refusal as refusal:
            self._refusal = refusal
        error = self._refusal.message if self._refusal else None
        fault = (
            self._in_utf_16(self._refusal.span) if self._refusal and self._refusal.span else None
        )
        output = "\n".join([case.output() for case in cases])
        notes = list(self._reader.notes.values())
        batch = Batch(len(cases), output, notes, error, fault, self._reader.agrees)
        return Progress(len(cases), 1, batch)

    def case(self, index: int) -> Solved:
        """One case, solved in full."""
        case = self._cases[index]
        return _solved(case.solution())._replace(is_jump_game=bool(case.games))

    def edit(self, index: int, changes: Changes) -> Replacement:
        """What to replace in the text, to change one case."""
        from ..text.editing import edit

        span, text = edit(self._reader.text, self._reader.plain, self._cases[index], *changes)
        return Replacement(self._in_utf_16(span), text)

    def _in_utf_16(self, span: Span) -> Span:
        """Offsets in the text as JavaScript counts them."""
        text = self._reader.text
        start, end = (x if text.isascii() else len(text[:x].encode("utf-16-le")) // 2 for x in span)
        return start, end


def read(text: memoryview) -> Reading:
    """Begin on a text, given as UTF-8."""
    with text:  # frees it, so that the reader's copy needs no fresh memory
        return Reading(str(text, "utf-8"))


def solve(puzzle: Puzzle) -> Solved:
    return _solved(solution_of(puzzle))


def _solved(solution: Solution) -> Solved:
    (k, start, goal), route, came_from = solution
    if max(start, goal) > _LARGEST_EXACT:  # far above any building: only A = B still matters
        start, goal = min(start, _LARGEST_EXACT), min(goal, _LARGEST_EXACT - (start != goal))
    if start > len(k):
        came_from = {}
    stops = route if route and start <= len(k) else []
    shown = Puzzle(k, start, goal)
    return Solved(shown, presses_of(route), stops, [*came_from], [*came_from.values()], False)
