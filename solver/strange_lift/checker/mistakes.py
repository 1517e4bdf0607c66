"""Known mistakes, each as the answer that a program with that mistake would print.

They serve twice: the smallest building that exposes each one is a test, and a program whose
answers equal one's on every test is told so. Their descriptions are `mistake.*` in the catalogue.
"""

from collections import deque
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from operator import itemgetter

from ..puzzle import NO_ROUTE, Puzzle, exits
from .judge import Run, Test, answer, lines

Mistake = Callable[[Puzzle], int | None]  # None: the program would run out of time
Suspects = Sequence[tuple[str, Mistake]]
Moves = Callable[[int], Iterable[int]]


def _walk(puzzle: Puzzle, moves: Moves, stack: bool = False) -> int:
    """A sound search, but along the given moves."""
    presses = {puzzle.start: 0}
    waiting = deque(presses)
    while waiting:
        floor = waiting.pop() if stack else waiting.popleft()
        for to in moves(floor):
            if to not in presses:
                presses[to] = presses[floor] + 1
                waiting.append(to)
    return presses.get(puzzle.goal, NO_ROUTE)


def _between(puzzle: Puzzle, lowest: int, highest: int, k_of_0: int = 0) -> int:
    """A search that takes `lowest` and `highest` for the building's ends."""
    k = (k_of_0, *puzzle.k, 0)

    def moves(floor: int) -> list[int]:
        return [to for to in (floor + k[floor], floor - k[floor]) if lowest <= to <= highest]

    return _walk(puzzle, moves)


def _depth_first(order: int, pick: Callable[[list[int]], int], puzzle: Puzzle) -> int:
    """Marks stay, but the goal is never marked: `pick` chooses among the arrivals at it."""
    seen, arrivals = set(), []
    waiting = [(puzzle.start, 0)]
    while waiting:
        floor, presses = waiting.pop()
        if floor == puzzle.goal:
            arrivals.append(presses)
        elif floor not in seen:
            seen.add(floor)
            waiting += [(to, presses + 1) for to in exits(puzzle.k, floor)[::order]]
    return pick(arrivals or [NO_ROUTE])


def _stack_for_queue(order: int, puzzle: Puzzle) -> int:
    return _walk(puzzle, lambda floor: exits(puzzle.k, floor)[::order], stack=True)


def _no_visited_set(puzzle: Puzzle) -> int | None:
    k, waiting = puzzle.k, deque([(puzzle.start, 0)])
    for _ in range(5_000):
        if not waiting:
            return NO_ROUTE
        floor, presses = waiting.popleft()
        if floor == puzzle.goal:
            return presses
        waiting += [(to, presses + 1) for to in (exits(k, floor) if k[floor - 1] else [floor])]
    return None


def _marked_late(order: int, puzzle: Puzzle) -> int:
    """Floors are marked as they leave the queue, so a waiting floor's distance is overwritten."""
    presses, done = {puzzle.start: 0}, set()
    waiting = deque(presses)
    while waiting and (floor := waiting.popleft()) != puzzle.goal:
        if floor not in done:
            done.add(floor)
            for to in exits(puzzle.k, floor)[::order]:
                if to not in done:
                    presses[to] = presses[floor] + 1
                    waiting.append(to)
    return presses.get(puzzle.goal, NO_ROUTE)


def _both_ways(puzzle: Puzzle) -> int:
    doors = {floor: exits(puzzle.k, floor) for floor in range(1, len(puzzle.k) + 1)}
    for floor in doors:
        for to in exits(puzzle.k, floor):
            doors[to].append(floor)
    return _walk(puzzle, doors.__getitem__)


def _clamped(k: Sequence[int], floor: int) -> tuple[int, int]:
    return min(floor + k[floor - 1], len(k)), max(floor - k[floor - 1], 1)


def _if_there(instead: int, puzzle: Puzzle) -> int:
    return instead if puzzle.start == puzzle.goal else answer(puzzle)


def _zero_overwrites_start(puzzle: Puzzle) -> int:
    return _if_there(1, puzzle) if puzzle.k[puzzle.start - 1] == 0 else answer(puzzle)


def _goal_seen_on_arrival(puzzle: Puzzle) -> int:
    return _if_there(NO_ROUTE, puzzle)


MISTAKES: Suspects = (
    ("no-visited", _no_visited_set),
    *(
        ("depth-first", partial(_depth_first, order, pick))
        for order in (1, -1)
        for pick in (itemgetter(0), itemgetter(-1), min)
    ),
    *(("depth-first", partial(_stack_for_queue, order)) for order in (1, -1)),
    *(("marked-late", partial(_marked_late, order)) for order in (1, -1)),
    ("bounded-by-goal", lambda p: _between(p, 1, p.goal)),
    ("floor-zero", lambda p: _between(p, 0, len(p.k), k_of_0=p.k[-1])),
    ("no-first-floor", lambda p: _between(p, 2, len(p.k))),
    ("no-top-floor", lambda p: _between(p, 1, len(p.k) - 1)),
    ("up-only", lambda p: _walk(p, lambda x: [to for to in exits(p.k, x) if to > x])),
    ("else-if", lambda p: _walk(p, lambda x: exits(p.k, x)[:1])),
    ("clamped", lambda p: _walk(p, partial(_clamped, p.k))),
    ("both-ways", _both_ways),
    ("swapped", lambda p: answer(Puzzle(p.k, p.goal, p.start))),
    ("zero-overwrites", _zero_overwrites_start),
    ("already-there", _goal_seen_on_arrival),
    ("counts-floors", lambda p: answer(p) + (answer(p) != NO_ROUTE)),
    ("no-minus-one", lambda p: max(answer(p), 0)),
    *(("constant", partial(lambda printed, _: printed, n)) for n in (NO_ROUTE, 0, 1, 3)),
)


def still_suspect(suspects: Suspects, test: Test, run: Run) -> Suspects:
    """Those of the mistakes that would have run `test` just like this."""
    if run.ending == "timed-out":
        return [x for x in suspects if any(x[1](case) is None for case in test)]
    printed = lines(run.output)
    if run.ending != "finished" or len(printed) != len(test):
        return []
    pairs = list(zip(test, printed, strict=True))
    return [x for x in suspects if all(str(x[1](case)) == line for case, line in pairs)]


def shared_name(suspects: Suspects) -> str | None:
    """The name of the suspects, if they have just one between them."""
    names = {name for name, _ in suspects}
    return names.pop() if len(names) == 1 else None
