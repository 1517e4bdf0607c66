"""A rule suggests one kind of edit, and declares the findings that make those edits likely."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from .edit import Edit
from .outline import Outline

# What an edit costs: the less, the sooner it is tried, and the more natural it looks.
USUAL, LIKELY, POSSIBLE, UNUSUAL, RARE, FAR_FETCHED = 1, 2, 3, 3.5, 4, 6

Edits = Iterator[Edit]
Suggest = Callable[[Outline], Edits]


class Rule(NamedTuple):
    suggest: Suggest
    cures: tuple[str, ...]  # the codes of those findings
    is_common: bool  # in real programs, so it is likely even where another fault hides its finding


def rule(*cures: str, is_common: bool = False) -> Callable[[Suggest], Rule]:
    """What it decorates becomes a Rule, which no other rule can call."""
    return lambda suggest: Rule(suggest, cures, is_common)
