"""`strange-lift check` on a class."""

import argparse
import json
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from pathlib import Path
from queue import SimpleQueue

from ..classroom.marks import Mark, mark_of, mark_without_run, places_by_student, settled
from ..classroom.roll import HandedProgram, Roll, Row, take_roll
from ..classroom.sheet import alike_rows, alike_students
from ..classroom.students import SEVERAL, WHOSE
from ..classroom.unpack import UNREADABLE, unpack
from ..judge.task import Task
from ..messages import Message, Refusal
from ..runners.machine import Machine, cores
from ..wording import say
from . import class_table
from .checking import Result, check_source
from .homework import files_in
from .reports import repair_blocks, summary, words_of
from .terminal import Progress, show, warn

Checks = dict[str, Future[Result]]  # by each program's key


def check_class(
    machine: Machine, paths: list[Path], task: Task, arguments: argparse.Namespace
) -> int:
    roll = take_roll(unpack(files_in(paths)))
    if arguments.csv:
        class_table.refuse_if_no_place_for_csv(Path(arguments.csv))
    _give_notes(roll, task, arguments.gbk)
    with _checking(machine, roll.rows, task, arguments.repair) as checks:
        marks = _show_rows(roll.rows, checks, arguments)
    if not arguments.json:
        _show_summary(roll.rows, marks, arguments.gbk)
    if arguments.csv:
        class_table.write_csv(Path(arguments.csv), roll.rows, marks, arguments.gbk)
    is_any_locked = any(skipped.why == UNREADABLE for skipped in roll.skipped)
    if is_any_locked or any(mark.verdict == "not-checked" for mark in marks):
        return 2
    return int(any(mark.verdict != "accepted" for mark in marks))


def _warn_of(kind: str, name: str, why: Message) -> None:
    warn(f"{say(kind)}{name}: {words_of(why)}")


def _give_notes(roll: Roll, task: Task, is_gbk: bool) -> None:
    for place, why in roll.skipped:
        _warn_of("cli.error" if why == UNREADABLE else "cli.note", place.read(is_gbk), why)
    notes = [words_of(note) for test in task.own_tests for note in test.notes]
    if task.own_tests:
        notes.append(say("class.own-tests", count=len(task.own_tests)))
    if others := [place.read(is_gbk).rpartition("/")[2] for place in roll.others]:
        notes.append(say("class.others", count=len(others), names=class_table.some_of(others)))
    for doubt in (WHOSE, SEVERAL):
        if students := [row.student.read(is_gbk) for row in roll.rows if row.doubt == doubt]:
            notes.append(say(doubt, names=class_table.some_of(students)))
    names = [name for row in roll.rows for name in (row.student, row.file)]
    if not is_gbk and any(name.text != name.as_gbk for name in names):
        notes.append(say("class.gbk.flag"))
    for note in notes:
        warn(say("cli.note") + note)


@contextmanager
def _checking(
    machine: Machine, rows: list[Row], task: Task, wants_repair: bool
) -> Iterator[Checks]:
    """One program on each core at a time, and identical programs once."""
    idle: SimpleQueue[Machine] = SimpleQueue()

    def check(program: HandedProgram) -> Result:
        own = task._replace(source=program.source, language=program.language, wants_score=True)
        lane = idle.get()
        try:
            return check_source(lane, own, wants_repair)
        finally:
            idle.put(lane)

    programs = {row.program.key: row.program for row in rows if row.program}
    with ExitStack() as lanes:
        for _ in range(cores()):
            idle.put(lanes.enter_context(machine.lane()))
        pool = ThreadPoolExecutor(cores())
        try:
            yield {key: pool.submit(check, program) for key, program in programs.items()}
        finally:
            machine.closing.set()
            pool.shutdown(cancel_futures=True)


def _show_rows(rows: list[Row], checks: Checks, arguments: argparse.Namespace) -> list[Mark]:
    marks = []
    names = class_table.row_names(rows, arguments.gbk)
    alike = alike_students(rows, arguments.gbk)
    for at, (mark, result) in enumerate(_marks_in_order(rows, checks)):
        marks.append(mark)
        student, place = rows[at].student.read(arguments.gbk), rows[at].place.read(arguments.gbk)
        if mark.verdict == "not-checked":
            _warn_of("cli.error", place, mark.details[0])
        if arguments.json:
            data = _data(mark, result, arguments.repair)
            show(json.dumps({"student": student, "file": place, **data, "alike": alike[at]}))
            continue
        show(class_table.table_row(names[at], mark))
        if result and result.repair and mark.score:
            show("\n" + "\n\n".join(repair_blocks(result.repair)) + "\n")
    return marks


def _marks_in_order(rows: list[Row], checks: Checks) -> Iterator[tuple[Mark, Result | None]]:
    """A student at a time, since one of their marks may bear on another."""
    progress = Progress()
    for places in places_by_student([row.student.as_gbk for row in rows]):
        progress.show(say("class.marking"), places[0] / len(rows))
        marks, results = zip(*(_marked(rows[at], checks) for at in places), strict=True)
        progress.clear()
        yield from zip(settled([*marks]), results, strict=True)


def _marked(row: Row, checks: Checks) -> tuple[Mark, Result | None]:
    """A program that cannot be checked spoils no other."""
    if not row.program:
        assert row.trouble
        return mark_without_run(row.trouble), None
    try:
        result = checks[row.program.key].result()
        return mark_of(result.report), result
    except Refusal as refusal:
        why = refusal.message
    except Exception as error:  # a fault of ours, on this program
        why = Message("error.failed", {"name": "Check", "why": repr(error)})
    return mark_without_run(why), None


def _data(mark: Mark, result: Result | None, wants_repair: bool) -> dict[str, object]:
    data: dict[str, object] = {"verdict": mark.verdict, "format": None, "findings": []}
    if wants_repair:
        data["repair"] = None
    if result:
        data |= summary(result, None, wants_repair)
    if mark.verdict == "not-checked":
        data |= {"verdict": mark.verdict, "reason": words_of(mark.details[0])}
    points, failed = mark.score or (None, [])
    return data | {"score": points, "failed_tests": failed}


def _show_summary(rows: list[Row], marks: list[Mark], is_gbk: bool) -> None:
    show("\n" + class_table.tally_text(rows, marks))
    if groups := alike_rows(rows):
        files = [[rows[at].file.read(is_gbk) for at in group] for group in groups]
        show("\n" + class_table.alike_text(files))
