"""The ride: the floors whose K a program looks at, in order, and where it goes astray."""

from collections import Counter
from itertools import groupby, pairwise

from ..limits import MAX_LOOKS
from ..messages import Values
from ..puzzle import NO_ROUTE, Puzzle, exits
from ..search import NOWHERE, explore
from .judge import RUNAWAY, Checking, Judge, Order, Run, answer, input_text, judged_output, lines
from .report import Finding, Ride
from .suite import LOW, crossings

_LONGEST = 200  # floors of a ride that are shown
# Going through its floors in order, to build a graph, looks like no search of this building.
_CONTROL = Puzzle((2, 2, 1, 2, 3, 6), 3, 6)


def take_ride(
    judge: Judge, case: Puzzle, findings: list[Finding]
) -> Checking[tuple[Ride | None, list[Finding]]]:
    """The ride on the failing `case`, if there is one, and the `findings` with what it adds."""
    if max(case.start, case.goal) > len(case.k) or not (yield from _ride(judge, _CONTROL)):
        return None, findings
    others = [finding for finding in findings if finding.code != "repeats-work"]
    if others != findings:
        rides = []
        for low in crossings(LOW + 2):
            rides.append((yield from _ride(judge, low)))
        ride = max(filter(None, rides), key=lambda x: _busiest(x)[1], default=None)
        if not ride or _busiest(ride)[1] < 4:
            return None, findings
        floor, times = _busiest(ride)
        values: Values = {"floor": floor, "count": times, "floors": len(ride.puzzle.k)}
        last = max(at for at, x in enumerate(ride.floors[:_LONGEST]) if x == floor or not at)
        return _shown(ride, last), [Finding("repeats-work", values, variant="ride"), *others]
    if len(case.k) > 3 * LOW or not (ride := (yield from _ride(judge, case))):
        return None, findings
    at, seen = _astray(ride, judge.runs[case,])
    return _shown(ride, at), findings + seen


def _ride(judge: Judge, case: Puzzle) -> Checking[Ride | None]:
    """None unless it is a search, and watching it changed nothing."""
    plain = yield from judge.run((case,))
    (run,) = yield [Order(input_text((case,), judge.form), judge.share, wants_ride=True)]
    if plain.ending == "finished" and judged_output((case,), run) != plain.output:
        return None
    floors = [floor for floor, _ in groupby(run.looks)]
    origins, latest = [NOWHERE], dict.fromkeys(floors[:1], 0)
    for at, floor in enumerate(floors[1:], 1):
        doors = [x for x in latest if floor in exits(case.k, x)]
        if not doors and floor not in latest:
            return None
        origins.append(max(doors, key=latest.__getitem__, default=NOWHERE))
        latest[floor] = at
    # Until it is shown, `astray` says whether the looks were cut off.
    is_cut = len(run.looks) >= MAX_LOOKS
    return Ride(case, floors, origins, is_cut) if floors[:1] == [case.start] else None


def _shown(ride: Ride, astray: int) -> Ride:
    floors = ride.floors[:_LONGEST]
    return Ride(ride.puzzle, floors, ride.origins[:_LONGEST], min(astray, len(floors) - 1))


def _busiest(ride: Ride) -> tuple[int, int]:
    return Counter(ride.floors).most_common(1)[0]


def _astray(ride: Ride, run: Run) -> tuple[int, list[Finding]]:
    case, floors, _, is_cut = ride
    if run.ending in RUNAWAY or is_cut:
        circle = sorted(set(floors[len(floors) // 2 :]))
        if not is_cut:
            return len(floors) - 1, []
        values: Values = {"floors": ", ".join(map(str, circle))}
        return 2 * len(circle), [Finding("circles", values, variant="one" * (len(circle) == 1))]
    route = explore(case)[1] or []
    said = "".join(lines(run.output))
    is_lost = said == str(NO_ROUTE)
    if run.ending != "finished" or not (is_lost or (said.isdecimal() and int(said) > answer(case))):
        return len(floors) - 1, []
    if not is_lost and (long_way := _long_way(ride, int(said))):
        return long_way
    for floor, to in pairwise(route):
        # It need not look at the goal's K, so only a -1 shows that it never got there.
        if to not in floors and (to != case.goal or is_lost):
            variant = "up" if to > floor else "down"
            missed = Finding("never-tries", {"floor": floor, "to": to}, variant=variant)
            return floors.index(floor), [missed]
    return len(floors) - 1, []


def _long_way(ride: Ride, said: int) -> tuple[int, list[Finding]] | None:
    """If the program's answer is the length of the way that its ride took."""
    case = ride.puzzle
    depth = {NOWHERE: -1}
    for floor, origin in zip(ride.floors, ride.origins, strict=True):
        depth.setdefault(floor, depth[origin] + 1)
    del depth[NOWHERE]
    if not any(case.goal in exits(case.k, x) and depth[x] + 1 == said for x in depth):
        return None
    for floor, presses in (*depth.items(), (case.goal, said)):
        if presses > (fewest := answer(case._replace(goal=floor))):
            values: Values = {"floor": floor, "presses": presses, "fewest": fewest}
            at = ride.floors.index(floor) if floor in depth else len(ride.floors)
            return at, [Finding("long-way", values)]
    return None
