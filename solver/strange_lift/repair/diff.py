"""Two texts, line by line."""

import re
from difflib import SequenceMatcher
from typing import Literal, NamedTuple

_WORD = re.compile(r"\w+|[-+<>=!&|]+|.")


class DiffLine(NamedTuple):
    """`number` is as the original counts; a new line has 0. `start` to `end` is what changed."""

    sign: Literal[" ", "-", "+"]
    number: int
    text: str
    start: int = 0
    end: int = 0


class Hunk(NamedTuple):
    """Lines of the old text, from `first` (counted from 0), and those that take their place."""

    first: int
    old: list[str]
    new: list[str]


def hunks(old_text: str, new_text: str) -> list[Hunk]:
    old, new = old_text.split("\n"), new_text.split("\n")
    steps = SequenceMatcher(None, old, new, autojunk=False).get_opcodes()
    return [Hunk(a, old[a:b], new[c:d]) for step, a, b, c, d in steps if step != "equal"]


def size_in_lines(changed: list[Hunk]) -> int:
    return sum(max(len(hunk.old), len(hunk.new)) for hunk in changed)


def old_lines(changed: list[Hunk]) -> list[int]:
    """Those that change. For lines that are only added, the line above them."""
    lines: list[int] = []
    for hunk in changed:
        lines += range(hunk.first + 1, hunk.first + len(hunk.old) + 1) or [max(hunk.first, 1)]
    return sorted(set(lines))


def moved_lines(lines: set[int], changed: list[Hunk]) -> set[int]:
    """Where those lines of the old text are in the new."""
    moved = set()
    for line in lines:
        above = (hunk for hunk in changed if hunk.first + len(hunk.old) < line)
        moved.add(line + sum(len(hunk.new) - len(hunk.old) for hunk in above))
    return moved


def diff_lines(old_text: str, changed: list[Hunk]) -> list[DiffLine]:
    """Lines that are only added are shown below the line that they follow."""
    texts = old_text.split("\n")
    lines = []
    for hunk in changed:
        if not hunk.old and hunk.first:
            lines.append(DiffLine(" ", hunk.first, texts[hunk.first - 1]))
        is_paired = len(hunk.old) == len(hunk.new)
        for at, text in enumerate(hunk.old):
            span = _span(text, hunk.new[at]) if is_paired else (0, 0)
            lines.append(DiffLine("-", hunk.first + at + 1, text, *span))
        for at, text in enumerate(hunk.new):
            span = _span(text, hunk.old[at]) if is_paired else (0, 0)
            lines.append(DiffLine("+", 0, text, *span))
    return lines


def _span(text: str, other: str) -> tuple[int, int]:
    """Of `text`, what is left without the first and the last words that both have."""
    words, others = _WORD.findall(text), _WORD.findall(other)
    start, end = 0, len(text)
    while words and others and words[0] == others[0]:
        start += len(words.pop(0))
        others.pop(0)
    while words and others and words[-1] == others[-1]:
        end -= len(words.pop())
        others.pop()
    return start, end
