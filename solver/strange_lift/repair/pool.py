"""The few tests on which edits are tried, and how many steps a right program may take on each."""

from collections.abc import Iterator
from itertools import islice
from random import Random

from ..diagnosis.evidence import Evidence
from ..judge import families
from ..judge.mistakes import MISTAKES
from ..judge.shrink import size
from ..judge.suite import LOW, crossings, low_buildings, rivals
from ..judge.verdicts import Test, answer
from ..limits import JUDGE_FLOORS
from ..puzzle import NO_ROUTE, Puzzle
from ..source.tree import Each, For, Repeat
from .outline import Outline, distinct

_MOST_QUICK_FLOORS = 24
_FAILURES = 5
_FOR_EACH_MISTAKE = 3
_WITH_ROUTE = 12
_CASES_IN_A_ROW = 5
# Tall enough that trying every route passes the budget. Python's steps are the slower.
_CROSSING_FLOORS = {"python": 48, "c": 72, "cpp": 72}
_STEPS_TO_START = 3_000
_STEPS_A_PAIR = 15  # of floors, for a quadratic search
_STEPS_A_TRIPLE = 8


def floors_in(test: Test) -> int:
    return sum(len(case.k) for case in test)


def is_slow(test: Test) -> bool:
    return floors_in(test) > _MOST_QUICK_FLOORS


def is_cubic(outline: Outline) -> bool:
    counted = (For, Each, Repeat)
    return any(len(list(loop.above(*counted))) >= 2 for loop in outline.nodes(*counted))


def first_pool(outline: Outline, evidence: Evidence) -> list[Test]:
    """The quickest first, but for the program's own failures."""
    small = [test for test in evidence.failures if all(len(case.k) <= LOW for case in test)]
    small = sorted((test for test in small if len(test) <= _CASES_IN_A_ROW), key=size)
    tests = small[:: len(small) // _FAILURES + 1]
    if evidence.is_low():
        tests.append(evidence.test)
    tests += [(case,) for case in _one_mistake_at_a_time(evidence)]
    routes = [case for case in rivals() if answer(case) > 1]
    lost = [case for case in reversed(low_buildings()) if answer(case) == NO_ROUTE]
    staying = [case for case in low_buildings() if case.start == case.goal]
    one_press = [case for case in low_buildings() if answer(case) == 1]
    cases = [*routes[:_WITH_ROUTE], *lost[:2], staying[0], staying[-1], *one_press[:2]]
    cases += [families.cycles(Random(1), LOW), families.zigzag(Random(), LOW)]
    for model in MISTAKES:  # else the other button first may seem to mend such a search
        if model.names == ("depth-first",):
            cases += islice((x for x in routes if model.answer(x) != answer(x)), 1)
    tests += [(case,) for case in cases]
    if evidence.form == "hdu":
        tests += [
            tuple(routes[:_CASES_IN_A_ROW]),
            (routes[0], lost[0], staying[-1], routes[1], lost[1]),
        ]
    if not is_cubic(outline):
        tall = crossings(_CROSSING_FLOORS[evidence.source.language])
        tall.append(families.longest_climb(Random(), JUDGE_FLOORS))
        tests += [(case,) for case in tall]
    if evidence.test:
        tests.append(evidence.test)
    return distinct(tests)


def _one_mistake_at_a_time(evidence: Evidence) -> Iterator[Puzzle]:
    """Of a program with two known mistakes, failures that one of them causes alone."""
    names = evidence.survey.mistakes()
    if len(names) < 2:
        return
    for name in sorted(names):
        others = [model for model in MISTAKES if model.names[0] in names - {name}]
        failures = (case for case, got in evidence.survey.trips.items() if got != answer(case))
        alone = (case for case in failures if all(x.answer(case) == answer(case) for x in others))
        yield from islice(alone, _FOR_EACH_MISTAKE)


def most_steps(test: Test, steps_for_nothing: int, is_cubic: bool) -> int:
    """`steps_for_nothing` are those that the program takes on one floor, as to fill its tables."""
    steps = _STEPS_TO_START
    for case in test:
        floors = len(case.k)
        steps += 3 * steps_for_nothing + _STEPS_A_PAIR * floors**2
        if is_cubic:
            steps += _STEPS_A_TRIPLE * floors**3
    return steps
