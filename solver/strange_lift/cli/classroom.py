"""`strange-lift check` on a class."""

import argparse
import json
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from pathlib import Path
from queue import SimpleQueue

from ..classroom import alike
from ..classroom.marks import Mark, mark_of, not_checked
from ..classroom.names import Name
from ..classroom.roll import Program, Roll, Row, Unopened, take_roll
from ..classroom.unpack import UNREADABLE, is_archive
from ..judge.task import Task
from ..messages import Message, Refusal
from ..runners.machine import Machine, cores, machine
from ..source.file_names import language_of
from ..wording import say
from . import class_table
from .checking import Result, check_source
from .class_table import Entry
from .homework import files_in
from .reports import repair_blocks, summary, words_of
from .terminal import Progress, printable, show, warn

Checks = dict[str, Future[Result]]  # by each program's key


def check_class(paths: list[Path], task: Task, arguments: argparse.Namespace) -> int:
    try:
        roll = take_roll(files_in(paths), known=[])
    except Unopened as unopened:
        _warn_of("cli.error", unopened.name, unopened.message)
        return 2
    if arguments.csv:
        _refuse_if_no_place_for_csv(Path(arguments.csv))
    _note_what_is_left_out(roll, task, arguments.gbk)
    groups = alike.groups(
        [row.student.as_gbk for row in roll.rows],
        [row.program.likeness if row.program else "" for row in roll.rows],
    )
    entries = _entries(roll.rows, groups, arguments.gbk)
    with _checking(roll.rows, task, arguments.repair) as checks:
        marks = _show_rows(roll.rows, entries, checks, arguments)
    if not arguments.json:
        _show_summary(entries, marks, groups)
    if arguments.csv:
        Path(arguments.csv).write_bytes(class_table.sheet(entries, marks).encode())
    is_any_locked = any(skipped.why == UNREADABLE for skipped in roll.skipped)
    if is_any_locked or any(mark.verdict == "not-checked" for mark in marks):
        return 2
    return int(any(mark.verdict != "accepted" for mark in marks))


def _refuse_if_no_place_for_csv(file: Path) -> None:
    """Before the marking. With FILE forgotten, `--csv *.cpp` would overwrite a program."""
    if language_of(file.name) or is_archive(file.name):
        raise Refusal("class.csv-name", name=str(file))
    file.open("ab").close()


def _read(name: Name, is_gbk: bool) -> str:
    return name.as_gbk if is_gbk else name.text


def _warn_of(kind: str, name: str, why: Message) -> None:
    warn(f"{say(kind)}{printable(name)}: {words_of(why)}")


def _note_what_is_left_out(roll: Roll, task: Task, is_gbk: bool) -> None:
    for place, why in roll.skipped:
        _warn_of("cli.error" if why == UNREADABLE else "cli.note", _read(place, is_gbk), why)
    notes = [words_of(note) for test in task.own_tests for note in test.notes]
    if task.own_tests:
        notes.append(say("class.own-tests", count=len(task.own_tests)))
    if roll.others:
        notes.append(class_table.others_text([_read(name, is_gbk) for name in roll.others]))
    names = [name for row in roll.rows for name in (row.student, row.file)]
    if not is_gbk and any(name.text != name.as_gbk for name in names):
        notes.append(say("class.gbk.flag"))
    for note in notes:
        warn(say("cli.note") + note)


def _entries(rows: list[Row], groups: list[list[int]], is_gbk: bool) -> list[Entry]:
    entries = [
        Entry(_read(row.student, is_gbk), _read(row.file, is_gbk), _read(row.place, is_gbk), [])
        for row in rows
    ]
    for group in groups:
        students = dict.fromkeys(entries[at].student for at in group)
        for entry in (entries[at] for at in group):
            entry.alike.extend(student for student in students if student != entry.student)
    return entries


@contextmanager
def _checking(rows: list[Row], task: Task, wants_repair: bool) -> Iterator[Checks]:
    """One program on each core at a time, and identical programs once."""
    idle: SimpleQueue[Machine] = SimpleQueue()

    def check(program: Program) -> Result:
        own = task._replace(source=program.source, language=program.language, wants_score=True)
        lane = idle.get()
        try:
            return check_source(lane, own, wants_repair)
        finally:
            idle.put(lane)

    programs = {row.program.key: row.program for row in rows if row.program}
    with machine(task.seconds) as this_machine, ExitStack() as lanes:
        for _ in range(cores()):
            idle.put(lanes.enter_context(this_machine.lane()))
        pool = ThreadPoolExecutor(cores())
        try:
            yield {key: pool.submit(check, program) for key, program in programs.items()}
        finally:
            this_machine.closing.set()
            pool.shutdown(cancel_futures=True)


def _show_rows(
    rows: list[Row], entries: list[Entry], checks: Checks, arguments: argparse.Namespace
) -> list[Mark]:
    marks = []
    width = class_table.name_width(entries)
    progress = Progress()
    for at, (row, entry) in enumerate(zip(rows, entries, strict=True)):
        progress.show(say("class.marking"), at / len(rows))
        mark, result = _marked(row, checks)
        progress.clear()
        marks.append(mark)
        if mark.verdict == "not-checked":
            _warn_of("cli.error", entry.place, mark.details[0])
        elif arguments.json and is_archive(entry.place):
            _warn_of("cli.note", entry.place, mark.details[0])
        if arguments.json:
            show(json.dumps(_data(entry, mark, result, arguments.repair)))
            continue
        show(class_table.table_row(entry, mark, width))
        if result and result.repair:
            show("\n" + "\n\n".join(repair_blocks(result.repair)) + "\n")
    return marks


def _marked(row: Row, checks: Checks) -> tuple[Mark, Result | None]:
    """A program that cannot be checked spoils no other."""
    if not row.program:
        assert row.mark
        return row.mark, None
    try:
        result = checks[row.program.key].result()
    except Refusal as refusal:
        return not_checked(refusal.message), None
    except Exception as error:  # a fault of ours, on this program
        return not_checked(Message("error.failed", {"name": "Check", "why": repr(error)})), None
    return mark_of(result.report), result


def _data(entry: Entry, mark: Mark, result: Result | None, wants_repair: bool) -> dict[str, object]:
    if result:
        data = summary(result, None, wants_repair)
    else:
        data = {"verdict": mark.verdict, "format": None, "findings": []}
        data |= {"repair": None} if wants_repair else {}
    names = {"student": entry.student, "file": entry.place}
    return names | data | {"score": mark.score, "alike": entry.alike}


def _show_summary(entries: list[Entry], marks: list[Mark], groups: list[list[int]]) -> None:
    show("\n" + class_table.tally_text(entries, marks))
    if groups:
        files = [[entries[at].file for at in group] for group in groups]
        show("\n" + class_table.alike_text(files))
