"""The search of search.py, a whole level at a time. A test holds the two equal.

In a building of up to 255 floors a floor is a byte, and a button is a table of where it leads
from each floor. `bytes.translate` then presses it on all the floors of a level in one call.
"""

from collections.abc import Iterator

from ..puzzle import NO_ROUTE

MOST_FLOORS = 255

Button = bytes  # 256 long. Floor 0 and the floors above the top are dead ends

# Where each K leads from a floor: _UP[floor][k].
_FLOORS = bytes(range(256))
_UP = [_FLOORS[floor:].ljust(256, b"\0") for floor in _FLOORS]
_DOWN = [_FLOORS[floor::-1].ljust(256, b"\0") for floor in _FLOORS]


def buttons(k: bytearray, floors: int) -> Iterator[tuple[Button, Button]]:
    """UP and DOWN for each building in `k`, which holds them end to end, all equally tall."""
    count = len(k) // floors
    ups, downs = [bytearray(count)], [bytearray(count)]
    for floor in range(1, floors + 1):
        jumps = k[floor - 1 :: floors]  # on this floor of every building
        ups.append(jumps.translate(_UP[floor]))
        downs.append(jumps.translate(_DOWN[floor]))
    up, down = (b"".join(rows).ljust(256 * count, b"\0") for rows in (ups, downs))
    return ((up[building::count], down[building::count]) for building in range(count))


def count_levels(up: Button, down: Button, start: int, goal: int) -> int:
    """The fewest presses from `start` to `goal`, or NO_ROUTE."""
    if start == goal:
        return 0
    if goal not in up and goal not in down:
        return NO_ROUTE
    level = seen = _FLOORS[start : start + 1]
    presses = 0
    while level:
        level = (level.translate(up) + level.translate(down)).translate(None, seen)
        presses += 1
        if goal in level:
            return presses
        if len(level) > 64:  # a floor is in it once for each way there, which can double each time
            level = bytes(set(level))
        seen += level
    return NO_ROUTE
