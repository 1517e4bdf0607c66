"""Sentences about how a program's answers differ from the right ones."""

from collections.abc import Callable, Iterator
from functools import partial

from ...outside_judge.buildings import NO_ROUTE, Building
from ...outside_judge.program import Trial
from ..models import READINGS, Habits, answer_with, readings
from .claim import TRUTHS, Claim, always, mostly, same_floor, truth

INFINITY = 1_000_000  # from here up, a count is a program's own sign for "no route"
_NOT_OF_STAYING = ("already-there", "zero-overwrites", "one-too-few", "counts-floors")


def _is_explained_apart(claim: Claim, building: Building, answer: int) -> bool:
    """Another sentence speaks of this building. Or A is B, so there is no press to leave out."""
    if same_floor(building) and claim.also_says(*_NOT_OF_STAYING):
        return True
    return answer == NO_ROUTE and claim.also_says("no-route-answer", "no-minus-one")


def _fits(claim: Claim, habits: Habits, trial: Trial) -> bool:
    modelled = answer_with(habits, trial.building)
    if _is_explained_apart(claim, trial.building, modelled):
        return True
    if modelled == NO_ROUTE and (trial.number or 0) >= INFINITY:
        return True
    if claim.also_says("extra-output"):
        return str(modelled) in trial.numbers
    return trial.numbers[-1:] == [str(modelled)]


@truth(*READINGS)
def _answers_as_if(claim: Claim) -> bool:
    """The mistakes that the report names must, together, give all its answers on low buildings."""
    mistakes = {finding["code"] for finding in claim.report["findings"]} & READINGS.keys()
    ended = [trial for trial in claim.low() if trial.ended]
    if all(trial.right for trial in ended):
        return False
    return any(all(_fits(claim, habits, x) for x in ended) for habits in readings(mistakes))


def _wrong_numbers(claim: Claim) -> Iterator[tuple[int, int]]:
    """Each wrong answer that it gives on low buildings, and the right one."""
    for trial in claim.low():
        if trial.number is None or trial.right:
            continue
        if not _is_explained_apart(claim, trial.building, trial.expected):
            yield trial.number, trial.expected


def _knows_routes(claim: Claim) -> bool:
    """A program that gives no answer does not show that it knows."""
    return mostly(
        trial.number is not None and (trial.number == NO_ROUTE) == (trial.expected == NO_ROUTE)
        for trial in claim.low()
        if not _is_explained_apart(claim, trial.building, trial.expected)
    )


def _counts(claim: Claim) -> Iterator[tuple[int, int]]:
    for trial in claim.everywhere():
        if trial.number is not None and NO_ROUTE not in (trial.number, trial.expected):
            yield trial.number, trial.expected


@truth("too-many")
def _too_many(claim: Claim) -> bool:
    return _knows_routes(claim) and any(got > due for got, due in _counts(claim))


@truth("too-few")
def _too_few(claim: Claim) -> bool:
    return _knows_routes(claim) and any(got < due for got, due in _counts(claim))


@truth("misses-routes")
def _misses_routes(claim: Claim) -> bool:
    """What loses a route may lose just the best, so a few counts can be too high."""
    wrong = list(_wrong_numbers(claim))
    lost = sum(got == NO_ROUTE for got, _ in wrong)
    return lost > len(wrong) / 2 and _misses_the_best(claim)


@truth("misses-routes.best")
def _misses_the_best(claim: Claim) -> bool:
    wrong = _wrong_numbers(claim)
    return mostly(due != NO_ROUTE and (got == NO_ROUTE or got > due) for got, due in wrong)


@truth("false-route")
def _false_route(claim: Claim) -> bool:
    """A count, and not just a program's own sign for "no route", which would always be the same."""
    printed = {trial.number for trial in claim.low() if trial.expected == NO_ROUTE}
    return len(printed) > 1 and any(got is not None and got >= 0 for got in printed)


def _only_when(holds: Callable[[Building], bool], claim: Claim) -> bool:
    return always(holds(trial.building) for trial in claim.wrong())


_CONDITIONS: dict[str, Callable[[Building], bool]] = {
    "only-when.dead-goal": lambda building: building.k[building.goal - 1] == 0,
    "only-when.goal-below": lambda building: building.goal < building.start,
    "only-when.goal-above": lambda building: building.goal > building.start,
    "only-when.other-start": lambda building: building.start != 1,
    "only-when.other-goal": lambda building: building.goal != building.floors,
}
TRUTHS.update({name: partial(_only_when, holds) for name, holds in _CONDITIONS.items()})
