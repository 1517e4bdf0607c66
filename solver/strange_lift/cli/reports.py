"""A check's report, for people and for programs."""

from collections import Counter
from pathlib import Path
from textwrap import indent

from ..checker.report import Finding, Report
from ..search import explore
from ..wording import say
from .solve import route_text


def summary(report: Report, file: Path | None = None) -> dict[str, object]:
    """What `check --json` prints."""
    findings = [{"code": finding.code, **finding.values} for finding in report.findings]
    data: dict[str, object] = {"verdict": report.verdict, "format": report.form}
    data |= {"findings": findings} | ({"file": str(file)} if file else {})
    if failure := report.failure:
        data |= {"input": failure.input, "expected": failure.expected, "got": failure.got}
    if report.verdict != "accepted":
        data |= {"complaint": report.complaint, "mistake": report.mistake}
    return data | ({"line": report.line} if report.line else {})


def sentence(finding: Finding) -> str:
    return say(f"finding.{finding.code}.{finding.variant}".removesuffix("."), **finding.values)


def in_words(report: Report, seconds: float, is_command: bool) -> str:
    parts = [say(f"verdict.{report.verdict}")]
    if report.verdict != "compile-error":
        parts.append(say(f"check.form-was.{report.form}"))
    if report.verdict == "accepted":
        parts.append(say("check.passed", cases=report.cases))
    where = say("check.at-line", line=report.line) if report.line and report.failure else ""
    blocks = {"check.complaint": report.complaint and where + report.complaint}
    if failure := report.failure:
        if failure.ending not in ("finished", "crashed"):
            parts.append(say(f"check.ending.{failure.ending}", seconds=f"{seconds:g}"))
        route = explore(failure.case)[1]
        blocks = {
            "check.input": failure.input,
            "check.expected": failure.expected,
            "check.got": failure.got.rstrip() or say("check.nothing"),
            **blocks,
            "check.right-route": route_text(route) if route else say("answer.no-route"),
        }
    for heading, text in blocks.items():
        if text:
            parts.append(f"\n{say(heading)}:\n{indent(_printable(text.rstrip()), '    ')}")
    parts += ["\n" + _printable(sentence(finding)) for finding in report.findings]
    if is_command and any(finding.code == "no-output" for finding in report.findings):
        parts.append("\n" + say("cli.give-source"))
    return "\n".join(parts)


def row(file: Path, width: int, report: Report) -> str:
    """A line of the class's table."""
    main = say(f"label.{report.findings[0].code}") if report.findings else ""
    name = _printable(str(file)).replace("\n", " ")
    return f"{name:{width}}  {say(f'verdict.{report.verdict}'):19}  {main}".rstrip()


def tally(reports: list[Report], count: int) -> str:
    passed = sum(report.verdict == "accepted" for report in reports)
    codes = Counter(report.findings[0].code for report in reports if report.findings)
    commonest = (f"{times:3}  {say(f'label.{code}')}" for code, times in codes.most_common(5))
    return "\n".join([say("class.passed", passed=passed, count=count), *commonest])


def _printable(text: str) -> str:
    return "".join(c if c.isprintable() or c in "\n\t" else " " for c in text)
