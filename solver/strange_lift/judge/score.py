"""A mark out of 100."""

from functools import cache
from random import Random
from typing import NamedTuple

from ..toolchain.requests import Checking
from .pack import pack_tests
from .verdicts import Form, Judge, Test, Verdict

FULL_MARKS = 100
_SEED = 1


class Score(NamedTuple):
    points: int
    failed: list[int]  # the numbers of those tests of the pack


NO_MARKS = Score(0, [])


@cache
def _tests(form: Form) -> list[Test]:
    return pack_tests(form, Random(_SEED))


def pack_score(judge: Judge) -> Checking[Score]:
    """On the pack of seed 1. Each run has the whole limit, as it would on a judge."""
    tests = _tests(judge.form)
    marker = Judge(judge.program, judge.form)
    failed = []
    for at, test in enumerate(tests):
        if (yield from marker.fails(test, tests[at:])):
            failed.append(at + 1)
    return Score(FULL_MARKS * (len(tests) - len(failed)) // len(tests), failed)


def own_score(verdicts: list[Verdict]) -> Score:
    """On the user's own tests."""
    return Score(FULL_MARKS * verdicts.count("accepted") // len(verdicts), [])
