"""The search of search.py, cut down for batches. A test holds the two equal.

Converting numbers costs more than searching, so this converts only the floors that it visits.
It wants no route, so it keeps no `came_from`, and stops as soon as it sees the goal.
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
    start, goal = start - 1, goal - 1  # from here on, floors count from 0
    stops = [0] * top  # floors on the shortest route to each floor; 0 while it is unseen
    stops[start] = 1
    queue = [start]
    for floor in queue:
        jump = K_VALUES[k[floor]]
        if (to := floor + jump) < top and not stops[to]:
            if to == goal:
                return stops[floor]
            stops[to] = stops[floor] + 1
            queue.append(to)
        if (to := floor - jump) >= 0 and not stops[to]:
            if to == goal:
                return stops[floor]
            stops[to] = stops[floor] + 1
            queue.append(to)
    return NO_ROUTE
