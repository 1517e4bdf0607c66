"""What a search can teach, and whether it does so on a building.

Check's findings open Watch through here, so Watch never shows a mistake where it does no harm.
"""

from collections import Counter
from collections.abc import Callable

from ..limits import JUDGE_FLOORS
from ..puzzle import Puzzle
from ..search import presses_of, shortest_route
from .listing import SearchName
from .steps import Playback, watch

_MANY_VISITS = 4  # to one floor


def _fills_its_queue(playback: Playback, _: int) -> bool:
    return any(step.reached - step.visited > 1 for step in playback.steps)


def _is_wrong(playback: Playback, fewest: int) -> bool:
    return playback.answer not in (fewest, None)


def _repeats_work(playback: Playback, fewest: int) -> bool:
    visited = playback.arrivals[: playback.steps[-1].visited]
    most_visits = max(Counter(arrival.floor for arrival in visited).values())
    return most_visits >= _MANY_VISITS and not _is_wrong(playback, fewest)


LESSONS: dict[str, tuple[SearchName, Callable[[Playback, int], bool]]] = {
    "breadth": ("breadth", _fills_its_queue),
    "late": ("late", _repeats_work),
    "overwrite": ("late", _is_wrong),
    "depth": ("depth", _is_wrong),
    "unmark": ("unmark", _repeats_work),
}


def is_dull(puzzle: Puzzle, search: SearchName, playback: Playback) -> bool:
    """The search has lessons, and this building shows none of them."""
    fewest = presses_of(shortest_route(puzzle))
    shown = [shows(playback, fewest) for name, shows in LESSONS.values() if name == search]
    return bool(shown) and not any(shown)


def teaches(puzzle: Puzzle, lesson: str) -> bool:
    search, shows = LESSONS[lesson]
    if not puzzle.start <= len(puzzle.k) <= JUDGE_FLOORS:
        return False
    return shows(watch(puzzle, search), presses_of(shortest_route(puzzle)))
