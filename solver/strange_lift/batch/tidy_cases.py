"""The fast path for batches: small buildings, each on exactly two lines, hundreds at a time.

It stops short of the first case that is anything else, and the general reader goes on from there.
So it never has to note or refuse anything, and cannot accept what the general reader would not.
"""

from collections.abc import Iterator
from io import BytesIO
from itertools import islice

from .level_count import MOST_FLOORS, buttons, count_levels
from .small_numbers import small_numbers

Lines = tuple[int, int, int, bytes, int]  # N, A, B, the row of Ks, and the offset after it

_AT_ONCE = 500
_HEAD_VALUES = {b"%d" % floor: floor for floor in range(1, MOST_FLOORS + 1)}


def answer_tidy_cases(digits: bytes) -> Iterator[tuple[int, int, int]]:
    """For each tidy case that `digits` starts with: its presses, its floors, and where it ends."""
    unread = _tidy_lines(digits)
    while cases := list(islice(unread, _AT_ONCE)):
        top = max([case[0] for case in cases])
        rows = [row + b" 0" * (top - floors) for floors, _, _, row, _ in cases]  # equally tall
        k = small_numbers(bytearray(b" ").join([b"", *rows]))
        if k is None or len(k) != top * len(cases):
            break
        for (floors, start, goal, _, end), (up, down) in zip(cases, buttons(k, top), strict=True):
            yield count_levels(up, down, start, goal), floors, end


def _tidy_lines(digits: bytes) -> Iterator[Lines]:
    """Cases, for as long as each head names floors that exist and each row has room for N."""
    lines = BytesIO(digits)
    for head, line in zip(lines, lines, strict=False):
        try:
            n, a, b = head.split()
            floors, start, goal = _HEAD_VALUES[n], _HEAD_VALUES[a], _HEAD_VALUES[b]
        except (ValueError, KeyError):
            return
        row = line.strip()
        if start > floors or goal > floors:
            return
        if not 0 < len(row) < 4 * floors or row.count(b" ") != floors - 1:
            return
        yield floors, start, goal, row, lines.tell()
