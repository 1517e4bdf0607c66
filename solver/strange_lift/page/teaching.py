"""For Watch, Play, New puzzle and a fresh start."""

from collections.abc import Sequence
from typing import NamedTuple, get_args

from ..generator import LEVELS, generate
from ..messages import Message, Refusal
from ..play import buttons, hints
from ..puzzle import Puzzle
from ..watch.fresh_start import NextLine, first_unwritten, with_blanks
from ..watch.lessons import LESSONS, is_dull, teaches
from ..watch.listing import ListedLine, SearchName, program
from ..watch.steps import Playback, watch


class Watched(NamedTuple):
    search: SearchName
    cpp: list[ListedLine]
    python: list[ListedLine]
    playback: Playback
    is_dull: bool


class Lesson(NamedTuple):
    search: SearchName
    puzzle: Puzzle


class Doors(NamedTuple):
    """For each floor, the floor that UP, DOWN and the best press lead to; 0 for none."""

    up: Sequence[int]
    down: Sequence[int]
    hint: Sequence[int]


def searches(puzzle: Puzzle) -> list[Watched]:
    return [_watched(puzzle, search) for search in get_args(SearchName)]


def _watched(puzzle: Puzzle, search: SearchName) -> Watched:
    playback = watch(puzzle, search)
    cpp, python = program("cpp", search), program("python", search)
    return Watched(search, cpp, python, playback, is_dull(puzzle, search, playback))


def lesson(name: str, puzzles: list[Puzzle]) -> Lesson:
    """On the first of `puzzles` that teaches it. One of them must."""
    return Lesson(LESSONS[name][0], next(puzzle for puzzle in puzzles if teaches(puzzle, name)))


def fresh_start(language: str, form: str, files: str) -> str:
    """With no `form`, HDU's: it ends with the input too, so it suits both judges."""
    return with_blanks(language, form or "hdu", files)


def next_line(source: str, language: str) -> NextLine | None:
    return first_unwritten(source, language)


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
