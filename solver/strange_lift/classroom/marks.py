"""A row's mark, and the class's tally."""

from collections import defaultdict
from typing import Literal, NamedTuple

from ..check.report import Report
from ..judge.score import NO_MARKS, Score
from ..judge.verdicts import Verdict
from ..messages import Message
from ..puzzle import Puzzle
from .roll import EMPTY_SOURCE, NO_SOURCE

RowVerdict = Verdict | Literal["no-program", "not-checked"]
Tone = Literal["passed", "doubtful", "failed", "plain"]

WAITING = "class.waiting"
_WE_LACK_A_FILE = ("missing-module", "own-header")  # findings
_PART = Message("class.part", {})
_TONES_IN_TALLY = ("passed", "doubtful", "failed", "plain")


class Mark(NamedTuple):
    """`heading` and `label` are the codes of its verdict's words, and of its main finding's."""

    verdict: RowVerdict
    heading: str
    tone: Tone
    score: Score | None
    reason: list[Message]  # a few words, for the table
    details: list[Message]
    finding: str = ""
    label: str = ""
    line: int = 0
    complaint: str = ""
    building: Puzzle | None = None  # one that it gets wrong
    search: str = ""  # the one in Watch that makes its mistake
    is_early: bool = False  # its reason is still to be found


class Count(NamedTuple):
    """`example` is the place of the row that has the lowest building."""

    label: str
    tone: Tone
    students: int
    example: int | None


class Tally(NamedTuple):
    accepted: int
    students: int
    counts: list[Count]


def mark_of(report: Report) -> Mark:
    for finding in report.findings:
        if finding.code in _WE_LACK_A_FILE:
            name = finding.sentence.values.get("name")
            reason = Message("class.needs", {"name": name}) if name else finding.sentence
            return mark_without_run(finding.sentence)._replace(reason=[reason])
    tone: Tone = "failed"
    if report.passed:
        tone = "passed" if report.passed == "clean" else "doubtful"
    details = [
        one for finding in report.findings for one in (finding.sentence, finding.advice) if one
    ]
    mark = Mark(report.verdict, report.heading.code, tone, report.score, [], details)
    mark = mark._replace(line=report.line, complaint=report.complaint)
    if report.failure:
        mark = mark._replace(building=report.building)
    main = report.findings[0] if report.passed and report.findings else report.cause
    if main:
        mark = mark._replace(finding=main.code, label=main.label, line=main.line or report.line)
        mark = mark._replace(search=main.search, reason=[Message(main.label, {})])
    if mark.line:
        mark = mark._replace(reason=[*mark.reason, Message("check.line", {"line": mark.line})])
    return mark


def early_mark(verdict: Verdict, score: Score | None) -> Mark | None:
    """Of a program that has failed. A crash on every test may be for something that we lack, so
    its 0 waits for its reason."""
    if not score or verdict == "accepted" or (verdict == "runtime-error" and not score.points):
        return None
    return Mark(verdict, f"verdict.{verdict}", "failed", score, [], [], is_early=True)


def mark_without_run(why: Message) -> Mark:
    """Work that we cannot open or run may be right, so it gets no score."""
    if why in (NO_SOURCE, EMPTY_SOURCE):
        return Mark("no-program", "verdict.no-program", "plain", NO_MARKS, [why], [why])
    return Mark("not-checked", "verdict.not-checked", "plain", None, [why], [why])


def settled(marks: list[Mark]) -> list[Mark]:
    """One student's. Where their program is in several files, none of those has earned its 0."""
    if len(marks) == 1 or not any(map(_needs_another_file, marks)):
        return marks
    return [mark_without_run(_PART) if _is_zero(mark) else mark for mark in marks]


def _needs_another_file(mark: Mark) -> bool:
    is_unlinked = mark.finding == "no-body" or mark.complaint.startswith("ImportError")
    return mark.verdict == "not-checked" or is_unlinked


def _is_zero(mark: Mark) -> bool:
    return mark.score is not None and mark.score.points == 0


def places_by_student(students: list[str]) -> list[list[int]]:
    places = defaultdict(list)
    for at, student in enumerate(students):
        places[student].append(at)
    return [*places.values()]


def tally(students: list[str], marks: list[Mark | None]) -> Tally:
    """Each student once, by their best row: the accepted, the commonest mistakes, and the rest."""
    counted: dict[tuple[str, Tone], list[int]] = defaultdict(list)
    for places in places_by_student(students):
        best = max(places, key=lambda at: _merit(marks[at]))
        counted[_counted_as(marks[best])].append(best)
    floors = {at: len(mark.building.k) for at, mark in enumerate(marks) if mark and mark.building}
    counts = []
    for (label, tone), places in counted.items():
        example = min((at for at in places if at in floors), key=floors.__getitem__, default=None)
        counts.append(Count(label, tone, len(places), example))
    counts.sort(key=lambda one: (_TONES_IN_TALLY.index(one.tone), -one.students, one.label))
    accepted = sum(one.students for one in counts if one.tone in ("passed", "doubtful"))
    return Tally(accepted, len(set(students)), counts)


def _merit(mark: Mark | None) -> tuple[int, int]:
    """A row that waits, or that is not checked, may yet be right."""
    if not mark or not mark.score:
        return 2, 0
    return {"passed": 4, "doubtful": 3, "failed": 1, "plain": 0}[mark.tone], mark.score.points


def _counted_as(mark: Mark | None) -> tuple[str, Tone]:
    if not mark:
        return WAITING, "plain"
    if mark.tone == "failed" and mark.label:
        return mark.label, mark.tone
    return mark.heading, mark.tone
