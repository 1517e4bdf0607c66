"""Known mistakes, each as the answer that a program with that mistake would print.

A wrong program is modelled as a way to search, a rule for the buttons and a way to count, so two
mistakes can be told at once. The smallest building that exposes each mistake is a test, too.
"""

from collections import deque
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import product
from operator import itemgetter
from typing import NamedTuple

from ..puzzle import NO_ROUTE, Puzzle, exits

Doors = Callable[[int], Sequence[int]]  # where the buttons lead from a floor, UP first
Search = Callable[[Doors, int, int], int]  # the presses from a start to a goal
Rule = Callable[[Puzzle, int], Sequence[int]]


def _breadth_first(doors: Doors, start: int, goal: int, take: int = 0) -> int:
    presses, waiting = {start: 0}, [start]
    while waiting:
        floor = waiting.pop(take)
        for to in doors(floor):
            if to not in presses:
                presses[to] = presses[floor] + 1
                waiting.append(to)
    return presses.get(goal, NO_ROUTE)


def _depth_first(pick: Callable[[list[int]], int], doors: Doors, start: int, goal: int) -> int:
    """Marks stay, but the goal is never marked: `pick` chooses among the arrivals at it."""
    seen, arrivals = set(), []
    waiting = [(start, 0)]
    while waiting:
        floor, presses = waiting.pop()
        if floor == goal:
            arrivals.append(presses)
        elif floor not in seen:
            seen.add(floor)
            waiting += [(to, presses + 1) for to in doors(floor)[::-1]]
    return pick(arrivals or [NO_ROUTE])


def _marked_late(doors: Doors, start: int, goal: int) -> int:
    """Floors are marked as they leave the queue, so a waiting floor's distance is overwritten."""
    presses, done = {start: 0}, set()
    waiting = deque(presses)
    while waiting and (floor := waiting.popleft()) != goal:
        done.add(floor)
        for to in doors(floor):
            if to not in done:
                presses[to] = presses[floor] + 1
                waiting.append(to)
    return presses.get(goal, NO_ROUTE)


def _counts_visits(doors: Doors, start: int, goal: int) -> int:
    """One counter for the whole search, raised for each floor that leaves the queue."""
    order = [start]
    for floor in order:
        order += [to for to in dict.fromkeys(doors(floor)) if to not in order]
    return order.index(goal) if goal in order else NO_ROUTE


def _down_first(search: Search, doors: Doors, start: int, goal: int) -> int:
    return search(lambda floor: doors(floor)[::-1], start, goal)


def _between(lowest: int, highest: int, k: Sequence[int], floor: int) -> list[int]:
    """`k` has a K for floor 0, and for one above the top."""
    return [to for to in (floor + k[floor], floor - k[floor]) if lowest <= to <= highest]


def _towards_goal(puzzle: Puzzle, floor: int) -> list[int]:
    return [to for to in exits(puzzle.k, floor) if (to > floor) == (puzzle.goal > floor)]


def _both_ways(puzzle: Puzzle, floor: int) -> list[int]:
    back = [x for x, jump in enumerate(puzzle.k, 1) if abs(x - floor) == jump]
    return exits(puzzle.k, floor) + back


_WRONG_SEARCHES: list[tuple[str, Search]] = [
    *(("depth-first", partial(_depth_first, x)) for x in (itemgetter(0), itemgetter(-1), min)),
    ("depth-first", partial(_breadth_first, take=-1)),
    ("marked-late", _marked_late),
    ("counts-visits", _counts_visits),
]
_SEARCHES: list[tuple[str, Search]] = [
    ("", _breadth_first),
    *_WRONG_SEARCHES,
    *((name, partial(_down_first, search)) for name, search in _WRONG_SEARCHES),
    ("swapped", lambda doors, start, goal: _breadth_first(doors, goal, start)),
]
_RULES: list[tuple[str, Rule]] = [
    ("", lambda p, x: exits(p.k, x)),
    ("bounded-by-goal", lambda p, x: [to for to in exits(p.k, x) if to <= p.goal]),
    ("bounded-by-goal", lambda p, x: [to for to in exits(p.k, x) if to < x or to <= p.goal]),
    ("floor-zero", lambda p, x: _between(0, len(p.k), (p.k[-1], *p.k), x)),
    ("k-shifted", lambda p, x: _between(1, len(p.k), (*p.k, 0), x)),
    ("no-first-floor", lambda p, x: [to for to in exits(p.k, x) if to > 1]),
    ("no-top-floor", lambda p, x: [to for to in exits(p.k, x) if to < len(p.k)]),
    ("up-only", lambda p, x: [to for to in exits(p.k, x) if to > x]),
    ("down-only", lambda p, x: [to for to in exits(p.k, x) if to < x]),
    ("else-if", lambda p, x: exits(p.k, x)[:1]),
    ("greedy", _towards_goal),
    ("greedy", lambda p, x: sorted(exits(p.k, x), key=lambda to: abs(to - p.goal))[:1]),
    ("clamped", lambda p, x: (min(x + p.k[x - 1], len(p.k)), max(x - p.k[x - 1], 1))),
    ("both-ways", _both_ways),
]
_COUNTS = [("", 0), ("counts-floors", 1), ("one-too-few", -1)]


class Model(NamedTuple):
    names: tuple[str, ...]
    search: Search
    rule: Rule
    extra: int

    def answer(self, puzzle: Puzzle) -> int:
        presses = self.search(partial(self.rule, puzzle), puzzle.start, puzzle.goal)
        return presses if presses == NO_ROUTE else presses + self.extra


def _models(mistakes: int) -> Iterable[Model]:
    for (a, search), (b, rule), (c, extra) in product(_SEARCHES, _RULES, _COUNTS):
        if len(names := tuple(filter(None, (a, b, c)))) == mistakes:
            yield Model(names, search, rule, extra)


MISTAKES, PAIRS = [*_models(1)], [*_models(2)]

# What `check --json` may give as the `mistake`. survey.py finds those that need no model.
NAMES = {model.names[0] for model in MISTAKES} | {
    *("no-visited", "zero-overwrites", "already-there", "no-minus-one", "constant")
}
