"""Known mistakes, each as the answer that a program with that mistake would print.

A wrong program is modelled as a way to search, a rule for the buttons, a trip and a way to count,
so two mistakes can be told at once. The smallest building that exposes each mistake is a test.
"""

from collections import deque
from collections.abc import Callable, Sequence
from functools import cache, partial
from itertools import product, takewhile
from operator import itemgetter
from typing import NamedTuple

from ..puzzle import NO_ROUTE, Puzzle, exits

Doors = Callable[[int], Sequence[int]]  # where the buttons lead from a floor, UP first
Search = Callable[[Doors, int, int], int]  # the presses from a start to a goal
Buttons = Callable[[Puzzle, int], Sequence[int]]
Trip = Callable[[Puzzle], tuple[int, int]]  # from where, to where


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


def _first_free_door(doors: Doors, start: int, goal: int) -> int:
    """An else-if whose first test asks for a floor not yet visited."""
    walk = [start]
    while free := [to for to in doors(walk[-1]) if to not in walk]:
        walk.append(free[0])
    return walk.index(goal) if goal in walk else NO_ROUTE


def _until_a_visited_door(doors: Doors, start: int, goal: int) -> int:
    """A break, where a visited floor should only be skipped."""
    presses, order = {start: 0}, [start]
    for floor in order:
        for to in takewhile(lambda to: to not in presses, doors(floor)):
            presses[to] = presses[floor] + 1
            order.append(to)
    return presses.get(goal, NO_ROUTE)


def _one_press(doors: Doors, start: int, goal: int) -> int:
    if start == goal:
        return 0
    return 1 if goal in doors(start) else NO_ROUTE


def _down_first(search: Search, doors: Doors, start: int, goal: int) -> int:
    return search(lambda floor: doors(floor)[::-1], start, goal)


def _within(lowest: int, highest: int, floor: int, jump: int) -> list[int]:
    return [to for to in (floor + jump, floor - jump) if lowest <= to <= highest]


def _right(puzzle: Puzzle, floor: int) -> list[int]:
    return exits(puzzle.k, floor)


def _only(is_allowed: Callable[[Puzzle, int, int], bool]) -> Buttons:
    """The right buttons, less each press from a floor to another that is not allowed."""
    return lambda case, floor: [to for to in _right(case, floor) if is_allowed(case, floor, to)]


def _with_floor_zero(puzzle: Puzzle, floor: int) -> list[int]:
    return _within(0, len(puzzle.k), floor, puzzle.k[floor - 1])


def _with_k_from(offset: int, puzzle: Puzzle, floor: int) -> list[int]:
    padded = (0, *puzzle.k, 0)
    return _within(1, len(puzzle.k), floor, padded[floor + offset])


def _nearest_to_goal(puzzle: Puzzle, floor: int) -> list[int]:
    return sorted(_right(puzzle, floor), key=lambda to: abs(to - puzzle.goal))[:1]


def _clamped(puzzle: Puzzle, floor: int) -> list[int]:
    jump = puzzle.k[floor - 1]
    return [min(floor + jump, len(puzzle.k)), max(floor - jump, 1)]


def _both_ways(puzzle: Puzzle, floor: int) -> list[int]:
    back = [other for other, jump in enumerate(puzzle.k, 1) if abs(other - floor) == jump]
    return _right(puzzle, floor) + back


def _both_or_none(sign: int, puzzle: Puzzle, floor: int) -> list[int]:
    """A break, where a press that leaves the building should only be skipped."""
    first = floor + sign * puzzle.k[floor - 1]
    return _right(puzzle, floor) if 1 <= first <= len(puzzle.k) else []


_WRONG_SEARCHES: list[tuple[str, Search]] = [
    ("depth-first", partial(_depth_first, itemgetter(0))),
    ("depth-first", partial(_depth_first, itemgetter(-1))),
    ("depth-first", partial(_depth_first, min)),
    ("depth-first", partial(_breadth_first, take=-1)),
    ("marked-late", _marked_late),
    ("counts-visits", _counts_visits),
    ("else-if", _first_free_door),
    ("gives-up-early", _until_a_visited_door),
]
_SEARCHES: list[tuple[str, Search]] = [
    ("", _breadth_first),
    ("one-press", _one_press),
    *_WRONG_SEARCHES,
    *((name, partial(_down_first, search)) for name, search in _WRONG_SEARCHES),
]
_BUTTONS: list[tuple[str, Buttons]] = [
    ("", _right),
    ("bounded-by-goal", _only(lambda case, floor, to: to <= case.goal)),
    ("bounded-by-goal", _only(lambda case, floor, to: to < floor or to <= case.goal)),
    ("bounded-by-goal", _only(lambda case, floor, to: max(floor, to) <= case.goal)),
    ("floor-zero", _with_floor_zero),
    ("k-shifted", partial(_with_k_from, 1)),
    ("k-from-below", partial(_with_k_from, -1)),
    ("no-first-floor", _only(lambda case, floor, to: to > 1)),
    ("no-first-floor", _only(lambda case, floor, to: min(floor, to) > 1)),
    ("no-top-floor", _only(lambda case, floor, to: to < len(case.k))),
    ("no-top-floor", _only(lambda case, floor, to: max(floor, to) < len(case.k))),
    ("never-moves", lambda case, floor: []),
    ("stuck-on-first", _only(lambda case, floor, to: floor > 1)),
    ("stuck-on-top", _only(lambda case, floor, to: floor < len(case.k))),
    ("up-only", _only(lambda case, floor, to: to > floor)),
    ("down-only", _only(lambda case, floor, to: to < floor)),
    ("else-if", lambda case, floor: _right(case, floor)[:1]),
    ("else-if", lambda case, floor: _right(case, floor)[-1:]),
    ("gives-up-early", partial(_both_or_none, 1)),
    ("gives-up-early", partial(_both_or_none, -1)),
    ("greedy", _only(lambda case, floor, to: (to > floor) == (case.goal > floor))),
    ("greedy", _nearest_to_goal),
    ("clamped", _clamped),
    ("both-ways", _both_ways),
]
_TRIPS: list[tuple[str, Trip]] = [
    ("", lambda case: (case.start, case.goal)),
    ("swapped", lambda case: (case.goal, case.start)),
    ("starts-at-one", lambda case: (1, case.goal)),
    ("ends-at-top", lambda case: (case.start, len(case.k))),
]
_COUNTS = [("", 0), ("counts-floors", 1), ("one-too-few", -1)]


class Model(NamedTuple):
    names: tuple[str, ...]
    search: Search
    buttons: Buttons
    trip: Trip
    extra: int

    def answer(self, puzzle: Puzzle) -> int:
        presses = self.search(partial(self.buttons, puzzle), *self.trip(puzzle))
        return presses if presses == NO_ROUTE else presses + self.extra


@cache
def models_with(mistakes: int) -> list[Model]:
    models = []
    for search, buttons, trip, count in product(_SEARCHES, _BUTTONS, _TRIPS, _COUNTS):
        names = tuple(name for name, _ in (search, buttons, trip, count) if name)
        if len(names) == len(set(names)) == mistakes:
            models.append(Model(names, search[1], buttons[1], trip[1], count[1]))
    return models


MISTAKES = models_with(1)
MISTAKE_NAMES = list(dict.fromkeys(model.names[0] for model in MISTAKES))
