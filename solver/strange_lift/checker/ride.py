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

Told = tuple[Ride, list[Finding]]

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
        told = yield from _repeats(judge)
        return (_shown(told[0]), told[1] + others) if told else (None, findings)
    if len(case.k) > 3 * LOW or not (ride := (yield from _ride(judge, case))):
        return None, findings
    ride, seen = _astray(ride, judge.runs[case,]) or (ride, [])
    return _shown(ride), findings + seen


def _ride(judge: Judge, case: Puzzle) -> Checking[Ride | None]:
    """None unless it is a search, and watching it changed nothing."""
    plain = yield from judge.run((case,))
    (run,) = yield [Order(input_text((case,), judge.form), judge.share, wants_ride=True)]
    if plain.ending == "finished" and judged_output((case,), run) != plain.output:
        return None
    floors = [floor for floor, _ in groupby(run.looks)]
    if floors[:1] != [case.start]:
        return None
    origins, latest = [NOWHERE], {case.start: 0}
    for at, floor in enumerate(floors[1:], 1):
        doors = [x for x in latest if floor in exits(case.k, x)]
        if not doors and floor not in latest:
            return None
        origins.append(max(doors, key=latest.__getitem__, default=NOWHERE))
        latest[floor] = at
    return Ride(case, floors, origins, len(run.looks) >= MAX_LOOKS, len(floors) - 1)


def _shown(ride: Ride) -> Ride:
    floors, origins = ride.floors[:_LONGEST], ride.origins[:_LONGEST]
    return ride._replace(floors=floors, origins=origins, astray=min(ride.astray, len(floors) - 1))


def _repeats(judge: Judge) -> Checking[Told | None]:
    """On low buildings with crossing routes, the floor that it comes to most often."""
    best, most = None, 3  # a right search, too, may look at a K a few times
    for low in crossings(LOW + 2):
        if ride := (yield from _ride(judge, low)):
            ((floor, times),) = Counter(ride.floors).most_common(1)
            if times > most:
                values: Values = {"floor": floor, "count": times, "floors": len(low.k)}
                last = max(at for at, x in enumerate(ride.floors) if x == floor)
                finding = Finding("repeats-work", values, variant="ride")
                best, most = (ride._replace(astray=last), [finding]), times
    return best


def _astray(ride: Ride, run: Run) -> Told | None:
    case, floors = ride.puzzle, ride.floors
    if ride.is_endless and run.ending in (*RUNAWAY, "crashed"):
        circle = sorted(set(floors[len(floors) // 2 :]))
        values: Values = {"floors": ", ".join(map(str, circle))}
        finding = Finding("circles", values, variant="one" * (len(circle) == 1))
        return ride._replace(astray=2 * len(circle)), [finding]
    said = "".join(lines(run.output))
    is_lost = said == str(NO_ROUTE)
    is_long = said.isdecimal() and len(said) < 9 and int(said) > answer(case)
    if run.ending != "finished" or not (is_lost or is_long):
        return None
    if is_long and (told := _long_way(ride, int(said))):
        return told
    for floor, to in pairwise(explore(case)[1] or []):
        # It need not look at the goal's K, so only a -1 shows that it never got there.
        if to not in floors and (to != case.goal or is_lost):
            variant = "up" if to > floor else "down"
            finding = Finding("never-tries", {"floor": floor, "to": to}, variant=variant)
            return ride._replace(astray=floors.index(floor), missed=to), [finding]
    return None


def _long_way(ride: Ride, said: int) -> Told | None:
    """Only if the program's answer is the length of the way that its ride took."""
    case = ride.puzzle
    depth: dict[int, int] = {}
    for floor, origin in zip(ride.floors, ride.origins, strict=True):
        depth.setdefault(floor, depth.get(origin, -1) + 1)
    last = next((x for x in depth if case.goal in exits(case.k, x) and depth[x] + 1 == said), None)
    for floor, presses in (*depth.items(), (case.goal, said)) if last else ():
        if presses > (fewest := answer(case._replace(goal=floor))):
            finding = Finding("long-way", {"floor": floor, "presses": presses, "fewest": fewest})
            if floor in depth:
                return ride._replace(astray=ride.floors.index(floor)), [finding]
            return ride._replace(astray=ride.floors.index(last or 0), arrives=True), [finding]
    return None
