"""Change one case of a text. Only the numerals that differ are touched, so its form is kept."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from ..messages import Span
from ..puzzle import Puzzle
from .case import Case
from .jump_game import is_jump_game
from .writing import case_text


class Edit(NamedTuple):
    """Put `text` in place of `span`."""

    span: Span
    text: str


def edit(
    text: str, plain: str, case: Case, k: Sequence[int], start: int = 0, goal: int = 0
) -> Edit:
    """Give `case` the building `k`, and a `start` or `goal` that is not 0.

    `plain` is `text` as the reader saw it.
    """
    old, span = case.load()
    puzzle = Puzzle(k, start or old.start, goal or old.goal)
    # A Jump Game chooses its own goal, so it stays one only until the user chooses.
    if case.games and goal:
        return Edit(span, _among_games(plain, case.games, span, puzzle))
    places = [numeral.span() for numeral in re.compile("[0-9]+").finditer(plain, *span)]
    if case.games:
        row = places[:-1]
        changes = [(places[-1], old.start - 1, puzzle.start - 1)]
    else:
        row = places[3:]
        changes = [*zip(places, _head(old), _head(puzzle), strict=False)]
    changes += zip(row, old.k, puzzle.k, strict=False)
    edits = [Edit(place, str(new)) for place, was, new in changes if was != new]
    edits.append(_floors_at_top(text, row, puzzle))
    if len(puzzle.k) == 1 and not case.games and "[" in plain[slice(*span)]:
        # `[1, 1, 1]` above `[3]` would read as a Jump Game.
        opening = plain.rfind("\n", 0, span[0]) + 1
        bracket = plain.find("[", opening, span[0])
        return Edit((span[0] if bracket < 0 else bracket, span[1]), case_text(puzzle).rstrip())
    return _merged(text, sorted(edits))


def _head(puzzle: Puzzle) -> tuple[int, int, int]:
    return len(puzzle.k), puzzle.start, puzzle.goal


def _floors_at_top(text: str, row: list[Span], puzzle: Puzzle) -> Edit:
    """Cut the row short, or lengthen it with the separator that it has."""
    gap = text[row[-2][1] : row[-1][0]] if len(row) > 1 else " "
    last_kept = row[min(len(row), len(puzzle.k)) - 1]
    return Edit((last_kept[1], row[-1][1]), "".join(f"{gap}{x}" for x in puzzle.k[len(row) :]))


def _merged(text: str, edits: list[Edit]) -> Edit:
    start = at = edits[0].span[0]
    pieces = []
    for (first, end), new in edits:
        pieces += [text[at:first], new]
        at = end
    return Edit((start, at), "".join(pieces))


def _among_games(plain: str, games: Span, span: Span, puzzle: Puzzle) -> str:
    """The puzzle in the judges' form, set off from its neighbours: a section has only one form."""
    before = "\nInput:\n" if plain[games[0] : span[0]].strip(" \t\n,;") else ""
    rest = plain[span[1] : games[1]].lstrip(" \t\n,;")
    after = "\nInput:\n" if is_jump_game(rest, 0, len(rest)) else "\n0\n" if rest else ""
    return before + case_text(puzzle).rstrip() + after
