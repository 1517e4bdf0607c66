"""What a diagnosis gives: findings, and a ride."""

from typing import NamedTuple

from ..messages import Message
from ..puzzle import Puzzle


class Finding(NamedTuple):
    """Something seen in the program or its runs."""

    code: str
    variant: str
    line: int  # 0 if it has none
    sentence: Message


def finding(code: str, variant: str = "", line: int = 0, **values: int | str) -> Finding:
    """Its sentence is `finding.code`, then `.variant`."""
    key = f"finding.{code}.{variant}" if variant else f"finding.{code}"
    with_line = {"line": line} if line else {}
    return Finding(code, variant, line, Message(key, {**with_line, **values}))


class Ride(NamedTuple):
    """The `floors` of `puzzle` that the program worked on. Each was one press from its `origin`."""

    puzzle: Puzzle
    floors: list[int]
    origins: list[int]
    is_endless: bool
    astray: int  # the step to show first
    missed: int = 0  # the floor that it should have gone to from there
    arrives: bool = False  # from there it went to the goal, whose K it had no need to look at
