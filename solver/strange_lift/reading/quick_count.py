"""The search of search.py, cut down for batches. A test holds the two equal.

Converting numbers costs more than searching, so this converts only the floors that it visits.
It wants no route, so it goes a whole level at a time and keeps no queue and no `came_from`.
"""

from ..puzzle import NO_ROUTE
from .numbers import K_VALUES, Numeral


def count_presses(k: list[Numeral], start: int, goal: int) -> int:
    """The fewest presses from `start` to `goal`, or NO_ROUTE."""
    top = len(k)
    if start == goal:
        return 0
    if start > top or goal > top:
        return NO_ROUTE
    start, goal, values = start - 1, goal - 1, K_VALUES  # from here on, floors count from 0
    unseen = [True] * top
    unseen[start] = False
    level, presses = [start], 0
    while level:
        presses += 1
        next_level = []
        for floor in level:
            jump = values[k[floor]]
            if (up := floor + jump) < top and unseen[up]:
                unseen[up] = False
                next_level.append(up)
            if (down := floor - jump) >= 0 and unseen[down]:
                unseen[down] = False
                next_level.append(down)
        if not unseen[goal]:
            return presses
        level = next_level
    return NO_ROUTE
