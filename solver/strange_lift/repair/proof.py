"""Prove an edited text: build it as it stands, and run it on the whole suite and on fresh tests."""

from random import Random
from typing import NamedTuple

from ..diagnosis import gather, tracing
from ..diagnosis.evidence import Evidence
from ..judge import families
from ..judge.builder import Builder
from ..judge.form import find_form
from ..judge.suite import tests
from ..judge.task import Task
from ..judge.verdicts import Form, Judge, Test, as_judged, verdict
from ..limits import JUDGE_FLOORS
from ..toolchain.requests import Checking

_FRESH_HEIGHTS = (*range(3, 16), 20, 30, 50)
_FRESH_TALL = 2
_CASES_IN_A_RUN = 20


class Proof(NamedTuple):
    """A text that does not compile has no `judge`. One that fails may name a `failing` test."""

    holds: bool
    builder: Builder
    judge: Judge | None = None
    failing: Test | None = None

    def evidence(self) -> Checking[Evidence]:
        """Of why it fails, to go on from there."""
        if not self.judge:
            return gather.of_source(self.builder)
        if self.failing and self.failing in self.judge.failures:
            return (yield from gather.of_failure(self.builder, self.judge, self.failing))
        return (yield from gather.of_success(self.builder, self.judge))


def prove(task: Task, form: Form | None, tolerated: set[int]) -> Checking[Proof]:
    """A stray index counts against it, but on the `tolerated` lines, which had one before."""
    builder = Builder(task, "repaired")
    if not (yield from builder.build()):
        return Proof(False, builder)
    if not task.form and form != "hdu":  # its faults may have hidden that it reads many cases
        form = (yield from find_form(builder.plain, builder.source)).form
    judge = Judge(builder.plain, task.form or form or "single")
    suite = [*tests(judge.form, task.is_strict), *_fresh_tests(judge.form, task.source)]
    for at, test in enumerate(suite):
        if (yield from judge.fails(test, suite[at:])):
            return Proof(False, builder, judge, test)
    for own in task.own_tests:
        run = yield from judge.program.run(own.input_in(judge.form))
        if verdict(own.cases, as_judged(own.cases, run)) != "accepted":
            return Proof(False, builder, judge, own.cases)
    unsound = yield from _first_unsound(builder, judge, tolerated)
    return Proof(not unsound, builder, judge, unsound)


def _fresh_tests(form: Form, source: str) -> list[Test]:
    """Seeded by the text itself, so no edit can have been chosen for passing them."""
    random = Random(source)
    cases = [family(random, floors) for floors in _FRESH_HEIGHTS for family in families.VARIED[:6]]
    random.shuffle(cases)
    tall = [(families.short_hops(random, JUDGE_FLOORS),) for _ in range(_FRESH_TALL)]
    size = _CASES_IN_A_RUN if form == "hdu" else 1
    return [tuple(cases[at : at + size]) for at in range(0, len(cases), size)] + tall


def _first_unsound(builder: Builder, judge: Judge, tolerated: set[int]) -> Checking[Test | None]:
    """A test on which it is right only by luck."""
    runs = dict(judge.runs)
    is_worth_it = yield from tracing.is_worth_tracing(builder, judge)
    if is_worth_it and (traced := (yield from builder.traced())):
        doubtful = [test for test, run in runs.items() if run.trace.has_doubt]
        sample = [*tracing.sample(), *doubtful[:2], *list(runs)[-len(_FRESH_HEIGHTS) :]]
        traced_runs = yield from tracing.trace_each(traced, sample, judge.form)
        runs |= zip(sample, traced_runs, strict=True)
    return next((test for test, run in runs.items() if not run.trace.is_sound(tolerated)), None)
