"""A program that is right on low buildings, and fails on a tall one."""

from ...judge.suite import LOW
from ...judge.verdicts import answer
from ..evidence import Evidence
from ..finding import Finding, finding
from ..ride import USUAL_VISITS, busiest_floor
from .crashes import is_erratic

_LONG_ROUTE = 5  # presses
_TWO_DIGITS = 10  # floors


def repeats_work(evidence: Evidence) -> Finding | None:
    """It copes with the same height where no routes cross. A crash counts only if it is a queue
    that has room for every floor, and still runs off its end."""
    if not evidence.heights.copes_without_crossings or is_erratic(evidence):
        return None
    floors = len(evidence.test[0].k)
    ride = evidence.ride
    has_repeats = ride is not None and busiest_floor(ride)[1] > USUAL_VISITS
    is_queue_full = any(x.at == x.size > floors for x in evidence.traced.trace.strays)
    if ride and has_repeats and (evidence.has_run_away() or is_queue_full):
        floor, count = busiest_floor(ride)
        return finding("repeats-work", "ride", floor=floor, count=count, floors=len(ride.puzzle.k))
    if evidence.has_run_away() and evidence.traced.trace.is_sound():
        return finding("repeats-work")
    return None


def too_tall(evidence: Evidence) -> Finding | None:
    if evidence.heights.first_too_tall and not is_erratic(evidence):
        return finding("too-tall", floors=evidence.heights.first_too_tall)
    return None


def _is_unexplained(evidence: Evidence) -> bool:
    """One building, not very low, and nothing else is known of why it fails."""
    if len(evidence.test) != 1 or len(evidence.test[0].k) <= LOW // 2:
        return False
    if not evidence.single_failures():
        return False
    if evidence.has_crashed() or evidence.survey.mistakes() or evidence.first_stray():
        return False
    return not (is_erratic(evidence) or repeats_work(evidence) or too_tall(evidence))


def too_slow(evidence: Evidence) -> Finding | None:
    if not _is_unexplained(evidence) or evidence.run.ending != "timed-out":
        return None
    if _fails_low(evidence):
        return None
    return finding("too-slow", floors=len(evidence.test[0].k))


def _fails_low(evidence: Evidence) -> bool:
    return any(len(case.k) <= LOW for case in evidence.single_failures())


def long_route(evidence: Evidence) -> Finding | None:
    if not _is_unexplained(evidence) or evidence.run.ending != "finished":
        return None
    presses = min(map(answer, evidence.single_failures()))
    return finding("long-route", presses=presses) if presses >= _LONG_ROUTE else None


def only_when_tall(evidence: Evidence) -> Finding | None:
    if not _is_unexplained(evidence) or evidence.run.ending != "finished" or long_route(evidence):
        return None
    floors = min(len(case.k) for case in evidence.single_failures())
    return finding("only-when", "tall", floors=floors) if floors >= _TWO_DIGITS else None
