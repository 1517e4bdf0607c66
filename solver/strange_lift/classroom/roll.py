"""The class's rows: one for each source, and one for each student who has none."""

import re
from collections import Counter
from typing import NamedTuple

from ..limits import MAX_PROGRAMS
from ..messages import FileRefusal, Message, Refusal
from ..source.file_names import language_of
from ..source.tree import Language
from .alike import fingerprint, likeness
from .files import source_text
from .names import FileName, as_gbk, in_order, is_garbled, joined
from .students import HandIn, Known, sort_by_student
from .unpack import Item

NO_SOURCE = Message("class.no-source", {})
EMPTY_SOURCE = Message("check.empty-file", {})


class HandedProgram(NamedTuple):
    """Identical programs have one `key`. `as_gbk` is empty unless the `source` is garbled."""

    source: str
    as_gbk: str
    language: Language
    key: str
    likeness: str


class Row(NamedTuple):
    """It has either a `program` to check, or the `trouble` that leaves it with none."""

    student: FileName
    handed_as: str  # the student's name as GBK, before any renaming
    file: FileName  # without the shared folders
    place: FileName  # with them
    doubt: str  # the code of a sentence, if its student is a guess
    program: HandedProgram | None = None
    trouble: Message | None = None


class Skipped(NamedTuple):
    place: FileName
    why: Message


class Roll(NamedTuple):
    rows: list[Row]
    skipped: list[Skipped]  # closed to us, and with no row
    others: list[FileName]
    aside: list[list[Row]]  # work that was replaced or removed


def take_roll(items: list[Item], known: Known | None = None) -> Roll:
    """With `known`, the items are late work for that class."""
    _refuse_if_no_source(items)
    hand_ins, left = sort_by_student(items, known or Known(set(), []))
    if len(hand_ins) > MAX_PROGRAMS:
        raise Refusal("class.many-programs", most=MAX_PROGRAMS)
    rows = []
    namesakes: Counter[str] = Counter()
    for hand_in in sorted(hand_ins, key=lambda one: in_order(one.student.as_gbk)):
        text = hand_in.student.text
        namesakes[text] += 1
        if namesakes[text] > 1:  # two garbled names may look the same
            student = hand_in.student._replace(text=f"{text} ({namesakes[text]})")
            hand_in = hand_in._replace(student=student)
        rows += _rows_of(hand_in)
        left += hand_in.items
    with_row = {row.place for row in rows}
    left = [item for item in left if item.place not in with_row]
    skipped = [Skipped(item.place, item.trouble) for item in left if item.trouble]
    others = [item.place for item in left if item.kind != "folder" and not item.trouble]
    return Roll(rows, skipped, others, [])


def _refuse_if_no_source(items: list[Item]) -> None:
    if any(item.kind == "source" for item in items):
        return
    for item in items:
        if item.trouble:
            raise FileRefusal(item.place.text, item.trouble)
    raise Refusal("class.no-sources")


def _rows_of(hand_in: HandIn) -> list[Row]:
    """What is closed to us has a row only if the student has no program beside it."""
    student, items, doubt = hand_in
    nowhere = FileName("", "")
    blank = Row(student, student.as_gbk, nowhere, nowhere, doubt)
    items = sorted(items, key=lambda item: in_order(joined(item.trail).as_gbk))
    rows = [_filled(blank, item) for item in items if item.kind == "source"]
    if not any(row.program for row in rows):
        rows += [_filled(blank, item) for item in items if item.kind == "closed"][:1]
    return rows or [blank._replace(trouble=NO_SOURCE)]


def _filled(row: Row, item: Item) -> Row:
    row = row._replace(file=joined(item.trail), place=item.place)
    if item.trouble:
        return row._replace(trouble=item.trouble)
    source = _with_plain_line_ends(source_text(item.data))
    if not source.strip():
        return row._replace(trouble=EMPTY_SOURCE)
    if "\0" in source:
        return row._replace(trouble=Message("class.not-text", {}))
    language = language_of(item.trail[-1].text)
    assert language
    turned = as_gbk(item.data) if is_garbled(item.data) and "\ufffd" in source else ""
    key = fingerprint(f"{language} {source}")
    program = HandedProgram(
        source, _with_plain_line_ends(turned), language, key, likeness(source, language)
    )
    return row._replace(program=program)


def _with_plain_line_ends(text: str) -> str:
    return re.sub(r"\r\n?", "\n", text)
