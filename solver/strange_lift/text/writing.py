"""Puzzles as the text that judges use."""

from ..puzzle import Puzzle


def case_text(puzzle: Puzzle) -> str:
    """The two lines of one case."""
    k, start, goal = puzzle
    return f"{len(k)} {start} {goal}\n{' '.join(map(str, k))}\n"
