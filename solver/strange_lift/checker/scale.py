"""Findings about a program that is right on low buildings, and fails on a tall one."""

from ..limits import JUDGE_FLOORS
from ..puzzle import Puzzle
from ..search import explore
from .judge import RUNAWAY, Checking, Judge, Test, answer, verdict
from .report import Finding
from .suite import LOW, crossings


def work_explodes(judge: Judge, case: Puzzle) -> Checking[list[Finding]]:
    """It is the crossing routes that stop it, if it copes with the same height without them."""
    ending = judge.runs[case,].ending
    if ending not in RUNAWAY and not (ending == "crashed" and case in crossings()):
        return []
    k, start, goal = case
    route = explore(case)[1] or []
    one_route = tuple(jump * (floor in route) for floor, jump in enumerate(k, 1))
    for plain in (Puzzle(one_route, start, goal), Puzzle((1,) * len(k), 1, len(k))):
        if verdict((plain,), (yield from judge.run((plain,)))) != "accepted":
            return []
    return [Finding("repeats-work", {})]


def of_height(judge: Judge) -> Checking[list[Finding]]:
    """It is the height that matters, if even a trip of one press fails from some height on."""
    right, wrong = LOW, JUDGE_FLOORS
    if not (yield from _fails_at(judge, wrong)) or (yield from _fails_at(judge, right)):
        return []
    while wrong - right > 1:
        middle = (right + wrong) // 2
        right, wrong = (right, middle) if (yield from _fails_at(judge, middle)) else (middle, wrong)
    return [Finding("too-tall", {"floors": wrong})]


def _fails_at(judge: Judge, floors: int) -> Checking[bool]:
    """A program that is merely slow at this height does not count."""
    for start, goal in ((floors - 1, floors), (floors, floors - 1), (1, 2)):
        test = (Puzzle((1,) * floors, start, goal),)
        if (yield from judge.fails(test)) and judge.runs[test].ending != "timed-out":
            return True
    return False


def of_size_alone(judge: Judge, test: Test) -> list[Finding]:
    """For a failure that nothing else explains."""
    case = test[-1]
    if len(test) > 1 or len(case.k) <= LOW // 2:
        return []
    if judge.runs[test].ending == "timed-out":
        return [Finding("too-slow", {"floors": len(case.k)})] if len(case.k) > LOW else []
    presses = min(answer(x[0]) for x in judge.failures if len(x) == 1)
    if presses >= 5:
        return [Finding("long-route", {"presses": presses})]
    floors = min(len(x[-1].k) for x in judge.failures)
    return [Finding("only-when", {"floors": floors}, variant="tall")] if floors >= 10 else []
