"""The whole check: find the program's form, test it, and shrink and explain a failure."""

from .findings import of_any_program, of_failure, of_several_cases
from .form import find_form
from .judge import Checking, Form, Judge, Test, expected_text, input_text, verdict
from .mistakes import NAMES
from .report import Failure, Report
from .ride import take_ride
from .scale import of_height, of_size_alone, work_explodes
from .shrink import Shrinker, size
from .suite import LOW, tests
from .survey import survey

SHOWN_OUTPUT = 2_000  # characters


class Check:
    """Drive `steps()` to its end for the report. `stage`, `done` and `total` show progress."""

    def __init__(self, form: Form | None, strict: bool, can_ride: bool = False) -> None:
        self._form = form
        self._strict = strict
        self._can_ride = can_ride
        self.stage, self.done, self.total = "probe", 0, 0

    def steps(self) -> Checking[Report]:
        form, findings = (self._form, []) if self._form else (yield from find_form())
        judge = Judge(form)
        suite = tests(form, self._strict)
        self.stage, self.total = "test", len(suite)
        for self.done, test in enumerate(suite):
            if (yield from judge.fails(test, suite[self.done :])):
                self.stage, self.total = "explain", 0
                report = yield from self._explain(judge, test)
                break
        else:
            report = Report("accepted", form, [], sum(map(len, suite)))
        return report._replace(findings=[*report.findings, *of_any_program(judge), *findings])

    def _explain(self, judge: Judge, failing: Test) -> Checking[Report]:
        judge.hurry()
        findings = yield from survey(judge)
        fewest = smallest = yield from Shrinker(judge, min(judge.failures, key=size)).fewer_cases()
        if len(fewest) == 1 and len(fewest[0].k) > LOW:
            findings += (yield from work_explodes(judge, fewest[0])) or (
                yield from of_height(judge)
            )
        # What explodes is kept whole: a little lower, and a quicker machine would pass it.
        if not any(finding.code == "repeats-work" for finding in findings):
            smallest = yield from Shrinker(judge, min(judge.failures, key=size)).shrink()
        for test in dict.fromkeys((smallest, fewest, failing)):
            if (yield from judge.confirms(test)):
                break
        run = judge.runs[test]
        findings += (yield from of_several_cases(judge, test)) + of_failure(test, run)
        findings = findings or of_size_alone(judge, test)
        ride = None
        if self._can_ride and len(test) == 1:
            ride, findings = yield from take_ride(judge, test[0], findings)
        texts = input_text(test, judge.form), expected_text(test), run.output[:SHOWN_OUTPUT]
        return Report(
            verdict(test, run),
            judge.form,
            findings,
            sum(map(len, judge.runs)),
            Failure(test[-1], *texts, run.ending, ride),
            run.complaint,
            run.line,
            next((finding.code for finding in findings if finding.code in NAMES), None),
        )
