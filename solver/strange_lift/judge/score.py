"""A mark out of 100."""

from functools import cache
from random import Random

from ..toolchain.requests import Checking
from .pack import pack_tests
from .verdicts import Form, Judge, Test

FULL_MARKS = 100
_SEED = 1


@cache
def _tests(form: Form) -> list[Test]:
    return pack_tests(form, Random(_SEED))


def score(judge: Judge) -> Checking[int]:
    """On the pack of seed 1. Each run has the whole limit, as it would on a judge."""
    tests = _tests(judge.form)
    marker = Judge(judge.program, judge.form)
    for at, test in enumerate(tests):
        yield from marker.run(test, tests[at:])
    return share_of_marks(len(tests) - len(marker.failures), len(tests))


def share_of_marks(passed: int, count: int) -> int:
    return FULL_MARKS * passed // count
