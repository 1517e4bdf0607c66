"""What a wrong program's answers on many low buildings show. Each case gets a run of its own.

The cases fall into three kinds, each with its own findings: A = B, no route, and the rest. What one
finding explains is set aside before the next is looked for, so two bugs do not hide each other.
"""

import re
from collections import Counter
from collections.abc import Callable

from ..puzzle import NO_ROUTE, Puzzle, exits
from ..search import NOWHERE, search
from ..text.plain import excerpt
from .judge import RUNAWAY, Checking, Judge, Run, answer, lines
from .mistakes import MISTAKES, PAIRS, Model
from .report import Finding
from .suite import low_buildings, rivals

Said = dict[Puzzle, int | None]  # the number that the program gave for each case, if any

_ENOUGH = 40  # answers, before anything is said of them all
_MOST_RUNAWAYS, _MOST_CRASHES = 3, 20  # for each kind of circle
_TRAITS: dict[str, Callable[[Puzzle], bool]] = {
    "dead-goal": lambda case: case.k[case.goal - 1] == 0,
    "goal-below": lambda case: case.goal < case.start,
    "goal-above": lambda case: case.goal > case.start,
    "other-start": lambda case: case.start != 1,
    "other-goal": lambda case: case.goal != len(case.k),
}


def survey(judge: Judge) -> Checking[list[Finding]]:
    runs = yield from _run_each(judge, low_buildings())
    finished = {case: run.output for case, run in runs.items() if run.ending == "finished"}
    if len(finished) < _ENOUGH:
        return _of_runaways(runs)
    if not any(output.strip() for output in finished.values()):
        return [*_of_runaways(runs), Finding("no-output", {})]
    place = max((-1, 0), key=lambda x: sum(_number(y, x) == answer(z) for z, y in finished.items()))
    said = {case: _number(output, place) for case, output in finished.items()}
    other_text = _of_other_text(finished)
    if len({*said.values()}) == 1 and len(finished) == len(runs):
        return [*other_text, Finding("constant", {"got": _quoted(next(iter(finished.values())))})]

    trips = {case: number for case, number in said.items() if case.start != case.goal}
    giving_up = _ways_to_give_up(trips)
    trips = {case: NO_ROUTE if x in giving_up else x for case, x in trips.items()}
    findings = yield from _of_known_mistakes(judge, trips, place, giving_up)
    if not findings and not other_text:
        findings = _of_wrong_answers(trips)
    if giving_up:
        is_all = all(x == answer(case) for case, x in trips.items() if answer(case) > 0)
        case = next(case for case in trips if answer(case) < 0 and said[case] in giving_up)
        got = str(said[case]) if said[case] is not None else "" if other_text else finished[case]
        findings.append(_saying("no-minus-one" if is_all else "no-route-answer", got))
    if not any(finding.code in ("counts-floors", "one-too-few") for finding in findings):
        findings += _of_staying(said)
    return [*other_text, *_of_runaways(runs), *findings]


def _run_each(judge: Judge, cases: list[Puzzle]) -> Checking[dict[Puzzle, Run]]:
    """A program that runs away or crashes on a kind of building is soon spared that kind."""
    runs = {}
    for circle in ("none", "zero", "round"):
        tests = [(case,) for case in cases if _circle(case) == circle]
        limit, crashes = judge.runaways + _MOST_RUNAWAYS, 0
        for index, test in enumerate(tests):
            if test in judge.runs or (judge.runaways < limit and crashes < _MOST_CRASHES):
                runs[test[0]] = run = yield from judge.run(test, tests[index:])
                crashes += run.ending == "crashed"
    return dict(sorted(runs.items(), key=lambda entry: len(entry[0].k)))


def _circle(case: Puzzle) -> str:
    """Can the lift go `round` for ever, or only stay on a floor whose K is `zero`?"""
    left = set(search(case.k, case.start, NOWHERE))
    has_zero = any(case.k[floor - 1] == 0 for floor in left)
    while ends := {floor for floor in left if left.isdisjoint(exits(case.k, floor))}:
        left -= ends
    return "round" if left else "zero" if has_zero else "none"


def _of_runaways(runs: dict[Puzzle, Run]) -> list[Finding]:
    circles = Counter(_circle(case) for case, run in runs.items() if run.ending in RUNAWAY)
    # A queue in an array runs off its end instead.
    crashes = {_circle(x) for x, run in runs.items() if run.ending == "crashed" and not run.line}
    if circles["none"] > 1:
        return [Finding("never-ends", {})]
    if circles["none"] or "none" in crashes:
        return []
    if circles["round"] or "round" in crashes:
        has_plain_circle = any(
            0 not in case.k for case, run in runs.items() if run.ending != "finished"
        )
        return [Finding("no-visited", {})] if has_plain_circle else [Finding("stuck-on-zero", {})]
    return [Finding("stuck-on-zero", {})] if circles["zero"] else []


def _number(output: str, place: int) -> int | None:
    numerals = re.findall(r"-?[0-9]{1,30}", output)
    return int(numerals[place]) if numerals else None


def _quoted(output: str) -> str:
    return excerpt(" ".join(output.split()))


def _saying(code: str, got: str) -> Finding:
    return Finding(code, {"got": _quoted(got)}, variant="" if got.strip() else "nothing")


def _of_other_text(outputs: dict[Puzzle, str]) -> list[Finding]:
    """Most outputs that are more than a number must hold the right answer."""
    wordy = {
        case: output
        for case, output in outputs.items()
        if re.search("[0-9]", output) and not re.fullmatch(r"-?[0-9]+", "\n".join(lines(output)))
    }
    right = [y for x, y in wordy.items() if str(answer(x)) in re.findall("-?[0-9]+", y)]
    if 2 * len(right) <= len(wordy):
        return []
    if len(right[0].split()) == 1 and re.fullmatch(r"\s+-?[0-9]+\s*", right[0]):
        return [Finding("extra-output", {}, variant="blank")]
    is_numbers = all(re.fullmatch(r"[-0-9\s]+", output) for output in right)
    return [Finding("extra-output", {"got": _quoted(right[0])}, variant="numbers" * is_numbers)]


def _ways_to_give_up(trips: Said) -> set[int | None]:
    """What it prints in place of -1: nothing, a word, or a number that is no count of presses."""
    lost = [x for case, x in trips.items() if answer(case) == NO_ROUTE]
    odd = Counter(x for x in lost if x != NO_ROUTE and (x is None or not 0 < x < 30))
    return set(odd) if 2 * odd.total() > len(lost) else set()


def _of_known_mistakes(
    judge: Judge, trips: Said, place: int, giving_up: set[int | None]
) -> Checking[list[Finding]]:
    """The fewest mistakes that give every answer, here and on more cases chosen to refute them."""
    wrong = [case for case, number in trips.items() if number != answer(case)]
    if not wrong or len(trips) < _ENOUGH:
        return []

    def explains(model: Model, said: Said) -> bool:
        return all(model.answer(case) == number for case, number in said.items())

    wrong_first = {case: trips[case] for case in (*wrong[::-1], *trips)}
    for models in (MISTAKES, PAIRS):
        suspects = [model for model in models if explains(model, wrong_first)]
        if suspects:
            exposing = [case for case in rivals() if suspects[0].answer(case) != answer(case)]
            runs = yield from _run_each(judge, [*dict.fromkeys(exposing[:40] + rivals()[:30])])
            more = {x: _number(y.output, place) for x, y in runs.items() if y.ending == "finished"}
            more = {case: NO_ROUTE if x in giving_up else x for case, x in more.items()}
            if names := [model.names for model in suspects if explains(model, more)]:
                return [Finding(x, {}) for x in names[0] if all(x in others for others in names)]
    return []


def _of_wrong_answers(trips: Said) -> list[Finding]:
    """What all the wrong answers have in common."""
    wrong = {case: number for case, number in trips.items() if number != answer(case)}
    if len(wrong) < 2 or None in wrong.values():
        return []
    routes = [case for case in trips if answer(case) > 0]
    for name, has in _TRAITS.items():
        with_it = [case for case in routes if has(case)]
        is_telling = len(routes) - len(with_it) >= 10 and len(with_it) < 2 * len(wrong)
        if is_telling and len(wrong) >= 5 and all(map(has, wrong)):
            return [Finding("only-when", {}, variant=name)]
    pairs = [(number or 0, answer(case)) for case, number in wrong.items()]
    if all(got == NO_ROUTE for got, _ in pairs):
        return [Finding("misses-routes", {})]
    if all(got > right > 0 for got, right in pairs):
        return [Finding("too-many", {})]
    if all(right > 0 and (got == NO_ROUTE or got > right) for got, right in pairs):
        return [Finding("misses-routes", {}, variant="best")]
    if all(0 <= got < right for got, right in pairs):
        return [Finding("too-few", {})]
    if all(got > 0 and (right == NO_ROUTE or got < right) for got, right in pairs):
        return [Finding("false-route", {})]
    return []


def _of_staying(said: Said) -> list[Finding]:
    """When A = B."""
    wrong = {case: x for case, x in said.items() if case.start == case.goal and x != 0}
    if not wrong:
        return []
    if all(case.k[case.start - 1] == 0 and x == 1 for case, x in wrong.items()):
        return [Finding("zero-overwrites", {})]
    got = next(iter(wrong.values()))
    return [_saying("already-there", "" if got is None else str(got))]
