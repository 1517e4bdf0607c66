"""A class: its roll, its table and its CSV. And the user's own tests."""

from collections import defaultdict
from functools import partial
from typing import IO, NamedTuple

from ..classroom import changes, sheet
from ..classroom.changes import RollChange
from ..classroom.files import File, without_clutter
from ..classroom.marks import Mark, Tally, mark_without_run, places_by_student, settled, tally
from ..classroom.names import FileName, joined, plain_trail
from ..classroom.naming import without_ending
from ..classroom.own_tests import find_tests
from ..classroom.roll import Roll, Row, take_roll
from ..classroom.sheet import Cell
from ..classroom.students import are_tests
from ..classroom.unpack import ARCHIVE_ENDING, Item, unpack
from ..judge.own_tests import TEST_NAME, TestFile, is_test_file, read_tests
from ..judge.task import contest_name
from ..limits import MAX_PATH_DEPTH
from ..messages import FileRefusal, Message, Refusal
from ..source.file_names import SOURCE_ENDING

# The build hands these to the page, which must sort what is dropped before Python has started.
FILE_NAMES = {"source": SOURCE_ENDING, "archive": ARCHIVE_ENDING, "test": TEST_NAME}


class Handed(NamedTuple):
    """A file that the browser has `mounted` at that path, or else a folder."""

    path: str
    mounted: str = ""
    size: int = 0
    is_locked: bool = False


class Received(NamedTuple):
    """Homework, tests or both. A `refusal` may be about the `file` of that name."""

    tests: list[TestFile]
    change: RollChange | None = None
    refusal: Message | None = None
    file: str = ""


class Vetted(NamedTuple):
    """The teacher's own tests. A `refusal` may be about the `file` of that name."""

    tests: int
    notes: list[Message]
    refusal: Message | None = None
    file: str = ""


class Standing(NamedTuple):
    """A row's student, with its `mark`, or else the `trouble` that it has none; or it waits."""

    student: str
    mark: Mark | None = None
    trouble: Message | None = None


class Table(NamedTuple):
    marks: list[Mark | None]
    tally: Tally


def receive(handed: list[Handed], roll: Roll | None) -> Received:
    """A new class, or late work for that `roll`."""
    try:
        files = _files(handed)
        items = unpack(files)
        tests = _given_as_tests(items)
        test_files = find_tests([file for file in files if file.trail[0] in tests])
        items = [item for item in items if item.trail[0] not in tests]
        if tests and not items:
            return Received(test_files)
        change = changes.add_late_work(roll, items) if roll else RollChange(take_roll(items), [])
        return Received(test_files, change)
    except Refusal as refusal:
        return Received([], None, refusal.message, _file_of(refusal))


def receive_tests(handed: list[Handed]) -> Received:
    try:
        test_files = find_tests(_files(handed))
    except Refusal as refusal:
        return Received([], None, refusal.message, _file_of(refusal))
    return Received(test_files, None, None if test_files else Message("error.no-tests", {}))


def vet(test_files: list[TestFile], files: str) -> Vetted:
    """What would stop every check is refused before any mark is given up."""
    try:
        contest_name(files)
        tests = read_tests(test_files) if test_files else ()
    except Refusal as refusal:
        return Vetted(0, [], refusal.message, _file_of(refusal))
    return Vetted(len(tests), [note for test in tests for note in test.notes])


def rename(roll: Roll, places: list[int], name: str) -> RollChange:
    return changes.rename(roll, places, name)


def remove(roll: Roll, places: list[int]) -> RollChange:
    return changes.remove(roll, places)


def bring_back(roll: Roll, place: int) -> RollChange:
    return changes.bring_back(roll, place)


def tabulate(standings: list[Standing]) -> Table:
    """A student's marks are shown once they have them all, since one may bear on another."""
    students = [standing.student for standing in standings]
    marks = [mark_without_run(one.trouble) if one.trouble else one.mark for one in standings]
    for places in places_by_student(students):
        known = [mark for at in places if (mark := marks[at])]
        shown = settled(known) if len(known) == len(places) else [None] * len(places)
        for at, mark in zip(places, shown, strict=True):
            marks[at] = mark
    return Table(marks, tally(students, marks))


def alike_rows(rows: list[Row]) -> list[list[int]]:
    return sheet.alike_rows(rows)


def csv_cells(rows: list[Row], marks: list[Mark | None], is_gbk: bool) -> list[list[Cell]]:
    return sheet.cells(rows, marks, is_gbk)


def csv_text(lines: list[list[str]]) -> str:
    return sheet.csv_text(lines)


def _files(handed: list[Handed]) -> list[File]:
    files = []
    for path, mounted, size, is_locked in handed:
        trail = plain_trail(path)
        if len(trail) > MAX_PATH_DEPTH:
            raise Refusal("class.deep-path", most=MAX_PATH_DEPTH)
        if trail:
            opener = partial(_open, mounted) if mounted else None
            files.append(File(trail, joined(trail), size, opener, is_locked))
    return without_clutter(files, start=0)


def _open(path: str) -> IO[bytes]:
    return open(path, "rb")


def _given_as_tests(items: list[Item]) -> set[FileName]:
    """Of the files and folders that were chosen."""
    chosen = defaultdict(list)
    for item in items:
        chosen[item.trail[0]].append(item)
    files = [item.trail[-1].text for item in items if item.kind != "folder"]
    if files and all(map(is_test_file, files)):
        return set(chosen)
    folders = {name for name in chosen if are_tests(without_ending(name), chosen[name])}
    return folders | {name for name in chosen if is_test_file(name.text)}


def _file_of(refusal: Refusal) -> str:
    return refusal.name if isinstance(refusal, FileRefusal) else ""
