"""A wrong program's answers on many low buildings, and the known mistakes that give them."""

import re
from collections import Counter
from collections.abc import Mapping
from functools import cache
from types import MappingProxyType
from typing import Any, Literal, NamedTuple

from ..judge.endings import Run
from ..judge.mistakes import Model, models_with
from ..judge.suite import low_buildings, rivals
from ..judge.verdicts import Judge, answer
from ..puzzle import NO_ROUTE, Puzzle, exits
from ..search import NOWHERE, search
from ..toolchain.requests import Checking

Answers = Mapping[Puzzle, int | None]  # the number that the program gave for each case, if any
Circle = Literal["none", "zero", "round"]

NOTHING: Mapping[Any, Any] = MappingProxyType({})
ENOUGH = 40  # answers, before anything is said of them all
_MOST_CRASHES = 20
_LIKELY_COUNTS = range(1, 30)  # of presses, in a low building
_EXPOSING = 40  # more buildings, on which a suspected mistake shows
_OTHERS = 30  # and on which it may not
_FIRST, _LAST = 0, -1


class Survey(NamedTuple):
    """`outputs` and all that follows are empty, unless enough runs finished."""

    runs: Mapping[Puzzle, Run]
    outputs: Mapping[Puzzle, str] = NOTHING
    answers: Answers = NOTHING
    ways_to_give_up: frozenset[int | None] = frozenset()  # what it prints in place of -1
    trips: Answers = NOTHING  # where A is not B, with -1 for each way to give up
    models: tuple[Model, ...] = ()  # that give every one of those

    def mistakes(self) -> set[str]:
        """Those that all the models share."""
        if not self.models:
            return set()
        return set.intersection(*(set(model.names) for model in self.models))

    def circles_stuck_in(self) -> set[Circle]:
        return {circle_in(case) for case, run in self.runs.items() if run.has_run_away()}


NO_SURVEY = Survey({})


def take_survey(judge: Judge) -> Checking[Survey]:
    runs = yield from _run_each(judge, low_buildings())
    outputs = _outputs(runs)
    if len(outputs) < ENOUGH:
        return Survey(runs)
    place = max((_LAST, _FIRST), key=lambda place: _count_right(_answers(outputs, place)))
    answers = _answers(outputs, place)
    ways = _ways_to_give_up(answers)
    trips = _trips(answers, ways)
    models = _models_that_give(trips)
    if models:
        stuck = Survey(runs).circles_stuck_in()
        more = [case for case in _buildings_to_refute(models[0]) if circle_in(case) not in stuck]
        more_runs = yield from _run_each(judge, more)
        more_trips = _trips(_answers(_outputs(more_runs), place), ways)
        models = [model for model in models if _gives(model, more_trips)]
        trips = {**trips, **more_trips}
    return Survey(runs, outputs, answers, ways, trips, tuple(models))


@cache
def circle_in(case: Puzzle) -> Circle:
    """Can the lift come to a floor whose K is `zero`? If not, can it go `round` for ever?"""
    left = set(search(case.k, case.start, NOWHERE))
    if any(case.k[floor - 1] == 0 for floor in left):
        return "zero"
    while dead_ends := {floor for floor in left if left.isdisjoint(exits(case.k, floor))}:
        left -= dead_ends
    return "round" if left else "none"


def is_wordy(output: str) -> bool:
    """Is it anything but one number?"""
    return not re.fullmatch(r"-?[0-9]+\s*", output)


def _run_each(judge: Judge, cases: list[Puzzle]) -> Checking[dict[Puzzle, Run]]:
    """A runaway costs the whole limit, so the program is then spared that kind of building."""
    runs = yield from _run_until_stuck(judge, cases, "none")
    if not any(run.has_run_away() for run in runs.values()):
        runs |= yield from _run_until_stuck(judge, cases, "zero")
        runs |= yield from _run_until_stuck(judge, cases, "round")
    return {case: runs[case] for case in cases if case in runs}


def _run_until_stuck(
    judge: Judge, cases: list[Puzzle], circle: Circle
) -> Checking[dict[Puzzle, Run]]:
    tests = [(case,) for case in cases if circle_in(case) == circle]
    runs = {}
    crashes = 0
    for at, test in enumerate(tests):
        run = yield from judge.run(test, tests[at:])
        runs[test[0]] = run
        if run.ending == "crashed":
            crashes += 1
        if run.has_run_away() or crashes >= _MOST_CRASHES:
            break
    return runs


def _outputs(runs: Mapping[Puzzle, Run]) -> dict[Puzzle, str]:
    return {case: run.output for case, run in runs.items() if run.ending == "finished"}


def _answers(outputs: Mapping[Puzzle, str], place: int) -> Answers:
    """The answer is the first number that it prints, or the last."""
    answers = {}
    for case, output in outputs.items():
        numerals = re.findall(r"-?[0-9]{1,30}", output)
        answers[case] = int(numerals[place]) if numerals else None
    return answers


def _count_right(answers: Answers) -> int:
    return sum(number == answer(case) for case, number in answers.items())


def _ways_to_give_up(answers: Answers) -> frozenset[int | None]:
    """Nothing, a word, or a number that is no count of presses, in most cases with no route."""
    lost = [number for case, number in answers.items() if answer(case) == NO_ROUTE]
    odd = Counter(number for number in lost if number != NO_ROUTE and number not in _LIKELY_COUNTS)
    return frozenset(odd) if 2 * odd.total() > len(lost) else frozenset()


def _trips(answers: Answers, ways_to_give_up: frozenset[int | None]) -> Answers:
    trips = {}
    for case, number in answers.items():
        if case.start != case.goal:
            trips[case] = NO_ROUTE if number in ways_to_give_up else number
    return trips


def _gives(model: Model, answers: Answers) -> bool:
    return all(model.answer(case) == number for case, number in answers.items())


def _models_that_give(trips: Answers) -> list[Model]:
    """Those with the fewest mistakes."""
    wrong = [case for case, number in trips.items() if number != answer(case)]
    if not wrong or len(trips) < ENOUGH:
        return []
    wrong_first = {case: trips[case] for case in (*reversed(wrong), *trips)}  # for speed
    for models in (models_with(1), models_with(2)):
        if fitting := [model for model in models if _gives(model, wrong_first)]:
            return fitting
    return []


def _buildings_to_refute(model: Model) -> list[Puzzle]:
    exposing = [case for case in rivals() if model.answer(case) != answer(case)]
    return list(dict.fromkeys(exposing[:_EXPOSING] + rivals()[:_OTHERS]))
