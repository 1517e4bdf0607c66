"""The benchmark's own buildings, and their answers by relaxation."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache
from random import Random
from typing import NamedTuple

NO_ROUTE = -1
TALLEST = 200


class Building(NamedTuple):
    k: tuple[int, ...]
    start: int
    goal: int

    @property
    def floors(self) -> int:
        return len(self.k)

    def presses_from(self, floor: int) -> list[int]:
        jump = self.k[floor - 1]
        return [to for to in (floor + jump, floor - jump) if 1 <= to <= self.floors]


def distances(start: int, presses_from: Callable[[int], Iterable[int]]) -> dict[int, int]:
    """Relax every press until nothing changes."""
    distance = {start: 0}
    changed = True
    while changed:
        changed = False
        for floor in list(distance):
            for to in presses_from(floor):
                if to not in distance or distance[floor] + 1 < distance[to]:
                    distance[to] = distance[floor] + 1
                    changed = True
    return distance


@cache
def answer(building: Building) -> int:
    return distances(building.start, building.presses_from).get(building.goal, NO_ROUTE)


def has_circle(building: Building) -> bool:
    """Can the lift come back to a floor that it has been on? A K of 0 does that at once."""
    for floor in distances(building.start, building.presses_from):
        for to in building.presses_from(floor):
            if floor in distances(to, building.presses_from):
                return True
    return False


def as_input(cases: Sequence[Building], form: str) -> str:
    lines = []
    for case in cases:
        lines.append(f"{case.floors} {case.start} {case.goal}")
        lines.append(" ".join(map(str, case.k)))
    if form == "hdu":
        lines.append("0")
    return "\n".join(lines) + "\n"


def from_input(text: str) -> list[Building]:
    numbers = [int(word) for word in text.split()]
    cases = []
    while numbers and numbers[0] != 0:
        floors, start, goal, *numbers = numbers
        cases.append(Building(tuple(numbers[:floors]), start, goal))
        numbers = numbers[floors:]
    return cases


def _random_building(random: Random, floors: int) -> Building:
    """Most have a route, and a long one, as that is where searches differ."""
    shortest = random.choice([0, 1, 1])
    longest = min(floors, random.choice([2, 3, 4, 6, floors]))
    k = tuple(random.randint(shortest, longest) for _ in range(floors))
    building = Building(k, random.randint(1, floors), random.randint(1, floors))
    if random.random() < 0.4:
        return building
    distance = distances(building.start, building.presses_from)
    goals = random.choices(list(distance), k=3)
    return building._replace(goal=max(goals, key=distance.__getitem__))


def _without_circle(random: Random, floors: int) -> Building:
    """Two routes meet, yet a search that marks nothing still ends."""
    while True:
        building = _random_building(random, floors)
        reached = distances(building.start, building.presses_from)
        arrivals = [to for floor in reached for to in building.presses_from(floor)]
        meetings = [floor for floor in arrivals if arrivals.count(floor) > 1]
        if meetings and not has_circle(building):
            return building._replace(goal=meetings[0])


def chain(floors: int) -> Building:
    """One route, through every floor."""
    return Building((1,) * floors, 1, floors)


def _crossing(pattern: tuple[int, ...]) -> Building:
    """With these patterns, routes part and meet so often that 10^14 or more are shortest."""
    return Building((pattern * TALLEST)[:TALLEST], len(pattern) + 1, TALLEST)


_random = Random("blame")
LOW = [_random_building(_random, floors) for floors in [1, 2, 2, 3, 3] * 4]
LOW += [_random_building(_random, floors) for floors in sorted([*range(4, 13)] * 26)]
LOW += [_without_circle(_random, floors) for floors in [7, 8, 9, 10] * 4]
TALL = [_random_building(_random, floors) for floors in [*range(15, TALLEST, 8), *[TALLEST] * 6]]
TALL += [chain(floors) for floors in (30, 70, 130, TALLEST)]
TALL += [Building((1,) * TALLEST, TALLEST, 1), Building((TALLEST - 1,) * TALLEST, 1, TALLEST)]
# These press far past the top floor, and far below the first.
TALL += [Building((jump,) * TALLEST, TALLEST, 3) for jump in (TALLEST, TALLEST - 2)]
TALL += [Building((TALLEST,) * TALLEST, 1, 3)]
CROSSING = [_crossing(x) for x in [(1, 2, 4), (3, 5, 5, 1), (2, 3, 1, 1), (5, 1, 3, 5)]]
# Several cases for one run, in HDU's form.
BATCHES = [_random.sample(LOW, 6) for _ in range(12)]
BATCHES += [_random.sample(TALL, 3) + _random.sample(LOW, 2) for _ in range(3)]
