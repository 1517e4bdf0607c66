"""The class as a CSV that Excel opens as it is."""

import csv
import io
import re
from typing import NamedTuple

from ..messages import Message
from .alike import groups
from .marks import WAITING, Mark
from .roll import Row

_HEADINGS = ("student", "file", "score", "verdict", "finding", "line", "alike", "details")
_MOST_NAMED = 10  # students with the same program

_CONTROLS = re.compile("[\0-\b\v-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
_FORMULA = re.compile(r"\s*[-=+@]|\t")
_SAFE_NUMBER = re.compile(r"0|[1-9][0-9]{0,10}|[0-9]+(, [0-9]+)+")
_MONTH = "(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}"
_NUMBER_OR_DATE = re.compile(
    rf"(?i)[($¥.]?\d[-\d\s.,:/%)年月日]*(e[-+]?\d+)?|{_MONTH}[- ]?\d+|\d+[- ]?{_MONTH}|true|false"
)


class Cell(NamedTuple):
    """Sentences for the reader's language, or else a text."""

    sentences: list[Message]
    text: str = ""


def alike_rows(rows: list[Row]) -> list[list[int]]:
    likenesses = [row.program.likeness if row.program else "" for row in rows]
    return groups([row.student.as_gbk for row in rows], likenesses)


def alike_students(rows: list[Row], is_gbk: bool) -> list[list[str]]:
    """For each row, the other students who have the same program but for layout."""
    alike: list[list[str]] = [[] for _ in rows]
    for group in alike_rows(rows):
        students = dict.fromkeys(rows[at].student for at in group)
        for at in group:
            alike[at] = [other.read(is_gbk) for other in students if other != rows[at].student]
    return alike


def cells(rows: list[Row], marks: list[Mark | None], is_gbk: bool) -> list[list[Cell]]:
    """The headings, and then the rows in the order that they are given."""
    lines = [[_said(f"class.{heading}") for heading in _HEADINGS]]
    for row, mark, alike in zip(rows, marks, alike_students(rows, is_gbk), strict=True):
        if len(alike) > _MOST_NAMED:
            alike[_MOST_NAMED:] = ["…"]
        line = dict.fromkeys(_HEADINGS, Cell([]))
        line["student"] = Cell([], row.student.read(is_gbk))
        line["file"] = Cell([], row.file.read(is_gbk))
        line["alike"] = Cell([], ", ".join(alike))
        line |= _cells_of(mark) if mark else {"verdict": _said(WAITING)}
        lines.append([*line.values()])
    return lines


def _cells_of(mark: Mark) -> dict[str, Cell]:
    return {
        "score": Cell([], str(mark.score.points) if mark.score else ""),
        "verdict": _said(mark.heading),
        "finding": _said(mark.label) if mark.label else Cell([]),
        "line": Cell([], str(mark.line or "")),
        "details": Cell(mark.details, mark.complaint),
    }


def _said(code: str) -> Cell:
    return Cell([Message(code, {})])


def csv_text(lines: list[list[str]]) -> str:
    """The byte-order mark tells Excel that it is UTF-8."""
    text = io.StringIO()
    csv.writer(text).writerows(map(_as_text, line) for line in lines)
    return f"\ufeff{text.getvalue()}"


def _as_text(cell: str) -> str:
    """A leading ' stops a spreadsheet from running it, or from making 007 into 7."""
    cell = _CONTROLS.sub(" ", cell)
    would_change = _NUMBER_OR_DATE.fullmatch(cell.strip()) and not _SAFE_NUMBER.fullmatch(cell)
    return f"'{cell}" if would_change or _FORMULA.match(cell) else cell
