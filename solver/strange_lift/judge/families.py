"""Families of buildings, named for their shape. All keep to the judges' bounds but the last."""

from collections.abc import Callable, Iterator
from itertools import product
from random import Random

from ..limits import JUDGE_FLOORS
from ..puzzle import Puzzle, with_k
from ..search import NOWHERE, search

Family = Callable[[Random, int], Puzzle]  # makes one building of so many floors, 3 or more


def every_building(floors: int) -> Iterator[Puzzle]:
    for k in product(range(floors + 1), repeat=floors):
        for start, goal in product(range(1, floors + 1), repeat=2):
            yield Puzzle(k, start, goal)


def anything(random: Random, floors: int) -> Puzzle:
    k = tuple(random.choices(range(floors + 1), k=floors))
    return Puzzle(k, random.randint(1, floors), random.randint(1, floors))


def already_there(random: Random, floors: int) -> Puzzle:
    puzzle = short_hops(random, floors)
    return puzzle._replace(goal=puzzle.start)


def short_hops(random: Random, floors: int) -> Puzzle:
    """Many routes of different lengths cross each other."""
    return _far_trip(random, floors, range(1, min(floors, 4)))


def long_jumps(random: Random, floors: int) -> Puzzle:
    return _far_trip(random, floors, range(1, floors))


def zeros(random: Random, floors: int) -> Puzzle:
    """Dead floors lie about, and the goal is one of them."""
    k, start, goal = _far_trip(random, floors, range(min(floors, 6)))
    return Puzzle(with_k(k, goal, 0), start, goal)


def cycles(random: Random, floors: int) -> Puzzle:
    """The lift can go round for ever, and never to the goal."""
    k = tuple(random.choices((2, 4) if floors > 6 else (2,), k=floors))
    return Puzzle(k, random.randrange(1, floors + 1, 2), random.randrange(2, floors + 1, 2))


def just_out_of_reach(random: Random, floors: int) -> Puzzle:
    """Only a press that leaves the building, or runs backwards, would get there."""
    k, start, goal = long_jumps(random, floors)
    reached = search(k, start, NOWHERE)
    others = [floor for floor in range(1, floors + 1) if floor not in reached]
    ends = [floor for floor in (1, floors) if floor not in reached]
    return Puzzle(k, start, random.choice(others + ends * len(others) or [goal]))


def must_go_down(random: Random, floors: int) -> Puzzle:
    return _far_trip(random, floors, range(1, min(floors, 5)), start=floors)


def away_from_goal(random: Random, floors: int) -> Puzzle:
    """The first press has to go the other way, to the first or the top floor."""
    start = random.randint(2, floors - 1)
    goal = random.choice([x for x in range(start + 1, floors + 1) if x != 2 * start - 1] or [3])
    k = with_k(with_k((0,) * floors, start, start - 1), 1, goal - 1)
    puzzle = Puzzle(k, start, goal)
    return upside_down(puzzle) if random.random() < 0.5 else puzzle


def first_to_top(random: Random, floors: int) -> Puzzle:
    k = tuple(random.choices(range(1, max(3, floors // 4)), k=floors))
    return Puzzle(k, 1, floors)


def one_leap(_: Random, floors: int) -> Puzzle:
    """The greatest K that works, and the greatest allowed."""
    return Puzzle((floors - 1, *(floors,) * (floors - 1)), 1, floors)


def longest_climb(_: Random, floors: int) -> Puzzle:
    return Puzzle((1,) * floors, 1, floors)


def longest_descent(random: Random, floors: int) -> Puzzle:
    return upside_down(longest_climb(random, floors))


def zigzag(_: Random, floors: int) -> Puzzle:
    """1, N, 2, N - 1, ...: every floor is visited, and the direction changes at each press."""
    k = tuple(
        floors + 1 - 2 * x if 2 * x <= floors else 2 * x - floors - 2 for x in range(1, floors + 1)
    )
    return Puzzle(tuple(map(abs, k)), 1, floors // 2 + 1)


def many_branches(random: Random, floors: int) -> Puzzle:
    """Exponentially many routes, and none arrives: trying them all takes for ever."""
    k = [random.randint(1, min(floors, 7)) for _ in range(floors)]
    k = [jump - 1 if floor + jump == floors else jump for floor, jump in enumerate(k, 1)]
    return Puzzle(tuple(k), floors // 2, floors)


def diamonds(_: Random, floors: int) -> Puzzle:
    """Every three floors, both buttons lead on to one floor: the shortest routes double."""
    return Puzzle(((4, 1, 2) * floors)[:floors], 2, floors - (floors - 2) % 3)


def diamonds_in_vain(random: Random, floors: int) -> Puzzle:
    """The same downwards, but the last few floors lead nowhere."""
    k, start, _ = diamonds(random, floors)
    return upside_down(Puzzle((*k[:-5], *(0,) * 5), start, floors))


def missing_floor(random: Random, floors: int) -> Puzzle:
    """A or B is above N, as HDU's statement allows."""
    k, start, goal = anything(random, floors)
    above = min(floors + random.randint(1, 2), JUDGE_FLOORS)
    return random.choice([Puzzle(k, above, goal), Puzzle(k, start, above), Puzzle(k, above, above)])


VARIED: tuple[Family, ...] = (
    *(short_hops, long_jumps, must_go_down, just_out_of_reach, zeros, away_from_goal),
    *(cycles, first_to_top, anything, many_branches, already_there),
)
EXTREME: tuple[Family, ...] = (longest_climb, longest_descent, one_leap, zigzag)


def _far_trip(random: Random, floors: int, jumps: range, start: int = NOWHERE) -> Puzzle:
    """The best connected of a few random buildings, with one of its farthest floors as goal."""
    tries = []
    for _ in range(3):
        k = tuple(random.choices(jumps, k=floors))
        tries.append((list(search(k, start or random.randint(1, floors), NOWHERE)), k))
    reached, k = max(tries, key=lambda found: len(found[0]))
    return Puzzle(k, reached[0], random.choice(reached[len(reached) * 3 // 4 :]))


def upside_down(puzzle: Puzzle) -> Puzzle:
    k, start, goal = puzzle
    return Puzzle(k[::-1], len(k) + 1 - start, len(k) + 1 - goal)
