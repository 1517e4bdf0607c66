"""Starting again: Watch's breadth-first program, with a few lines left blank for the student.

The blanks are in an order such that the program ends, however many of them have been filled.
"""

import re
from itertools import groupby
from typing import NamedTuple

from .listing import ListedLine, program

# Each blank, and the sign that the student has had a go at it, in code without its spaces.
_BLANKS = {
    "first": r"(push|append|emplace|deque)\(\[?a\]?\)|\]=a;",
    "outside": r"y[<>]|[<>]=?y",
    "seen": r"seen\[y\](?!=[^=])",
    "mark": r"seen\[y\]=[^=]",
    "count": r"presses\[y\]=[^=]",
    "push": r"(push|append|emplace)\(y\)|\]=y;",
}
_GIVEN = ("solve(", "seen[a]", "presses[a]", "y=x+d*k[x]")  # a text without these is no fresh start


class NextLine(NamedTuple):
    """`source` has `code` written in at `line`; but if the blank's comment is gone, that is 0."""

    blank: str  # the code of its sentence
    code: str
    line: int
    source: str


def with_blanks(language: str, form: str, files: str) -> str:
    """Each blank is a numbered comment, which holds the code of its sentence, and an empty line."""
    text = ""
    for part, group in groupby(program(language, "breadth", form, files), lambda x: x.part):
        lines = [line.text for line in group]
        if part in _BLANKS:
            indent = _indent_of(lines[0])
            lines = [f"{indent}{_comment(language)} {_number(part)} blank.{part}", indent]
        text += "\n".join(lines) + "\n"
    return text


def first_unwritten(source: str, language: str) -> NextLine | None:
    """None if `source` is no fresh start, or the student has had a go at every blank."""
    written = re.sub(rf"{_comment(language)}.*|/\*.*\*/|[ \t]", "", source)
    unwritten = [part for part, sign in _BLANKS.items() if not re.search(sign, written)]
    if not unwritten or not all(given in written for given in _GIVEN):
        return None
    part = unwritten[0]
    code = _unindented([line for line in program(language, "breadth") if line.part == part])
    hint = NextLine(f"blank.{part}", "\n".join(code), 0, source)
    lines = source.split("\n")
    for number, line in enumerate(lines, 1):
        if line.lstrip().startswith(f"{_comment(language)} {_number(part)}"):
            below = lines[number:]
            if below and not below[0].strip():
                del below[0]
            filled = [*lines[:number], *(_indent_of(line) + text for text in code), *below]
            return hint._replace(line=number + 1, source="\n".join(filled))
    return hint


def _comment(language: str) -> str:
    return "#" if language == "python" else "//"


def _number(part: str) -> str:
    return f"({list(_BLANKS).index(part) + 1})"


def _indent_of(line: str) -> str:
    return line.removesuffix(line.lstrip())


def _unindented(lines: list[ListedLine]) -> list[str]:
    return [line.text.removeprefix(_indent_of(lines[0].text)) for line in lines]
