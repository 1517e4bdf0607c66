"""The fast path for batches: cases on exactly two lines, with numbers of up to three digits.

It stops at the first case that is anything else, and lift_cases.py reads on from there. So it
never has to note or refuse anything, and cannot accept what the general reader would not.

Splitting a row makes 200 objects, of which a search may need ten. `expandtabs` instead pads each
numeral to a cell of four bytes, and the row can then be indexed where it lies.
"""

from array import array
from collections.abc import Iterator
from functools import partial
from io import BytesIO

from .case import Case
from .numbers import Numbers
from .quick_count import count_presses

_TO_TABS = bytes.maketrans(b" \n", b"\t\t")
_HEAD_VALUES = {b"%d" % number: number for number in range(1, 1000)}
_CELL_VALUES = dict(zip(array("I", b"%-4d" * 1000 % (*range(1000),)), range(1000), strict=True))


def read_tidy_cases(numbers: Numbers) -> Iterator[Case]:
    """The tidy cases that `numbers` starts with. It is left at the first other one."""
    lines = BytesIO(numbers.digits)
    offset = 0
    for head, row in zip(lines, lines, strict=False):
        try:
            n, a, b = head.split()
            floors, start, goal = _HEAD_VALUES[n], _HEAD_VALUES[a], _HEAD_VALUES[b]
        except (ValueError, KeyError):
            break
        if start > floors or goal > floors or len(row) > 5 * floors + 9:
            break
        padded = row.translate(_TO_TABS).expandtabs(4)
        cells = padded[: 4 * floors]
        is_one_numeral_a_cell = cells[::4].isdigit() and cells[3::4].isspace()
        if not is_one_numeral_a_cell or len(cells) < 4 * floors or padded[4 * floors :].strip():
            break
        try:
            presses = count_presses(array("I", cells), _CELL_VALUES, start, goal)
        except KeyError:  # a K with leading zeros
            break
        yield Case(
            presses, False, numbers.offset + offset, partial(numbers.load, (offset, 0), floors)
        )
        offset += len(head) + len(row)
    numbers.skip_to(offset)
