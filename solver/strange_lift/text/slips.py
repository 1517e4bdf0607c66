"""Where cases are laid out two lines each, find the line that has a number too many or too few.

The stream of numbers would go astray from there, and fail somewhere else, or not at all.
"""

import re
from itertools import islice

from ..messages import Refusal
from .numbers import K_VALUES, Numbers
from .words import Word

_LINE = re.compile(rb"\S[^\n]*+")
_LONGEST_LINE = 12_000_000  # bytes; no row within the limits is longer, unless it is padded


def slip_ahead(numbers: Numbers, word: Word | None) -> Refusal | None:
    """The slip in the case that starts with the stream's next line, if it has just one."""
    head, line = numbers.row, numbers.line
    if not 2 <= len(head) <= 4:
        return None
    found = _LINE.finditer(numbers.digits, numbers.place()[0])
    pair = list(islice(found, 2))
    if len(pair) < 2 or pair[1].end() - pair[0].start() > _LONGEST_LINE:
        return None
    floors, count = K_VALUES[head[0]], len(pair[1][0].split())
    if len(head) == 3 and count == floors:
        return None
    row_line = line + numbers.digits.count(b"\n", pair[0].end(), pair[1].start())
    if word and word.line <= row_line:
        return None  # that is the fault, and the count stops short at it
    later = [x[0][:_LONGEST_LINE].split() for x in islice(found, 2)]

    def blame(code: str, place: int, line: int, count: int) -> Refusal:
        start = numbers.offset + pair[place].start()
        span = start, start + len(pair[place][0].rstrip())
        return Refusal(code, span, line=line, count=count, n=floors)

    if len(head) == 3 and floors == 1 and _is_in_step([pair[1][0].split(), *later]):
        return blame("slip.row-short", 0, line + (row_line > line + 1), 0)
    if not _is_in_step(later):
        return None
    if len(head) == 3:
        code = {floors - 1: "slip.row-short", floors + 1: "slip.row-long"}.get(count)
        return blame(code, 1, row_line, count) if code else None
    # One floor, all on one line, and then the closing 0.
    is_whole = floors == 1 and len(head) == 4 and pair[1][0].split() == [b"0"] and not later
    if len(head) == 2 or (count in (floors, K_VALUES[head[1]]) and not is_whole):
        return blame("slip.head", 0, line, len(head))
    return None


def _is_in_step(lines: list[list[bytes]]) -> bool:
    """Do these lines start with a whole case, or the end?"""
    if lines in ([], [[b"0"]]):
        return True
    return len(lines) > 1 and len(lines[0]) == 3 and K_VALUES[lines[0][0]] == len(lines[1])
