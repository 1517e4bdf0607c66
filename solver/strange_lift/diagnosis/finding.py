"""What a diagnosis gives: findings, and a ride."""

from typing import NamedTuple

from ..messages import Message
from ..puzzle import Puzzle

# Codes that a teacher would call by one name.
_SAME_LABEL_AS = {
    "circles": "no-visited",
    "k-from-below": "k-shifted",
    "no-route-answer": "no-minus-one",
    "unset-name": "unknown-name",
    "zero-overwrites": "already-there",
}


class Finding(NamedTuple):
    """Something seen in the program or its runs."""

    code: str
    variant: str
    line: int  # 0 if it has none
    sentence: Message
    label: str  # the code of its short name, for a class's tally
    advice: Message | None = None  # to follow the sentence, where the cure depends on the method
    is_habit: bool = False  # some judge refuses it, but it is no cause of a failure here
    search: str = ""  # the one in Watch that makes this mistake


def finding(code: str, variant: str = "", line: int = 0, **values: int | str) -> Finding:
    """Its sentence is `finding.code`, then `.variant`."""
    key = f"finding.{code}.{variant}" if variant else f"finding.{code}"
    with_line = {"line": line} if line else {}
    label = f"label.{_SAME_LABEL_AS.get(code, code)}"
    return Finding(code, variant, line, Message(key, {**with_line, **values}), label)


class Ride(NamedTuple):
    """The `floors` of `puzzle` that the program worked on. Each was one press from its `origin`."""

    puzzle: Puzzle
    floors: list[int]
    origins: list[int]
    is_endless: bool
    visits: list[int]  # how often it came to each floor, from floor 1 up
    missed: tuple[int, ...] = ()  # a press that it should have made: from where, and to where
