"""Where the ride on the failing building goes astray."""

from ..evidence import Evidence
from ..finding import Finding, Ride, finding
from ..ride import detour, last_circle, missed_press

_NEVER_ARRIVING = {"no-first-floor", "no-top-floor", "up-only", "down-only", "else-if", "greedy"}


def _ride(evidence: Evidence) -> Ride | None:
    ride = evidence.ride
    return ride if ride and evidence.test == (ride.puzzle,) else None


def circles(evidence: Evidence) -> Finding | None:
    ride = _ride(evidence)
    if not ride or not ride.is_endless:
        return None
    if not evidence.is_low() or evidence.run.ending == "finished":
        return None
    if evidence.run.output.strip():
        return None  # it may be solving the same case again and again
    floors = last_circle(ride)
    return finding("circles", "one" if len(floors) == 1 else "", floors=", ".join(map(str, floors)))


def long_way(evidence: Evidence) -> Finding | None:
    ride = _ride(evidence)
    if ride and (way := detour(ride, evidence.run)):
        return finding("long-way", floor=way.floor, presses=way.presses, fewest=way.fewest)
    return None


def never_tries(evidence: Evidence) -> Finding | None:
    """A program that arrives at B need not look at its K, so the ride cannot show that it did."""
    ride = _ride(evidence)
    if not ride or not (press := missed_press(ride, evidence.run)):
        return None
    floor, to = press
    if to == ride.puzzle.goal and not evidence.survey.mistakes() & _NEVER_ARRIVING:
        return None
    return finding("never-tries", "up" if to > floor else "down", floor=floor, to=to)
