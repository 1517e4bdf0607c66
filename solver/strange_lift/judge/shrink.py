"""Make a failing test smaller for as long as it still fails: cases, then floors, then numbers."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import pairwise, product

from ..puzzle import Puzzle, exits, has_its_floors, with_k
from ..search import NOWHERE, explore, search
from ..toolchain.requests import Checking
from .suite import of_size
from .verdicts import Judge, Test

MOST_RUNS = 400
MOST_WAITS = 3  # for a run that takes its whole limit
_MOST_FLOORS = 5_000  # in a case of the user's own; above that, trying takes too long

Variants = Callable[[Puzzle], Iterable[Puzzle]]


def size(test: Test) -> tuple[int, ...]:
    return (
        len(test),
        sum(len(case.k) for case in test),
        sum(sum(case.k) for case in test),
        sum(case.start + case.goal for case in test),
    )


class Shrinker:
    """The `judge` has seen the test fail. A run that ends is not given up for one that does not."""

    def __init__(self, judge: Judge, failing: Test) -> None:
        self.judge = judge
        self.smallest = failing
        self._last_run = len(judge.runs) + MOST_RUNS
        self._may_run_away = judge.runs[failing].has_run_away()
        self._waits = 0

    def shrink(self) -> Checking[Test]:
        yield from self.fewer_cases()
        if any(len(case.k) > _MOST_FLOORS for case in self.smallest):
            return self.smallest
        before = None
        while before != self.smallest:
            before = self.smallest
            yield from self._fewer_floors()
            if before == self.smallest:
                yield from self._vary(_fresh_and_shorter)
        yield from self._vary(_smaller_numbers)
        yield from self._fewer_floors()
        return self.smallest

    def fewer_cases(self) -> Checking[Test]:
        while (yield from self._take_first(_some_cases(self.smallest))):
            pass
        return self.smallest

    def _lower_together(self) -> Checking[None]:
        """Cases that fail only together share floor numbers, so they must lose the same floor."""
        while len(self.smallest) == 2 and (yield from self._take_first(_lowered(self.smallest))):
            pass

    def _fewer_floors(self) -> Checking[None]:
        yield from self._vary(_plainer)
        yield from self._lower_together()
        block = max(len(case.k) for case in self.smallest)
        while block > 1:
            block = (block + 1) // 2
            yield from self._vary(partial(_without_block, block))

    def _vary(self, variants: Variants) -> Checking[None]:
        """Replace one case at a time by a variant of it, for as long as one fails."""
        while True:
            test = self.smallest
            tries = (
                (*test[:index], variant, *test[index + 1 :])
                for index, case in enumerate(test)
                for variant in variants(case)
            )
            if not (yield from self._take_first(tries)):
                return

    def _take_first(self, tries: Iterable[Test]) -> Checking[bool]:
        """Adopt the first of `tries` that is smaller and fails."""
        if self._is_spent():
            return False
        to_beat = size(self.smallest)
        smaller = [test for test in dict.fromkeys(tries) if size(test) < to_beat]
        for index, test in enumerate(smaller):
            if self._is_spent():
                break
            if (yield from self._fails(test, smaller[index : index + 4])):
                self.smallest = test
                return True
        return False

    def _fails(self, test: Test, upcoming: list[Test]) -> Checking[bool]:
        is_new = test not in self.judge.runs
        run = yield from self.judge.run(test, upcoming)
        if not run.has_run_away():
            return test in self.judge.failures
        if is_new and run.ending != "out-of-stack" and not run.trace.is_out_of_steps:
            self._waits += 1
        return self._may_run_away

    def _is_spent(self) -> bool:
        return self._waits >= MOST_WAITS or len(self.judge.runs) >= self._last_run


def _some_cases(test: Test) -> Iterator[Test]:
    """A few neighbouring cases alone; failing that, all but a few."""
    for parts in (min(len(test), 6), min(len(test), 24)):
        cuts = list(pairwise(len(test) * part // parts for part in range(parts + 1)))
        yield from (test[first:last] for first, last in cuts)
        yield from (test[max(first - 1, 0) : last] for first, last in cuts)
        yield from (test[:first] + test[last:] for first, last in cuts if parts > 1)


def _lowered(test: Test) -> Iterator[Test]:
    for gone in range(1, min(len(case.k) for case in test) + 1):
        kept = ([x for x in range(1, len(case.k) + 1) if x != gone] for case in test)
        yield from product(*map(_keeping, test, kept))


def _plainer(case: Puzzle) -> Iterator[Puzzle]:
    """Without what the lift cannot reach; or as plain as can be, if only the height matters."""
    k, start, goal = case
    floors = len(k)
    if start <= floors:
        reached = {*search(k, start, NOWHERE), min(goal, floors)}
        yield from _keeping(case, list(range(min(reached), max(reached) + 1)))
        yield from _keeping(case, sorted(reached))
    if route := explore(case)[1]:
        yield from _keeping(case, sorted(x for x in route if x <= floors))
    if floors > 3:
        yield Puzzle((0,) * floors, 1, 1)
        yield Puzzle((1,) * floors, 1, floors)
        yield Puzzle((1,) * floors, floors, 1)


def _without_block(block: int, case: Puzzle) -> Iterator[Puzzle]:
    """Without `block` floors in a row: at the top, at the bottom, or at a few places between."""
    floors = len(case.k)
    if block < floors:
        for below in (floors - block, *range(0, floors - block, max(block, floors // 8))):
            yield from _keeping(case, [*range(1, below + 1), *range(below + block + 1, floors + 1)])


def _keeping(case: Puzzle, kept: list[int]) -> Iterator[Puzzle]:
    """The building of the `kept` floors: with each K re-aimed at its old target, then as it was."""
    if not kept:
        return
    k, start, goal = case
    route = explore(case)[1] or []
    renumbered = {floor: index for index, floor in enumerate(kept, 1)}
    stops = [floor for floor in route if floor in renumbered]
    next_stop = dict(pairwise(stops))

    def moved(floor: int, otherwise: list[int]) -> int:
        if floor > len(k):
            return floor - len(k) + len(kept)
        return renumbered[min(otherwise or kept, key=lambda x: abs(x - floor))]

    def aimed(floor: int) -> int:
        targets = (next_stop.get(floor), *exits(k, floor))
        gaps = [abs(renumbered[to] - renumbered[floor]) for to in targets if to in renumbered]
        return gaps[0] if gaps else min(k[floor - 1], len(kept))

    trip = moved(start, stops[:1]), moved(goal, stops[-1:])
    yield Puzzle(tuple(map(aimed, kept)), *trip)
    unaimed = tuple(min(k[floor - 1], len(kept)) for floor in kept)
    yield Puzzle(unaimed, *trip)
    if not has_its_floors(case):
        yield Puzzle(unaimed, start, goal)


def _fresh_and_shorter(case: Puzzle) -> list[Puzzle]:
    """Shrinking can stick on a building whose every floor is needed, though a lower one exists."""
    floors = len(case.k)
    if 16 <= floors < 50:
        return [*of_size(7, 2), *of_size(floors // 2, 2)]
    return of_size(floors - 3, 4) if 6 <= floors < 16 else []


def _smaller_numbers(case: Puzzle) -> Iterator[Puzzle]:
    k, start, goal = case
    floors = len(k)
    route = explore(case)[1] or [start]
    yield Puzzle(tuple(k[x - 1] if x in route[:-1] else 0 for x in range(1, floors + 1)), *case[1:])
    if floors > 12:
        for first, last in pairwise(floors * part // 4 for part in range(5)):
            yield Puzzle((*k[:first], *(0,) * (last - first), *k[last:]), start, goal)
        return
    for floor, jump in enumerate(k, 1):
        for less in sorted({0, 1, jump - 1} & set(range(jump))):
            yield Puzzle(with_k(k, floor, less), start, goal)
    for lower in (1, floors + 1):
        yield Puzzle(k, min(start, lower), goal)
        yield Puzzle(k, start, min(goal, lower))
