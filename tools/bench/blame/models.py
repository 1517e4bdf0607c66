"""What a program would answer, if it made the mistakes that a finding names.

A sentence such as "it presses only one button" fits several searches. Each is a set of habits.
"""

from collections import deque
from collections.abc import Collection, Iterator
from itertools import product

from ..outside_judge.buildings import NO_ROUTE, Building

Habits = Collection[str]

# For each mistake, the habits that a student could mean by it. One of them has to fit.
READINGS = {
    "swapped": ["swapped"],
    "starts-at-one": ["starts-at-one"],
    "ends-at-top": ["ends-at-top"],
    "bounded-by-goal": ["goal-bounds-up", "goal-bounds-both"],
    "floor-zero": ["floor-zero"],
    "k-shifted": ["k-from-above"],
    "k-from-below": ["first-k-is-0", "first-k-is-b", "first-k-is-last"],
    "no-first-floor": ["no-first-floor"],
    "no-top-floor": ["no-top-floor"],
    "stuck-on-first": ["stuck-on-first"],
    "stuck-on-top": ["stuck-on-top"],
    "up-only": ["up-only"],
    "down-only": ["down-only"],
    "else-if": ["first-inside", "first-new"],
    "gives-up-early": ["quits-if-outside", "quits-if-marked", "quits-if-either"],
    "greedy": ["towards-goal", "towards-goal-if-it-can"],
    "clamped": ["clamped"],
    "both-ways": ["both-ways"],
    "one-press": ["one-press"],
    "never-moves": ["never-moves"],
    "counts-floors": ["counts-floors"],
    "one-too-few": ["one-too-few"],
    "depth-first": ["stack", "stack-marked-late", "first-route", "best-arrival"],
    "marked-late": ["overwrites", "overwrites-once"],
    "counts-visits": ["counts-taken", "counts-joined", "counts-at-joining"],
}


def readings(mistakes: Collection[str]) -> Iterator[Habits]:
    """No sentence says which button is first, or whether A itself is tested against the bounds."""
    unsaid = [["up-first", "down-first"], ["trusts-start", "tests-start"]]
    return product(*unsaid, *(READINGS[mistake] for mistake in mistakes))


def _k(building: Building, habits: Habits, floor: int) -> int:
    if "k-from-above" in habits:
        return (*building.k, 0)[floor]
    firsts = {"first-k-is-0": 0, "first-k-is-b": building.goal, "first-k-is-last": building.k[-1]}
    for habit, first in firsts.items():
        if habit in habits:
            return (first, *building.k)[floor - 1]
    return building.k[floor - 1]


def _is_allowed(building: Building, habits: Habits, floor: int) -> bool:
    if floor == 0:
        return "floor-zero" in habits
    if floor == 1 and "no-first-floor" in habits:
        return False
    if floor == building.floors and "no-top-floor" in habits:
        return False
    if floor > building.goal and "goal-bounds-both" in habits:
        return False
    return 1 <= floor <= building.floors


def _buttons(building: Building, habits: Habits, floor: int) -> list[int | None]:
    """Where each button that it tries leads, in its order. None is outside the building."""
    if floor == 1 and "stuck-on-first" in habits:
        return []
    if floor == building.floors and "stuck-on-top" in habits:
        return []
    jump = _k(building, habits, floor)
    ends = [floor + jump, floor - jump]
    if "clamped" in habits:
        ends = [min(max(to, 1), building.floors) for to in ends]
    up, down = (to if _is_allowed(building, habits, to) else None for to in ends)
    if "goal-bounds-up" in habits and ends[0] > building.goal:
        up = None

    towards, away = (up, down) if floor < building.goal else (down, up)
    if "towards-goal" in habits:
        return [towards]
    if "towards-goal-if-it-can" in habits:
        return [away if towards is None else towards]
    if "up-only" in habits:
        down = None
    if "down-only" in habits:
        up = None
    return [up, down] if "up-first" in habits else [down, up]


def _new_floors(building: Building, habits: Habits, floor: int, marked: set[int]) -> list[int]:
    buttons = _buttons(building, habits, floor)
    if "both-ways" in habits:
        others = range(1, building.floors + 1)
        buttons += [other for other in others if floor in _buttons(building, habits, other)]
    floors = []
    for to in buttons:
        if to is None:
            if "quits-if-outside" in habits or "quits-if-either" in habits:
                break
        elif to in marked or to in floors:
            if any(x in habits for x in ("quits-if-marked", "quits-if-either", "first-inside")):
                break
        else:
            floors.append(to)
            if "first-inside" in habits or "first-new" in habits:
                break
    return floors


def _marking_on_joining(building: Building, habits: Habits) -> int | None:
    waiting = deque([(building.start, 0)])
    marked = {building.start}
    taken = 0
    while waiting:
        floor, presses = waiting.pop() if "stack" in habits else waiting.popleft()
        if floor == building.goal:
            if "counts-joined" in habits:
                return len(marked) - 1
            return taken if "counts-taken" in habits else presses
        taken += 1
        for to in _new_floors(building, habits, floor, marked):
            marked.add(to)
            waiting.append((to, taken if "counts-at-joining" in habits else presses + 1))
    return None


def _overwriting(building: Building, habits: Habits) -> int | None:
    waiting = deque([building.start])
    presses = {building.start: 0}
    marked: set[int] = set()
    while waiting:
        floor = waiting.popleft()
        if floor == building.goal:
            return presses[floor]
        if floor in marked and "overwrites-once" in habits:
            continue
        marked.add(floor)
        for to in _new_floors(building, habits, floor, marked):
            presses[to] = presses[floor] + 1
            waiting.append(to)
    return None


def _deepest_first(building: Building, habits: Habits) -> int | None:
    """As recursion goes. With "first-route", a floor is unmarked on the way back."""
    arrivals = []
    waiting = [[building.start]]
    marked: set[int] = set()
    while waiting:
        route = waiting.pop()
        floor = route[-1]
        if floor == building.goal:
            arrivals.append(len(route) - 1)
            if "best-arrival" in habits:
                continue
            break
        if "first-route" in habits:
            marked = set(route[:-1])
        if floor not in marked:
            marked.add(floor)
            waiting += [[*route, to] for to in _new_floors(building, habits, floor, marked)]
    return min(arrivals, default=None)


def answer_with(habits: Habits, building: Building) -> int:
    if "swapped" in habits:
        building = Building(building.k, building.goal, building.start)
    if "starts-at-one" in habits:
        building = building._replace(start=1)
    if "ends-at-top" in habits:
        building = building._replace(goal=building.floors)
    if "tests-start" in habits and not _is_allowed(building, habits, building.start):
        return NO_ROUTE

    if "overwrites" in habits or "overwrites-once" in habits:
        presses = _overwriting(building, habits)
    elif any(x in habits for x in ("stack-marked-late", "first-route", "best-arrival")):
        presses = _deepest_first(building, habits)
    else:
        presses = _marking_on_joining(building, habits)

    if presses is None:
        return NO_ROUTE
    if "one-press" in habits and presses > 1:
        return NO_ROUTE
    if "never-moves" in habits and presses > 0:
        return NO_ROUTE
    if "counts-floors" in habits:
        return presses + 1
    if "one-too-few" in habits:
        return presses - 1
    return presses
