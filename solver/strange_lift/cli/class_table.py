"""A class's table, its tally and its CSV, in words."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from unicodedata import combining, east_asian_width

from ..classroom import sheet
from ..classroom.marks import Mark, tally
from ..classroom.roll import Row
from ..classroom.unpack import is_archive
from ..messages import Refusal
from ..source.file_names import language_of
from ..wording import say
from .reports import words_of
from .terminal import printable

_VERDICT_WIDTH = 19  # "Time limit exceeded"
_TALLEST_SHOWN = 40  # floors
_MOST_NAMED = 5


def row_names(rows: list[Row], is_gbk: bool) -> list[str]:
    """Of equal width. A file's path begins with its student."""
    names = [_on_one_line(row.file.read(is_gbk) or row.student.read(is_gbk)) for row in rows]
    width = max(map(_width, names))
    return [_padded(name, width) for name in names]


def table_row(name: str, mark: Mark) -> str:
    score = mark.score.points if mark.score else ""
    reason = " · ".join(map(words_of, mark.reason))
    return f"{name}  {score:>3}  {_padded(say(mark.heading), _VERDICT_WIDTH)}  {reason}".rstrip()


def tally_text(rows: list[Row], marks: list[Mark]) -> str:
    accepted, students, counts = tally([row.student.as_gbk for row in rows], [*marks])
    lines = [say("class.passed", passed=accepted, count=students)]
    width = max(_width(say(count.label)) for count in counts)
    for count in counts:
        line = f"{count.students:4}  {_padded(say(count.label), width)}"
        building = None if count.example is None else marks[count.example].building
        if building and len(building.k) <= _TALLEST_SHOWN:
            k, start, goal = building
            text = f"{len(k)} {start} {goal} / {' '.join(map(str, k))}"
            line += f"  {say('class.such-as', building=text)}"
        lines.append(line.rstrip())
    return "\n".join(lines)


def alike_text(groups: list[list[str]]) -> str:
    lines = (f"    {_on_one_line(', '.join(group))}" for group in groups)
    return "\n".join([f"{say('class.alike')}:", *lines, say("class.alike.caution")])


def some_of(names: list[str]) -> str:
    names = list(dict.fromkeys(names))
    if len(names) > _MOST_NAMED:
        names[_MOST_NAMED:] = ["…"]
    return _on_one_line(", ".join(names))


def refuse_if_no_place_for_csv(file: Path) -> None:
    """Before the marking. With FILE forgotten, `--csv *.cpp` would overwrite a program."""
    if language_of(file.name) or is_archive(file.name):
        raise Refusal("class.csv-name", name=str(file))
    with _draft_of(file) as draft:
        (file if file.exists() else draft).open("ab").close()


def write_csv(file: Path, rows: list[Row], marks: list[Mark], is_gbk: bool) -> None:
    """Whole, or not at all."""
    lines = [
        [" ".join(map(words_of, cell.sentences)) or cell.text for cell in line]
        for line in sheet.cells(rows, [*marks], is_gbk)
    ]
    data = sheet.csv_text(lines).encode(errors="replace")
    with _draft_of(file) as draft:
        if file.exists() and not file.is_file():  # such as /dev/stdout
            file.write_bytes(data)
            return
        draft.write_bytes(data)
        if file.exists():
            shutil.copymode(file, draft)
        draft.replace(file.resolve())


@contextmanager
def _draft_of(file: Path) -> Iterator[Path]:
    """A path beside it, of which nothing is left afterwards."""
    draft = Path(f"{file.resolve()}.{os.getpid()}.part")
    try:
        yield draft
    except OSError as error:
        raise Refusal("class.csv-failed", name=str(file), why=str(error.strerror)) from None
    finally:
        if os.path.exists(draft):
            draft.unlink()


def _on_one_line(text: str) -> str:
    return printable(text).replace("\n", " ").replace("\t", " ")


def _width(text: str) -> int:
    """In a terminal's columns, of which a Chinese character takes two."""
    shown = [character for character in text if not combining(character)]
    return len(shown) + sum(east_asian_width(character) in "WF" for character in shown)


def _padded(text: str, width: int) -> str:
    return text + " " * (width - _width(text))
