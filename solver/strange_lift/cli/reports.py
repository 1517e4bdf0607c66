"""A check's report, for people and for programs."""

from textwrap import indent

from ..check.gaps import LONGEST, SCREENFUL, ends_of, start_of
from ..check.report import Report, Sample
from ..diagnosis.finding import Finding
from ..messages import Message
from ..repair.result import Repair
from ..search import explore
from ..text.writing import case_text
from ..wording import say
from .checking import Result
from .solve import route_text
from .terminal import printable

_MOST_STOPS = 24  # of a route or a ride


def summary(result: Result, file: str | None, wants_repair: bool = False) -> dict[str, object]:
    """What `check --json` prints."""
    report = result.report
    data: dict[str, object] = {"verdict": report.verdict, "format": report.form}
    data["findings"] = [_finding_data(finding) for finding in report.findings]
    if file:
        data["file"] = file
    if failure := report.failure:
        got = (failure.whole_got or failure.got)[:LONGEST]
        data |= {"input": failure.input, "expected": failure.expected, "got": got}
        data["errors"] = failure.errors
    if report.test:
        data["test"] = report.test
    if report.verdict != "accepted":
        data |= {"complaint": report.complaint, "mistake": report.mistake}
    if report.line:
        data["line"] = report.line
    if wants_repair:
        data["repair"] = _repair_data(result.repair)
    return data


def _finding_data(finding: Finding) -> dict[str, object]:
    variant = {"variant": finding.variant} if finding.variant else {}
    advice = {"advice": finding.advice.code.removeprefix("advice.")} if finding.advice else {}
    return {"code": finding.code, **variant, **advice, **finding.sentence.values}


def _repair_data(repair: Repair | None) -> dict[str, object] | None:
    if not repair or not repair.source:
        return None
    return {"lines": repair.lines, "source": repair.source}


def words_of(message: Message) -> str:
    return printable(say(message.code, **message.values))


def in_words(result: Result, is_command: bool) -> str:
    """The findings and the repair are about the failure, so no other input comes between them."""
    report = result.report
    parts = ["\n".join(map(words_of, [report.heading, *report.about]))]
    if len(report.own_runs) > 1:
        parts.append("\n".join(map(_own_row, report.own_runs)))
    elif report.own_runs and report.own_runs[0] != report.failure:
        parts += _sample_blocks(report.own_runs[0])
    if report.failure:
        parts += _sample_blocks(report.failure)
    if report.complaint and not (is_command and report.failure and report.failure.errors):
        parts.append(_block(say("check.complaint"), ends_of(report.complaint)))
    parts += _finding_blocks(report)
    if is_command and any(finding.code == "no-output" for finding in report.findings):
        parts.append(say("cli.give-source"))
    if report.passed and report.own_runs:
        parts.append(say("cli.suite"))
    if result.repair:
        parts += repair_blocks(result.repair)
    return "\n\n".join(parts + _building_blocks(report))


def _finding_blocks(report: Report) -> list[str]:
    """A cause leads, and the rest is indented under it."""
    sentences = [_with_line(finding) for finding in report.findings]
    sentences += [say("check.warning", words=_with_line(one)) for one in report.warnings]
    if not report.cause or len(sentences) == 1:
        return sentences
    cause, *others = sentences
    return [cause, _block(say("check.also-seen", count=len(others)), "\n".join(others))]


def repair_blocks(repair: Repair) -> list[str]:
    reasons = [words_of(reason) for reason in repair.reasons]
    if not repair.source:
        return [*reasons, say("cli.start-again")]
    diff = "\n".join(f"{line.sign}{line.number or '':>4} | {line.text}" for line in repair.diff)
    return [f"{say('repair.heading')}:\n{printable(diff)}", " ".join(reasons)]


def _with_line(finding: Finding) -> str:
    """Some sentences do not name their line."""
    sentence = words_of(finding.sentence)
    if finding.advice:
        sentence += f" {words_of(finding.advice)}"
    if not finding.line or f" {finding.line}" in sentence:
        return sentence
    return f"{say('check.line', line=finding.line)}: {sentence}"


def _own_row(sample: Sample) -> str:
    name = printable(str(sample.heading.values["name"]))
    return f"    {name}: {say(f'verdict.{sample.verdict}')}"


def _sample_blocks(sample: Sample) -> list[str]:
    got = sample.got if sample.whole_got else start_of(sample.got, SCREENFUL)
    blocks = [
        _block(words_of(sample.heading), ends_of(sample.input)),
        _block(say("check.expected"), ends_of(sample.expected)),
        _block(say("check.got"), got.rstrip() or say("check.nothing")),
    ]
    if sample.errors.strip():
        blocks.append(_block(say("check.errors"), sample.errors))
    return blocks


def _building_blocks(report: Report) -> list[str]:
    building = report.building
    if not building:
        return []
    blocks = []
    if report.is_lower:
        blocks.append(_block(say("cli.lower"), case_text(building)))
    route = explore(building)[1]
    way = _stops(route_text(route), " -> ") if route else say("answer.no-route")
    blocks.append(_block(say("check.right-route"), way))
    if report.ride:
        blocks.append(_block(say("ride"), _stops(", ".join(map(str, report.ride.floors)), ", ")))
    return blocks


def _stops(text: str, joint: str) -> str:
    stops = text.split(joint)
    return text if len(stops) <= _MOST_STOPS else joint.join([*stops[:_MOST_STOPS], "…"])


def _block(heading: str, text: str) -> str:
    return f"{heading}:\n{indent(printable(text.rstrip()), '    ')}"
