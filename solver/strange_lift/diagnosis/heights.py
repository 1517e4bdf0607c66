"""Runs on tall buildings, for a program that is right on low ones."""

from typing import NamedTuple

from ..judge.endings import TOO_COSTLY
from ..judge.suite import LOW
from ..judge.verdicts import Judge, verdict
from ..limits import JUDGE_FLOORS
from ..puzzle import Puzzle
from ..search import explore
from ..toolchain.requests import Checking


class Heights(NamedTuple):
    copes_without_crossings: bool = False  # at the height at which it fails
    first_too_tall: int = 0  # from there on, even a trip of one press fails


def copes_without_crossings(judge: Judge, case: Puzzle) -> Checking[bool]:
    """Is it right on the same building with just one route, and on the longest climb?"""
    route = explore(case)[1] or []
    floors = len(case.k)
    one_route = [0] * floors
    for floor in route:
        if floor <= floors:
            one_route[floor - 1] = case.k[floor - 1]
    for plain in (case._replace(k=tuple(one_route)), Puzzle((1,) * floors, 1, floors)):
        run = yield from judge.run((plain,))
        if verdict((plain,), run) != "accepted":
            return False
    return True


def first_too_tall(judge: Judge) -> Checking[int]:
    """By halving. 0 if the height is not what matters."""
    right, wrong = LOW, JUDGE_FLOORS
    if not (yield from _fails_at(judge, wrong)):
        return 0
    if (yield from _fails_at(judge, right)):
        return 0
    while wrong - right > 1:
        middle = (right + wrong) // 2
        if (yield from _fails_at(judge, middle)):
            wrong = middle
        else:
            right = middle
    return wrong


def _fails_at(judge: Judge, floors: int) -> Checking[bool]:
    """A program that is merely slow at this height does not count."""
    for start, goal in ((floors - 1, floors), (floors, floors - 1), (1, 2)):
        test = (Puzzle((1,) * floors, start, goal),)
        if (yield from judge.fails(test)):
            return judge.runs[test].ending not in TOO_COSTLY
    return False
