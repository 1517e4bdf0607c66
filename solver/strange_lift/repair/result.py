"""What the search found. The page and the command show it, and decide nothing more."""

from typing import NamedTuple

from ..messages import Message
from .diff import DiffLine


class Repair(NamedTuple):
    """Where none was found, `source` is empty, and the `reasons` say so."""

    source: str
    lines: list[int]  # as the original counts them
    diff: list[DiffLine]
    reasons: list[Message]
    hint: Message | None = None  # where to look, with no more given away
    cures: tuple[str, ...] = ()  # the codes of the findings that its edits declare
