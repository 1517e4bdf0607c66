"""What the Play view needs to know about every floor, so that each press is answered at once."""

from collections import defaultdict, deque

from .puzzle import Puzzle, exits
from .search import NOWHERE


def buttons(puzzle: Puzzle) -> tuple[list[int], list[int]]:
    """Where UP and where DOWN lead from each floor; NOWHERE if the button does nothing."""
    doors = [(floor, exits(puzzle.k, floor)) for floor in range(1, len(puzzle.k) + 1)]
    up = [to[0] if to and to[0] > floor else NOWHERE for floor, to in doors]
    down = [to[-1] if to and to[-1] < floor else NOWHERE for floor, to in doors]
    return up, down


def hints(up: list[int], down: list[int], goal: int) -> list[int]:
    """The next floor of the shortest route from each floor; NOWHERE if there is none.

    One search, backwards from the goal, measures every floor's distance to it.
    """
    entrances = defaultdict(list)
    for floor, doors in enumerate(zip(up, down, strict=True), 1):
        for to in doors:
            entrances[to].append(floor)
    to_go = {goal: 0}
    queue = deque([goal])
    while queue:
        floor = queue.popleft()
        for before in entrances.get(floor, ()):
            if before not in to_go:
                to_go[before] = to_go[floor] + 1
                queue.append(before)
    return [
        next((to for to in doors if to_go.get(to) == to_go.get(floor, 0) - 1), NOWHERE)
        for floor, doors in enumerate(zip(up, down, strict=True), 1)
    ]
