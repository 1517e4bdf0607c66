"""A search that works on a floor again and again: its marks are missing, late or taken off."""

from ...judge.endings import Stray
from ...judge.suite import LOW
from ...source.method import method
from ..evidence import Evidence
from ..finding import Finding, Ride, finding
from ..ride import USUAL_VISITS, busiest_floor, repeats_beyond_doubt
from ..survey import Circle, circle_in

_FAR_PAST_THE_TOP = 4 * LOW  # an index that no floor of a low building, or K, could give


def _repeating_ride(evidence: Evidence) -> Ride | None:
    ride = evidence.ride
    return ride if ride and busiest_floor(ride)[1] > USUAL_VISITS else None


def _full_queue(evidence: Evidence) -> Stray | None:
    """A queue in an array does not grow for ever: it runs off its end."""
    stray = evidence.overrun()
    if not stray or method(evidence.source) in ("recursion", "table"):
        return None
    if evidence.is_low():
        return stray if stray.size >= _FAR_PAST_THE_TOP else None
    return stray if _repeating_ride(evidence) else None


def _circles_stuck_in(evidence: Evidence) -> set[Circle]:
    stuck = evidence.survey.circles_stuck_in()
    if _full_queue(evidence):
        runs = evidence.survey.runs
        stuck |= {circle_in(case) for case, run in runs.items() if run.ending == "crashed"}
    return stuck


def no_visited(evidence: Evidence) -> Finding | None:
    stuck = _circles_stuck_in(evidence)
    return finding("no-visited") if "round" in stuck and "none" not in stuck else None


def stuck_on_zero(evidence: Evidence) -> Finding | None:
    return finding("stuck-on-zero") if _circles_stuck_in(evidence) == {"zero"} else None


def _has_too_small_an_array(evidence: Evidence) -> bool:
    floors = len(evidence.test[0].k)
    return any(stray.at >= 0 and stray.size <= floors for stray in evidence.traced.trace.strays)


def repeats_work(evidence: Evidence) -> Finding | None:
    """With no ride to show it, it must cope with the same height where no routes cross."""
    if not evidence.test or evidence.fails_when_low():
        return None
    ride = _repeating_ride(evidence)
    is_shown = ride and (evidence.explodes() or _full_queue(evidence) or repeats_beyond_doubt(ride))
    if not is_shown and (not evidence.explodes() or _has_too_small_an_array(evidence)):
        return None
    if not ride or ride.is_endless:
        return finding("repeats-work")
    floor, count = busiest_floor(ride)
    return finding("repeats-work", "ride", floor=floor, count=count, floors=len(ride.puzzle.k))


def full_queue(evidence: Evidence) -> Finding | None:
    if stray := _full_queue(evidence):
        return finding("out-of-bounds", "queue", stray.line, index=stray.at, size=stray.size)
    return None
