"""Prove an edited text: build it as it stands, and run it on the whole suite and on fresh tests."""

from random import Random
from typing import NamedTuple

from ...limits import JUDGE_FLOORS
from .. import families
from ..building import Workshop
from ..diagnosis import gather, watching
from ..diagnosis.evidence import Evidence
from ..endings import RUNAWAY
from ..form import find_form
from ..judge import Form, Judge, Test, as_judged, verdict
from ..runs import Checking
from ..shrink import Shrinker
from ..suite import tests
from ..task import Task

_FRESH_HEIGHTS = (*range(3, 16), 20, 30, 50)
_FRESH_TALL = 2
_CASES_IN_A_RUN = 20


class Proof(NamedTuple):
    """A text that does not compile has no `judge`. One that fails may name a `failing` test."""

    holds: bool
    workshop: Workshop
    judge: Judge | None = None
    failing: Test | None = None

    def evidence(self) -> Checking[Evidence | None]:
        """Of why it fails, to go on from there."""
        if not self.judge:
            return gather.of_source(self.workshop)
        if self.failing and self.failing in self.judge.failures:
            return (yield from gather.of_failure(self.workshop, self.judge, self.failing))
        return None

    def smallest_failing(self) -> Checking[Test | None]:
        judge, test = self.judge, self.failing
        if not judge or not test or test not in judge.failures:
            return test
        judge.hurry()
        shrinker = Shrinker(judge, test)
        is_slow = judge.runs[test].ending in RUNAWAY
        return (yield from shrinker.fewer_cases() if is_slow else shrinker.shrink())


def prove(task: Task, form: Form | None, tolerated: set[int]) -> Checking[Proof]:
    """A stray index counts against it, but on the `tolerated` lines, which had one before."""
    workshop = Workshop(task, "repaired")
    if not (yield from workshop.build()):
        return Proof(False, workshop)
    if not task.form and form != "hdu":  # its faults may have hidden that it reads many cases
        form = (yield from find_form(workshop.plain, workshop.source)).form
    judge = Judge(workshop.plain, task.form or form or "single")
    suite = [*tests(judge.form, task.is_strict), *_fresh_tests(judge.form, task.source)]
    for at, test in enumerate(suite):
        if (yield from judge.fails(test, suite[at:])):
            return Proof(False, workshop, judge, test)
    for own in task.own_tests:
        run = yield from judge.program.run(own.input_in(judge.form), 1)
        if verdict(own.cases, as_judged(own.cases, run)) != "accepted":
            return Proof(False, workshop, judge, own.cases)
    unsound = yield from _first_unsound(workshop, judge, tolerated)
    return Proof(not unsound, workshop, judge, unsound)


def _fresh_tests(form: Form, source: str) -> list[Test]:
    """Seeded by the text itself, so no edit can have been chosen for passing them."""
    random = Random(source)
    cases = [family(random, floors) for floors in _FRESH_HEIGHTS for family in families.VARIED[:6]]
    random.shuffle(cases)
    tall = [(families.short_hops(random, JUDGE_FLOORS),) for _ in range(_FRESH_TALL)]
    size = _CASES_IN_A_RUN if form == "hdu" else 1
    return [tuple(cases[at : at + size]) for at in range(0, len(cases), size)] + tall


def _first_unsound(workshop: Workshop, judge: Judge, tolerated: set[int]) -> Checking[Test | None]:
    """A test on which it is right only by luck."""
    runs = dict(judge.runs)
    if watching.is_worth_watching(workshop, judge) and (watched := (yield from workshop.watched())):
        doubtful = [test for test, run in runs.items() if run.sights.has_doubt]
        sample = [*watching.sample(), *doubtful[:2], *list(runs)[-len(_FRESH_HEIGHTS) :]]
        watched_runs = yield from watching.watch_each(watched, sample, judge.form)
        runs |= zip(sample, watched_runs, strict=True)
    return next((test for test, run in runs.items() if not run.sights.is_sound(tolerated)), None)
