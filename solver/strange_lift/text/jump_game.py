"""Read LeetCode 1306, Jump Game III: can a 0 be reached from `start`, counting from index 0?"""

import re
from collections.abc import Iterator

from ..limits import MAX_FLOORS
from ..messages import Notes, Refusal, Span
from ..puzzle import NO_ROUTE, Puzzle
from ..search import NOWHERE, distances, search
from .case import Case
from .numbers import K_VALUES, Numbers
from .plain import excerpt, line_at
from .words import split_at_word

# `arr`, or a list with at most one number between it and the end, a word or another such list.
_OPENING = r"""(?ix) \s*+ (?: arr\b
    | \[[^\[\]]*+\] (?: [\s,;]*+ [^\s,;\[]++ (?=\s*+\[)
                      | [^0-9]*+ [0-9.]*+ [\s,;\]]*+ (?![0-9]) ) )
"""
_GAME = r"""(?ix) [\s,;]*+ (?P<game>
    (?: (?:arr\s*+[=:]?\s*+)? \[(?P<list>[^\[\]]*+)\] | arr\s*+[=:]?\s*+\[?(?P<bare>[^a-z]*+) )
    (?: [\s,;]*+ (?:start\s*+[=:]?\s*+)? (?P<start>[-+0-9][^\s,;\[\]]*+|\[[0-9]++\]) )? )
"""


def is_jump_game(text: str, start: int, end: int) -> bool:
    return bool(re.compile(_OPENING).match(text, start, end))


def read_jump_games(text: str, start: int, end: int, line: int, notes: Notes) -> Iterator[Case]:
    """The games in `text[start:end]`, which starts on `line`."""
    games = start, end
    while game := re.compile(_GAME).match(text, start, end):
        yield _case(_puzzle(game, line, start), games, game.span("game"))
        start, line = game.end(), line + game[0].count("\n")
    if rest := re.compile(r"[^\s,;.。]").search(text, start, end):
        notes.add("note.after-game", line=line + text.count("\n", start, rest.start()))


def _puzzle(game: re.Match[str], line: int, line_start: int) -> Puzzle:
    """The game's building and start, with the goal still to choose."""
    entries = "bare" if game["list"] is None else "list"
    line += game.string.count("\n", line_start, game.start(entries))
    digits, word = split_at_word(game[entries], game.start(entries), line)
    if word:
        raise word.refusal("error.negative-k")
    k = [K_VALUES[numeral] for numeral in Numbers(digits, 0, 0).take(MAX_FLOORS + 1)]
    if len(k) > MAX_FLOORS:
        raise Refusal("error.entries", game.span("game"), line=line, most=MAX_FLOORS)
    if not k:
        raise Refusal("error.empty-list", game.span("game"), line=line)
    if game["start"] is None:
        line += game[entries].rstrip().count("\n")
        raise Refusal("error.no-start", (game.end(), game.end()), line=line)
    index = game["start"].strip("[]+").rstrip(".。")
    if not re.fullmatch("[0-9]+", index) or K_VALUES[index.encode()] >= len(k):
        line = line_at(game.string, game.start("start"))
        span = game.span("start")
        raise Refusal("error.bad-start", span, line=line, word=excerpt(index), last=len(k) - 1)
    return Puzzle(k, K_VALUES[index.encode()] + 1, NOWHERE)


def _case(puzzle: Puzzle, games: Span, span: Span) -> Case:
    """Make the nearest 0 the goal: the lowest on a tie, and a floor past the top if none."""
    k = puzzle.k
    presses = distances(search(k, puzzle.start, NOWHERE))
    zeros = (floor for floor, jump in enumerate(k, 1) if jump == 0)
    goal = min(zeros, key=lambda floor: presses.get(floor, len(k)), default=len(k) + 1)
    return Case(
        presses.get(goal, NO_ROUTE), games, span[0], lambda: (puzzle._replace(goal=goal), span)
    )
