"""The words of the puzzle.

A *building* has *floors* 1..N, and each floor shows a number K.
A *press* of UP or DOWN moves the lift K floors, unless that would leave the building.
A *route* lists the floors that the lift stops at, from the *start* (A) to the *goal* (B).
A *case* is one puzzle written in a judge's input.
"""

from collections.abc import Sequence
from typing import NamedTuple

Route = list[int]

NO_ROUTE = -1  # what judges expect in place of a number of presses


class Puzzle(NamedTuple):
    """A building, with `k[0]` on floor 1, and a trip to make in it."""

    k: Sequence[int]
    start: int
    goal: int


def has_its_floors(puzzle: Puzzle) -> bool:
    """HDU's bounds allow a start or a goal above the top floor. Is this puzzle free of that?"""
    return max(puzzle.start, puzzle.goal) <= len(puzzle.k)


def exits(k: Sequence[int], floor: int) -> list[int]:
    """The other floors that one press reaches from `floor`, UP before DOWN."""
    jump = k[floor - 1]
    return [to for to in (floor + jump, floor - jump) if jump and 1 <= to <= len(k)]


def with_k(k: Sequence[int], floor: int, jump: int) -> tuple[int, ...]:
    """The building `k`, but with `jump` on `floor`."""
    return (*k[: floor - 1], jump, *k[floor:])
