"""A program that is right on low buildings, and fails on a tall one."""

from ...judge.suite import LOW
from ...judge.verdicts import answer
from ..evidence import Evidence
from ..finding import Finding, finding

_LONG_ROUTE = 5  # presses
_TWO_DIGITS = 10  # floors


def too_tall(evidence: Evidence) -> Finding | None:
    if evidence.heights.first_too_tall:
        return finding("too-tall", floors=evidence.heights.first_too_tall)
    return None


def _is_unexplained(evidence: Evidence) -> bool:
    """One building, not very low, and nothing else is known of why it fails."""
    if len(evidence.test) != 1 or len(evidence.test[0].k) <= LOW // 2:
        return False
    if not evidence.single_failures():
        return False
    return not (evidence.has_crashed() or evidence.survey.mistakes() or evidence.failing_stray())


def too_slow(evidence: Evidence) -> Finding | None:
    if not _is_unexplained(evidence) or evidence.run.ending != "timed-out":
        return None
    if evidence.fails_when_low():
        return None
    return finding("too-slow", floors=len(evidence.test[0].k))


def long_route(evidence: Evidence) -> Finding | None:
    if not _is_unexplained(evidence) or evidence.run.ending != "finished":
        return None
    presses = min(map(answer, evidence.single_failures()))
    return finding("long-route", presses=presses) if presses >= _LONG_ROUTE else None


def only_when_tall(evidence: Evidence) -> Finding | None:
    if not _is_unexplained(evidence) or evidence.run.ending != "finished":
        return None
    floors = min(len(case.k) for case in evidence.single_failures())
    return finding("only-when", "tall", floors=floors) if floors >= _TWO_DIGITS else None
