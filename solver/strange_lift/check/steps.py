"""The whole check: build the program, find its form, test it, and explain a failure."""

from typing import Literal

from ..diagnosis import gather
from ..diagnosis.evidence import Evidence
from ..judge.builder import Builder
from ..judge.endings import Run
from ..judge.form import Reading, find_form
from ..judge.own_tests import OwnTest
from ..judge.program import run_all
from ..judge.score import NO_MARKS, Score, own_score, pack_score
from ..judge.suite import tests
from ..judge.task import Task
from ..judge.verdicts import Judge, Test, Verdict, as_judged, verdict
from ..toolchain.requests import Checking
from .report import Report
from .reporting import refusal_report, run_report

Stage = Literal["compile", "probe", "test", "explain"]


class Check:
    """Drive `steps()` to its end for the report. `stage` and `fraction` show progress."""

    def __init__(self, task: Task) -> None:
        self.task = task
        self.builder = Builder(task, "plain")
        self.evidence = gather.of_source(self.builder)  # kept for the repair
        self.stage: Stage = "compile"
        self.fraction = 0.0
        # Known before a failure is explained. The smallest failure may have another verdict.
        self.first_verdict: Verdict = "accepted"
        self.score: Score | None = None  # if the task wants one

    def steps(self) -> Checking[Report]:
        if not (yield from self.builder.build()):
            self.evidence = gather.of_source(self.builder)
            self.task.toolchain.refuse_compile_error(self.evidence.source, self.evidence.built)
            score = NO_MARKS if self.task.wants_score else None
            return refusal_report(self.evidence)._replace(score=score)
        reading = yield from self._find_form()
        judge = Judge(self.builder.plain, reading.form)
        self.stage = "test"
        own_runs = yield from self._run_own_tests(judge)
        if own_runs:
            evidence = yield from self._judge_own_runs(judge, own_runs)
        else:
            evidence = yield from self._judge_suite(judge)
        if evidence.has_crashed():
            self.task.toolchain.refuse_crash(self.builder.source, evidence.run.errors)
        form = reading.form
        if self.task.form == "hdu" and evidence.test and evidence.run.ending != "timed-out":
            reading = yield from find_form(self.builder.plain, self.builder.source)
        self.evidence = evidence._replace(ignores_closing_zero=reading.ignores_closing_zero)
        return run_report(self.evidence, form, own_runs)._replace(score=self.score)

    def _find_form(self) -> Checking[Reading]:
        self.stage = "probe"
        if self.task.form:
            return Reading(self.task.form)
        return (yield from find_form(self.builder.plain, self.builder.source))

    def _judge_suite(self, judge: Judge) -> Checking[Evidence]:
        if self.task.wants_score:
            self.score = yield from pack_score(judge)
        suite = tests(judge.form, self.task.is_strict)
        for at, test in enumerate(suite):
            self.fraction = at / len(suite)
            if (yield from judge.fails(test, suite[at:])):
                self.first_verdict = verdict(test, judge.runs[test])
                return (yield from self._explain(judge, test))
        return (yield from gather.of_success(self.builder, judge))

    def _explain(self, judge: Judge, failing: Test) -> Checking[Evidence]:
        self.stage, self.fraction = "explain", 0
        return (yield from gather.of_failure(self.builder, judge, failing))

    def _run_own_tests(self, judge: Judge) -> Checking[list[Run]]:
        own_tests = self.task.own_tests
        requests = [judge.program.request(own.input_in(judge.form)) for own in own_tests]
        runs = yield from run_all(requests)
        return [as_judged(own.cases, run) for own, run in zip(own_tests, runs, strict=True)]

    def _judge_own_runs(self, judge: Judge, runs: list[Run]) -> Checking[Evidence]:
        owns = [*zip(self.task.own_tests, runs, strict=True)]
        if self.task.wants_score:
            self.score = own_score([verdict(own.cases, run) for own, run in owns])
        for own, run in owns:
            self.first_verdict = verdict(own.cases, run)
            if self.first_verdict != "accepted":
                return (yield from self._explain_own(judge, own, run))
        judge.runs.update(zip((own.cases for own in self.task.own_tests), runs, strict=True))
        return (yield from gather.of_success(self.builder, judge))

    def _explain_own(self, judge: Judge, own: OwnTest, run: Run) -> Checking[Evidence]:
        """Its cases are shrunk as we write them. If the program passes those, blame the writing."""
        if len(own.cases) > 1:
            judge = Judge(judge.program, "hdu")
        if (yield from judge.fails(own.cases)):
            return (yield from self._explain(judge, own.cases))
        return (yield from gather.of_writing(self.builder, judge, own, run))
