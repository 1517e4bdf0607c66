"""The ride: the floors whose K a program looks at, in order, and where it goes astray."""

from itertools import groupby, pairwise
from typing import NamedTuple

from ..judge.endings import Run
from ..judge.program import Program
from ..judge.suite import LOW, crossings
from ..judge.verdicts import Judge, answer, as_judged, input_text
from ..limits import MAX_LOOKS
from ..puzzle import NO_ROUTE, Puzzle, exits, has_its_floors
from ..search import NOWHERE, explore
from ..source.tree import Language
from ..toolchain.requests import Checking
from .finding import Ride
from .tracing import trace_details

USUAL_VISITS = 3  # a right search, too, may look at a K a few times
_LONGEST_COUNT = 8  # digits
# Going through its floors in order, to build a graph, looks like no search of this building.
_CONTROL = Puzzle((2, 2, 1, 2, 3, 6), 3, 6)


class Rider:
    """Takes the rides of one program."""

    def __init__(self, judge: Judge, traced: Program, language: Language) -> None:
        self._judge = judge
        self._traced = traced
        self._language = language

    def ride_on(self, case: Puzzle) -> Checking[Ride | None]:
        """A part of a ride could seem to miss a press, so that is given only if it has no end."""
        if not has_its_floors(case) or not (yield from self._is_a_search()):
            return None
        ride = yield from self._ride(case)
        is_partial = ride and ride.is_endless and self._judge.runs[(case,)].ending == "finished"
        return None if is_partial else ride

    def most_repeating_ride(self) -> Checking[Ride | None]:
        """On a low building with crossing routes."""
        if not (yield from self._is_a_search()):
            return None
        best, most = None, USUAL_VISITS
        for case in crossings(LOW + 2):
            ride = yield from self._ride(case)
            if ride and busiest_floor(ride)[1] > most:
                best, most = ride, busiest_floor(ride)[1]
        return best

    def _is_a_search(self) -> Checking[bool]:
        control = yield from self._trace(_CONTROL)
        return bool(ride_of(_CONTROL, control.trace.looks))

    def _ride(self, case: Puzzle) -> Checking[Ride | None]:
        """None if tracing it changed its output."""
        plain = yield from self._judge.run((case,))
        run = yield from self._trace(case)
        ride = ride_of(case, run.trace.looks)
        is_changed = plain.ending == "finished" and run.output != plain.output
        return None if is_changed and not (ride and ride.is_endless) else ride

    def _trace(self, case: Puzzle) -> Checking[Run]:
        text = input_text((case,), self._judge.form)
        if self._language == "python":
            text = with_floors_marked(text)
        return as_judged((case,), (yield from trace_details(self._traced, text, self._language)))


def with_floors_marked(text: str) -> str:
    """Each K gets as many leading zeros as its floor. The runner's own `int` counts them."""
    head, row, rest = text.split("\n", 2)
    marked = ("0" * floor + jump for floor, jump in enumerate(row.split(), 1))
    return f"{head}\n{' '.join(marked)}\n{rest}"


def ride_of(case: Puzzle, looks: tuple[int, ...]) -> Ride | None:
    """`looks` are indexes into the Ks, from 0 or from 1. None unless they make a search."""
    if not looks or case.start - looks[0] not in (0, 1):
        return None
    offset = case.start - looks[0]
    floors = [index + offset for index, _ in groupby(looks)]
    origins = [NOWHERE]
    latest = {case.start: 0}  # the step at which each floor was last worked on
    for step, floor in enumerate(floors[1:], 1):
        doors = [before for before in latest if floor in exits(case.k, before)]
        if not doors and floor not in latest:
            return None
        origins.append(max(doors, key=latest.__getitem__, default=NOWHERE))
        latest[floor] = step
    return Ride(case, floors, origins, len(looks) >= MAX_LOOKS, _visits(case, floors))


def _visits(case: Puzzle, floors: list[int]) -> list[int]:
    return [floors.count(floor) for floor in range(1, len(case.k) + 1)]


def busiest_floor(ride: Ride) -> tuple[int, int]:
    """It, and how often the ride comes to it."""
    most = max(ride.visits)
    return ride.visits.index(most) + 1, most


def repeats_beyond_doubt(ride: Ride) -> bool:
    """A right recursion may come back to a floor once for each count that the floor can have."""
    return busiest_floor(ride)[1] > USUAL_VISITS * len(ride.puzzle.k)


def last_circle(ride: Ride) -> list[int]:
    """The floors in the second half of the ride."""
    return sorted(set(ride.floors[len(ride.floors) // 2 :]))


class Detour(NamedTuple):
    floor: int
    presses: int  # that the ride took to get there
    fewest: int


def count_in(run: Run) -> int | None:
    """The answer of a run that finished, and printed one number."""
    word = run.output.strip()
    is_number = word.removeprefix("-").isdecimal() and len(word) <= _LONGEST_COUNT
    return int(word) if run.ending == "finished" and is_number else None


def _presses_to(ride: Ride) -> dict[int, int]:
    """How many the ride took when it first came to each floor."""
    presses: dict[int, int] = {}
    for floor, origin in zip(ride.floors, ride.origins, strict=True):
        presses.setdefault(floor, presses.get(origin, -1) + 1)
    return presses


def _last_stop(ride: Ride, count: int | None) -> int:
    """The floor from which one more press gets to the goal in that `count`."""
    case = ride.puzzle
    for floor, presses in _presses_to(ride).items():
        if presses + 1 == count and case.goal in exits(case.k, floor):
            return floor
    return NOWHERE


def detour(ride: Ride, run: Run) -> Detour | None:
    """The first floor reached the long way; but only if the answer is the length of that way."""
    case, count = ride.puzzle, count_in(run)
    if count is None or count <= answer(case) or _last_stop(ride, count) == NOWHERE:
        return None
    for floor, presses in _presses_to(ride).items():
        fewest = answer(case._replace(goal=floor))
        if presses > fewest:
            return Detour(floor, presses, fewest)
    return Detour(case.goal, count, answer(case))


def missed_press(ride: Ride, run: Run) -> tuple[int, int] | None:
    """The first press of the shortest route that the ride never follows."""
    case, count = ride.puzzle, count_in(run)
    is_lost = count == NO_ROUTE
    is_long = count is not None and count > answer(case)
    if detour(ride, run) or not (is_lost or is_long):
        return None
    for floor, to in pairwise(explore(case)[1] or []):
        # It need not look at the goal's K, so only a -1 shows that it never got there.
        if to not in ride.floors and (to != case.goal or is_lost):
            return floor, to
    return None


def for_showing(ride: Ride, run: Run) -> Ride:
    """A search that arrives has no need of the goal's K, so the ride is given that last press.

    Its visits are kept only where they are more than a right search makes."""
    visits = ride.visits if max(ride.visits) > USUAL_VISITS else []
    ride = ride._replace(visits=visits, missed=missed_press(ride, run) or ())
    last_stop = _last_stop(ride, count_in(run))
    if last_stop == NOWHERE or ride.puzzle.goal in ride.floors:
        return ride
    floors = [*ride.floors, ride.puzzle.goal]
    return ride._replace(floors=floors, origins=[*ride.origins, last_stop])
