"""For Watch, Play and New puzzle."""

from collections.abc import Sequence
from typing import NamedTuple

from ..generator import LEVELS, generate
from ..messages import Message, Refusal
from ..play import buttons, hints
from ..puzzle import Puzzle
from ..watch import Trace, watch


class Doors(NamedTuple):
    """For each floor, the floor that UP, DOWN and the best press lead to; 0 for none."""

    up: Sequence[int]
    down: Sequence[int]
    hint: Sequence[int]


def traces(puzzle: Puzzle) -> tuple[Trace, Trace]:
    """Breadth first, and depth first."""
    return watch(puzzle), watch(puzzle, is_depth_first=True)


def doors(puzzle: Puzzle) -> Doors:
    up, down = buttons(puzzle)
    return Doors(up, down, hints(up, down, puzzle.goal))


def make(floors: int, presses: int) -> Puzzle | Message:
    """A new puzzle, or why there can be none."""
    try:
        return generate(floors, presses)
    except Refusal as refusal:
        return refusal.message


def level(name: str) -> Puzzle:
    return generate(*LEVELS[name])
