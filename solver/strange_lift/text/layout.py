"""Decide from the lines, before any case is read, whether one of them has slipped.

Judges lay a case out as a *pair* of lines: a *head*, N A B, and a *row* of N numbers. A *slip* is
a line with numbers too many or too few. The stream goes astray there, and fails somewhere else or
not at all, so only the lines can tell where it began.

One pass goes down the sound pairs, and stops at the first that is not. That is a slip if the lines
below it pair up again. Otherwise the text has some other layout, and only the stream counts.
"""

import re
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from typing import NamedTuple

from ..limits import MAX_FLOORS
from ..messages import Refusal
from .numbers import K_VALUES, Numbers
from .words import Word

_LINE = re.compile(rb"\S[^\n]*+")
_SHAPE = bytes.maketrans(b"0123456789\t", b"1111111111 ")  # each numeral becomes a run of 1s
_LINES_AHEAD = 12  # enough to see whether lines pair up
_LONGEST_HEAD = 200  # bytes


class Slip(NamedTuple):
    """The first wrong line, in the case whose head is on `head_line`."""

    blame: Refusal
    head_line: int
    is_fatal: bool  # the stream cannot be read to its end
    borrows: bool  # the case would take numbers that belong to another line


class _Line(NamedTuple):
    """A line that holds `size` numbers, one at least."""

    start: int
    text: bytes
    size: int

    def values(self) -> list[int]:
        """Those that it starts with."""
        return [K_VALUES[numeral] for numeral in self.text[:_LONGEST_HEAD].split()]

    def first(self) -> int:
        return K_VALUES[self.text.split(None, 1)[0]]

    def is_lone_zero(self) -> bool:
        return self.size == 1 and self.first() == 0


class _Fit(NamedTuple):
    """How well some lines pair up. The greater fits better."""

    reaches_end: bool
    sound_pairs: int


def find_slip(numbers: Numbers, word: Word | None) -> Slip | None:
    """The first slip in what `numbers` has still to read, which ends at `word`, if at one."""
    if not numbers.more():
        return None
    unread = _lines(numbers.digits, numbers.place()[0])
    for head in unread:
        row = next(unread, None)
        if row is None or head.is_lone_zero():
            return None
        if not _is_sound(head, row):
            return _judge(numbers, word, [head, row], unread)
    return None


def first_line_size(digits: bytes) -> int:
    return next((line.size for line in _lines(digits, 0)), 0)


def starts_with_sound_pair(digits: bytes) -> bool:
    pair = [*islice(_lines(digits, 0), 2)]
    return len(pair) == 2 and _is_sound(*pair)


def is_all_sound_pairs(digits: bytes) -> bool:
    """Up to a closing 0, or to the end."""
    unread = _lines(digits, 0)
    for head in unread:
        if head.is_lone_zero():
            break
        row = next(unread, None)
        if row is None or row.is_lone_zero() or not _is_sound(head, row):
            return False
    return True


def _lines(digits: bytes, offset: int) -> Iterator[_Line]:
    for found in _LINE.finditer(digits, offset):
        text = found[0]
        yield _Line(found.start(), text, text.translate(_SHAPE).count(b" 1") + 1)


def _is_sound(head: _Line, row: _Line) -> bool:
    return head.size == 3 and head.first() == row.size


def _judge(
    numbers: Numbers, word: Word | None, pair: list[_Line], unread: Iterator[_Line]
) -> Slip | None:
    """The slip in a pair that is not sound, unless the text has some other layout."""
    head, row = pair
    if word and word.line <= numbers.line_at(row.start):
        return None  # the word is the fault, and the count stops short at it
    below = [*islice(unread, _LINES_AHEAD)]
    wrong = _wrong_line(numbers.digits, head, row, below)
    if not wrong:
        return None
    is_plain = _has_stray_numbers(head, row) or _swallows_next_case(head, row, below)
    if not is_plain and _fills_whole_lines(chain(pair, below, unread), word):
        return None
    is_fatal = not _reads_to_end(Numbers(numbers.digits[head.start :], 0, 1), word)
    floors = head.first()
    if wrong is head:
        code = "slip.head"
    elif wrong.size > floors:
        code = "slip.row-long"
    elif is_fatal and _looks_run_together(head, wrong):
        code = "slip.run-together"
    else:
        code = "slip.row-short"
    start = numbers.offset + wrong.start
    span = start, start + len(wrong.text.rstrip())
    blame = Refusal(code, span, line=numbers.line_at(wrong.start), count=wrong.size, n=floors)
    return Slip(blame, numbers.line_at(head.start), is_fatal, code != "slip.row-long")


def _wrong_line(digits: bytes, head: _Line, row: _Line, below: list[_Line]) -> _Line | None:
    """The line to blame, if the cases are laid out in pairs. A lost row is an empty line."""
    fit = _fit(below)
    is_closing = row.is_lone_zero() and not below
    if head.size > 3 and (is_closing or row.size not in head.values()):
        return None  # N is not among its numbers, so it may well hold some of the row
    if head.size != 3:
        return head if any(fit) else None
    if 0 in head.values() or head.first() > MAX_FLOORS:
        return None  # the stream has a better word for these

    head_end = head.start + len(head.text)
    has_gap = digits.count(b"\n", head_end, row.start) > 1
    fit_without_row = _fit([row, *below])
    is_better = fit_without_row > fit or (fit_without_row == fit and has_gap)
    if is_closing or (_opens_with_case([row, *below]) and is_better):
        return _Line(head_end + 1 if has_gap else head_end, b"", 0)
    return row if any(fit) else None


def _opens_with_case(lines: list[_Line]) -> bool:
    """Is the first pair sound, and not by taking the closing 0 for its row?"""
    if len(lines) < 2 or (len(lines) == 2 and lines[1].is_lone_zero()):
        return False
    return _is_sound(lines[0], lines[1])


def _has_stray_numbers(head: _Line, row: _Line) -> bool:
    """Would the pair be sound, but for one or two numbers in its head?"""
    extra = head.size - 3
    return extra in (1, 2) and row.size > 2 and row.size in head.values()[: extra + 1]


def _swallows_next_case(head: _Line, row: _Line, below: list[_Line]) -> bool:
    """Is the row short by the next head or by a whole case, on lines too uneven to be wrapped?"""
    if head.size != 3 or not _opens_with_case(below):
        return False
    next_row = below[1]
    if head.first() == row.size + 3 and next_row.size > 3:
        return True
    is_even = row.size == 3 and next_row.size <= 3
    return not is_even and head.first() >= row.size + 3 + next_row.size


def _fit(lines: list[_Line]) -> _Fit:
    sound_pairs = 0
    for head, row in zip(lines[::2], [*lines[1::2], None], strict=False):
        if head.first() == 0:
            return _Fit(True, sound_pairs)
        if row is None:
            return _Fit(len(lines) > _LINES_AHEAD, sound_pairs)
        if _is_sound(head, row):
            is_closing = row is lines[-1] and row.is_lone_zero()  # more likely that than a K
            sound_pairs += not is_closing
        elif not _is_slipped_pair(head, row):
            return _Fit(False, sound_pairs)
    return _Fit(True, sound_pairs)


def _is_slipped_pair(head: _Line, row: _Line) -> bool:
    """Is one line of the two right, by the look of it?"""
    if row.is_lone_zero():
        return False
    if head.size != 3:
        return head.size > 1 and head.first() == row.size
    return all(0 < floor <= head.first() for floor in head.values())


def _fills_whole_lines(lines: Iterable[_Line], word: Word | None) -> bool:
    """Does the stream find each case on lines of its own, as where long rows are wrapped?"""
    wanted = taken = 0
    line = None
    for line in lines:
        if taken == wanted:
            if line.is_lone_zero():
                return True
            wanted, taken = 3 + line.first(), 0
        if taken + line.size > wanted:
            return False
        if 0 < taken < 3 < taken + line.size:
            return False  # N A B breaks across lines, and shares one with the row
        taken += line.size
    if line and line.is_lone_zero():
        return False  # the closing 0 has served as a K
    is_pasted_answer = taken == 1
    return taken == wanted or is_pasted_answer or word is not None


def _reads_to_end(numbers: Numbers, word: Word | None) -> bool:
    while head := [K_VALUES[numeral] for numeral in numbers.take(3)]:
        floors = head[0]
        if floors == 0:
            return True
        if len(head) < 3 or 0 in head or floors > MAX_FLOORS:
            return False
        if len(numbers.take(floors)) < floors:
            return False
    return word is None


def _looks_run_together(head: _Line, row: _Line) -> bool:
    """Has B, or some K, more digits than N?"""
    n, _, goal = head.text.split()
    return len(goal) > len(n) or b"1" * (len(n) + 1) in row.text.translate(_SHAPE)
