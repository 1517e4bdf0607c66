"""A row's mark, and the class's tally."""

from collections import defaultdict
from typing import Literal, NamedTuple

from ..check.report import Report
from ..judge.verdicts import Verdict
from ..messages import Message
from ..puzzle import Puzzle

Outcome = Verdict | Literal["no-program", "not-checked"]

# Findings that a teacher would call by one name.
_SAME_AS = {
    "circles": "no-visited",
    "k-from-below": "k-shifted",
    "no-route-answer": "no-minus-one",
    "unset-name": "unknown-name",
    "zero-overwrites": "already-there",
}
_ACCEPTED = "verdict.accepted"
_NO_MISTAKES = ("verdict.no-program", "verdict.not-checked")


class Mark(NamedTuple):
    """`label` is the code of its first finding's name. `building` is one that it gets wrong."""

    verdict: Outcome
    score: int | None
    details: list[Message]
    label: str = ""
    line: int = 0
    complaint: str = ""
    building: Puzzle | None = None


class Standing(NamedTuple):
    """What the tally needs of a row. `floors` is 0 if it has no building."""

    student: str
    verdict: Outcome
    score: int | None
    label: str
    floors: int


class Count(NamedTuple):
    """`example` is the place of the row that has the lowest building."""

    label: str
    students: int
    example: int | None


def mark_of(report: Report) -> Mark:
    details = [finding.sentence for finding in report.findings]
    building = report.building if report.failure else None
    mark = Mark(report.verdict, report.score, details, "", report.line, report.complaint, building)
    if not report.findings:
        return mark
    first = report.findings[0]
    label = f"label.{_SAME_AS.get(first.code, first.code)}"
    return mark._replace(label=label, line=first.line or report.line)


def no_program(why: str) -> Mark:
    return Mark("no-program", 0, [Message(why, {})])


def not_checked(why: Message) -> Mark:
    """The program may be right, so it gets no score."""
    return Mark("not-checked", None, [why])


def standing(student: str, mark: Mark) -> Standing:
    floors = len(mark.building.k) if mark.building else 0
    return Standing(student, mark.verdict, mark.score, mark.label, floors)


def tally(standings: list[Standing]) -> list[Count]:
    """Each student once, by their best row: the accepted, the commonest mistakes, and the rest."""
    rows_of = defaultdict(list)
    for at, row in enumerate(standings):
        rows_of[row.student].append(at)
    counted = defaultdict(list)
    for places in rows_of.values():
        best = max(places, key=lambda at: _merit(standings[at]))
        counted[_counted_as(standings[best])].append(best)
    counts = []
    for label, places in counted.items():
        drawn = [at for at in places if standings[at].floors]
        example = min(drawn, key=lambda at: standings[at].floors, default=None)
        counts.append(Count(label, len(places), example))
    return sorted(counts, key=_place_in_tally)


def _merit(row: Standing) -> tuple[bool, bool, bool, int]:
    """A row that is not checked may yet be right."""
    is_right = row.verdict == "accepted"
    return is_right, row.verdict == "not-checked", row.verdict != "no-program", row.score or 0


def _counted_as(row: Standing) -> str:
    if row.label and row.verdict != "accepted":
        return row.label
    return f"verdict.{row.verdict}"


def _place_in_tally(count: Count) -> tuple[bool, bool, int, str]:
    return count.label != _ACCEPTED, count.label in _NO_MISTAKES, -count.students, count.label
