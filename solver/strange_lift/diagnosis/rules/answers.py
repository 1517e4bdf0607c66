"""What a program's answers on low buildings have in common.

The cases fall into three kinds, each with its own findings: A = B, no route, and the rest. So two
bugs do not hide each other."""

from collections.abc import Callable

from ...judge.verdicts import answer
from ...puzzle import NO_ROUTE, Puzzle, has_its_floors
from ..evidence import Evidence
from ..finding import Finding, finding
from ..survey import Survey, is_wordy
from .output import quoted

_TRAITS: dict[str, Callable[[Puzzle], bool]] = {
    "dead-goal": lambda case: case.k[case.goal - 1] == 0,
    "goal-below": lambda case: case.goal < case.start,
    "goal-above": lambda case: case.goal > case.start,
    "other-start": lambda case: case.start != 1,
    "other-goal": lambda case: case.goal != len(case.k),
}
_FEWEST_WITH_TRAIT = 5  # wrong answers
_FEWEST_WITHOUT = 10  # right ones
_FEWEST_WRONG = 2


def known_mistake(name: str, evidence: Evidence) -> Finding | None:
    return finding(name) if name in evidence.survey.mistakes() else None


def _saying(code: str, got: str) -> Finding:
    return finding(code, "" if got.strip() else "nothing", got=quoted(got))


def _answer_text(survey: Survey, case: Puzzle) -> str:
    """Less any prompt or label, if it prints those beside a count too."""
    counted = [other for other, number in survey.answers.items() if number is not None]
    if not any(is_wordy(survey.outputs[other]) for other in counted if answer(other) > 0):
        return survey.outputs[case]
    return "" if survey.answers[case] is None else str(survey.answers[case])


def no_minus_one(evidence: Evidence) -> Finding | None:
    """It has the code `no-minus-one` only if it is right wherever there is a route."""
    survey = evidence.survey
    if not survey.ways_to_give_up:
        return None
    with_route = {case: got for case, got in survey.answers.items() if answer(case) != NO_ROUTE}
    gives_up_wrongly = any(survey.trips.get(case) == NO_ROUTE for case in with_route)
    if NO_ROUTE in survey.answers.values() or (gives_up_wrongly and not survey.models):
        return None  # what it prints there may be a count gone wrong
    lost = [case for case in (*evidence.test, *survey.answers) if answer(case) == NO_ROUTE]
    case = next(one for one in lost if survey.answers.get(one, NO_ROUTE) in survey.ways_to_give_up)
    got = _answer_text(survey, case)
    is_right_elsewhere = all(number == answer(case) for case, number in with_route.items())
    if is_right_elsewhere and len(survey.ways_to_give_up) > 1 and got.strip():
        return finding("no-minus-one", "varied", got=quoted(got))
    return _saying("no-minus-one" if is_right_elsewhere else "no-route-answer", got)


def _is_explained(survey: Survey, case: Puzzle) -> bool:
    """A lift that never enters a floor may not start there either."""
    if "no-top-floor" in survey.mistakes() and case.start == len(case.k):
        return True
    if "no-first-floor" in survey.mistakes() and case.start == 1:
        return True
    return any(model.answer(case) == survey.answers[case] for model in survey.models)


def already_there(evidence: Evidence) -> Finding | None:
    """When A = B, unless a known mistake gives those answers too."""
    survey = evidence.survey
    wrong = {}
    for case, number in survey.answers.items():
        if case.start == case.goal and number != 0 and not _is_explained(survey, case):
            wrong[case] = number
    if not wrong:
        return None
    if survey.mistakes() & {"counts-floors", "one-too-few"}:
        return None
    staying = (case for case in survey.answers if case.start == case.goal)
    on_zero = [case for case in staying if case.k[case.start - 1] == 0]
    if wrong == dict.fromkeys(on_zero, 1):
        return finding("zero-overwrites")
    return _saying("already-there", _answer_text(survey, next(iter(wrong))))


def _wrong_trips(evidence: Evidence) -> dict[Puzzle, int]:
    """The wrong answers that no other finding explains."""
    if evidence.survey.mistakes():
        return {}
    wrong = {}
    for case, number in evidence.survey.trips.items():
        if number is None:
            return {}
        if number != answer(case):
            wrong[case] = number
    return wrong if len(wrong) >= _FEWEST_WRONG else {}


def only_when(evidence: Evidence) -> Finding | None:
    """Every failure has the trait, and most trips that have it fail."""
    wrong, failures = _wrong_trips(evidence), evidence.single_failures()
    if len(wrong) < _FEWEST_WITH_TRAIT or not all(map(has_its_floors, failures)):
        return None
    with_route = [case for case in evidence.survey.trips if answer(case) != NO_ROUTE]
    for name, has_trait in _TRAITS.items():
        with_trait = sum(map(has_trait, with_route))
        is_tracing = len(with_route) - with_trait >= _FEWEST_WITHOUT and with_trait < 2 * len(wrong)
        if is_tracing and all(map(has_trait, failures)):
            return finding("only-when", name)
    return None


def wrong_one_way(evidence: Evidence) -> Finding | None:
    """Where no more is known, which way its answers are wrong."""
    if evidence.survey.ways_to_give_up:
        return None
    if evidence.run.ending != "finished" or not evidence.traced.trace.is_sound():
        return None
    ways = {_way(got, answer(case)) for case, got in _wrong_trips(evidence).items()}
    if ways == {"none found"}:
        return finding("misses-routes")
    if ways == {"too many"}:
        return finding("too-many")
    if ways == {"none found", "too many"}:
        return finding("misses-routes", "best")
    if ways == {"too few"}:
        return finding("too-few")
    if ways in ({"none there"}, {"none there", "too few"}):
        return finding("false-route")
    return None


def _way(got: int, right: int) -> str:
    if got == NO_ROUTE:
        return "none found"
    if got < 0:
        return "no count"
    if right == NO_ROUTE:
        return "none there"
    return "too many" if got > right else "too few"
