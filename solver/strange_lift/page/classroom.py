"""A class: its roll, its tally and its CSV."""

from functools import partial
from typing import IO, NamedTuple

from ..classroom import alike, marks, sheet
from ..classroom.files import File, is_hidden
from ..classroom.marks import Count, Standing
from ..classroom.names import joined, plain_trail
from ..classroom.roll import Known, Roll, Unopened, take_roll
from ..classroom.sheet import Line
from ..judge.own_tests import BadTest, TestFile, read_tests
from ..judge.task import contest_name
from ..messages import Message, Refusal


class Handed(NamedTuple):
    """A file that the browser has `mounted` at that path, or else a folder."""

    path: str
    mounted: str = ""
    size: int = 0
    is_locked: bool = False


class Received(NamedTuple):
    """A `refusal` may be about the `file` of that name."""

    roll: Roll | None
    refusal: Message | None = None
    file: str = ""


class Vetted(NamedTuple):
    """The teacher's own tests. A `refusal` may be about the `file` of that name."""

    tests: int
    notes: list[Message]
    refusal: Message | None = None
    file: str = ""


def vet(test_files: list[TestFile], files: str) -> Vetted:
    """What would stop every check is refused before any mark is given up."""
    try:
        contest_name(files)
        tests = read_tests(test_files) if test_files else ()
    except BadTest as bad:
        return Vetted(0, [], bad.message, bad.name)
    except Refusal as refusal:
        return Vetted(0, [], refusal.message)
    return Vetted(len(tests), [note for test in tests for note in test.notes])


def receive(handed: list[Handed], known: list[Known]) -> Received:
    files = []
    for path, mounted, size, is_locked in handed:
        trail = plain_trail(path)
        if trail and not any(is_hidden(name.text) for name in trail):
            opener = partial(_open, mounted) if mounted else None
            files.append(File(trail, joined(trail), size, opener, is_locked))
    try:
        return Received(take_roll(files, known))
    except Unopened as unopened:
        return Received(None, unopened.message, unopened.name)
    except Refusal as refusal:
        return Received(None, refusal.message)


def _open(path: str) -> IO[bytes]:
    return open(path, "rb")


def alike_groups(students: list[str], likenesses: list[str]) -> list[list[int]]:
    return alike.groups(students, likenesses)


def tally(standings: list[Standing]) -> list[Count]:
    return marks.tally(standings)


def csv_text(headings: list[str], lines: list[Line]) -> str:
    return sheet.csv_text(headings, lines)
