"""From evidence to the report: all that the page and the command would otherwise each work out."""

from collections.abc import Collection

from ..diagnosis.evidence import Evidence
from ..diagnosis.finding import Finding, finding
from ..diagnosis.ride import for_showing
from ..diagnosis.rules import diagnose
from ..judge.endings import Fault, Run
from ..judge.mistakes import MISTAKE_NAMES
from ..judge.own_tests import OwnTest
from ..judge.verdicts import Form, Test, expected_text, input_text, verdict
from ..limits import JUDGE_FLOORS, TIME_LIMIT
from ..messages import Message
from ..toolchain import compiler
from .gaps import SCREENFUL, ends_of, start_of
from .report import Pass, Report, Sample

# What `check --json` may give as the `mistake`.
_MISTAKES = {*MISTAKE_NAMES, "no-visited", "zero-overwrites", "already-there"}
_MISTAKES |= {"no-minus-one", "constant"}
_JUDGES_WORDS: dict[Fault | None, str] = {
    "bad-memory": "(Segmentation fault)",
    "null-pointer": "(Segmentation fault)",
    "divides-by-zero": "(Floating point exception)",
}
_WARNINGS = ("scanf", "assignment", "chain", "empty-body", "unset", "no-return")
_MOST_WARNINGS = 5


def refusal_report(evidence: Evidence) -> Report:
    """On a source that does not compile."""
    findings = diagnose(evidence)
    error = evidence.first_error()
    return Report(
        "compile-error",
        Message("verdict.compile-error", {}),
        evidence.task.form,
        findings,
        about=[],
        notes=[],
        warnings=[],
        own_runs=[],
        cause=_cause(findings),
        complaint=""
        if evidence.built.is_too_big
        else compiler.complaint(evidence.built.compiler_output),
        line=(error and error.line) or _first_line(findings),
    )


def run_report(evidence: Evidence, form: Form, own_runs: list[Run]) -> Report:
    findings = diagnose(evidence)
    own_tests = evidence.task.own_tests
    samples = [_own_sample(own, run, form) for own, run in zip(own_tests, own_runs, strict=True)]
    report = Report(
        "accepted",
        Message("verdict.accepted", {}),
        form,
        findings,
        about=_about(evidence, form, own_runs),
        notes=[note for own in own_tests for note in own.notes],
        warnings=[],
        own_runs=samples,
        line=_first_line(findings),
    )
    report = _with_failure(report, evidence) if evidence.test else _with_pass(report)
    return _with_building(report, evidence)


def led_by(report: Report, cured: Collection[str]) -> Report:
    """A repair knows the cause best: it is the first finding that its edits have `cured`."""
    causes = (one for one in report.findings if one.code in cured and not one.is_habit)
    cause = next(causes, None)
    if not cause:
        return report
    others = [one for one in report.findings if one != cause]
    return report._replace(cause=cause, findings=[cause, *others])


def _cause(findings: list[Finding]) -> Finding | None:
    return findings[0] if findings and not findings[0].is_habit else None


def _with_pass(report: Report) -> Report:
    passed: Pass
    if any(not finding.is_habit for finding in report.findings):
        passed = "lucky"
    elif report.findings:
        passed = "habit"
    elif report.own_runs:
        passed = "own-tests"
    else:
        return report._replace(passed="clean")
    return report._replace(passed=passed, heading=Message(f"verdict.accepted.{passed}", {}))


def _first_line(findings: list[Finding]) -> int:
    return next((finding.line for finding in findings if finding.line), 0)


def _about(evidence: Evidence, form: Form, own_runs: list[Run]) -> list[Message]:
    """The ending is that of the run whose verdict is in the heading."""
    about = []
    owns = zip(evidence.task.own_tests, own_runs, strict=True)
    failing = [run for own, run in owns if verdict(own.cases, run) != "accepted"]
    ending = failing[0].ending if failing else evidence.run.ending
    if own_runs:
        passed = len(own_runs) - len(failing)
        about.append(Message("own.passed", {"passed": passed, "count": len(own_runs)}))
    elif not evidence.test:
        about.append(Message("check.passed", {"cases": sum(map(len, evidence.runs))}))
    if ending == "timed-out" and evidence.task.toolchain.counts_steps:
        about.append(Message("check.ending.steps", {}))
    elif ending not in ("finished", "crashed"):
        seconds = f"{evidence.task.seconds or TIME_LIMIT:g}"
        about.append(Message(f"check.ending.{ending}", {"seconds": seconds}))
    if not own_runs:
        about.append(Message(f"check.form-was.{form}", {}))
    if evidence.task.files:
        about.append(Message("check.files-were", {"name": evidence.task.files}))
    return about


def _with_failure(report: Report, evidence: Evidence) -> Report:
    test, run = evidence.test, evidence.run
    owns = zip(evidence.task.own_tests, report.own_runs, strict=True)
    own, own_sample = next((pair for pair in owns if pair[1].verdict != "accepted"), (None, None))
    is_whole = evidence.has_run_away() and not evidence.is_low()
    heading = Message("check.whole-input" if is_whole else "check.input", {})
    failure = _sample(heading, test, input_text(test, evidence.form), run)
    if own_sample:
        is_unshrunk = own_sample.input.split() == failure.input.split()
        if is_unshrunk or evidence.fails_only_as_given:
            failure = own_sample
    failed = (own_sample or failure).verdict
    return report._replace(
        verdict=failed,
        heading=Message(f"verdict.{failed}", {}),
        cause=_cause(report.findings),
        warnings=_warnings(evidence, report.findings),
        failure=failure,
        test=own.name if own else "",
        complaint=_complaint(evidence),
        mistake=next((one.code for one in report.findings if one.code in _MISTAKES), None),
    )


def _with_building(report: Report, evidence: Evidence) -> Report:
    """That of the ride if there is one, or of the failure, or of the user's only test."""
    own_tests = evidence.task.own_tests
    if ride := evidence.ride:
        shown = for_showing(ride, evidence.runs[(ride.puzzle,)])
        is_lower = bool(evidence.test) and evidence.test != (ride.puzzle,)
        return report._replace(building=ride.puzzle, is_lower=is_lower, ride=shown)
    cases = evidence.test or (own_tests[0].cases[:1] if len(own_tests) == 1 else ())
    if cases and len(cases[-1].k) <= JUDGE_FLOORS:
        return report._replace(building=cases[-1])
    return report


def _complaint(evidence: Evidence) -> str:
    """Of C or C++, in a judge's words, never in those of a browser's engine."""
    run = evidence.run
    if evidence.source.language == "python" and run.complaint and run.line:
        return run.complaint
    if run.ending != "crashed":
        return ""
    cause = run.complaint or f"exit status {run.status}"
    if not evidence.source.text:  # we cannot tell a command's last words from its other errors
        return f"{ends_of(run.errors)}({cause})"
    if run.fault == "exit-status":
        return f"({cause})"
    return _JUDGES_WORDS.get(run.fault, "")


def _warnings(evidence: Evidence, findings: list[Finding]) -> list[Finding]:
    """Those that nearly always point to a mistake, on lines of which nothing else is said."""
    taken = {finding.line for finding in findings}
    remarks = (one for one in evidence.remarks if one.kind in _WARNINGS and one.line not in taken)
    by_line = {remark.line: finding("warning", remark.kind, remark.line) for remark in remarks}
    return list(by_line.values())[:_MOST_WARNINGS]


def _own_sample(own: OwnTest, run: Run, form: Form) -> Sample:
    heading = Message("own.input", {"name": own.name})
    text = own.input_in(form).encode("latin-1").decode(errors="replace")
    return _sample(heading, own.cases, text, run)


def _sample(heading: Message, test: Test, text: str, run: Run) -> Sample:
    """How far a stopped run came depends on the machine, so only its start is given."""
    sample = Sample(heading, verdict(test, run), text, expected_text(test), "", "")
    if run.has_run_away():
        return sample._replace(got=start_of(run.output), errors=start_of(run.errors, SCREENFUL))
    got, errors = ends_of(run.output), ends_of(run.errors)
    return sample._replace(
        got=got,
        errors=errors,
        whole_got="" if got == run.output else run.output,
        whole_errors="" if errors == run.errors else run.errors,
    )
