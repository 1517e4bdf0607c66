"""What a check found."""

from typing import NamedTuple

from ..messages import Values
from ..puzzle import Puzzle
from .judge import Ending, Form, Verdict


class Finding(NamedTuple):
    """Something seen in the program's runs. Its sentence is `finding.code`, then `.variant`."""

    code: str
    values: Values
    line: int = 0
    variant: str = ""


class Ride(NamedTuple):
    """The `floors` of `puzzle` that the program worked on. Each was one press from its `origin`."""

    puzzle: Puzzle
    floors: list[int]
    origins: list[int]
    is_endless: bool
    astray: int  # the step to show first
    missed: int = 0  # the floor that it should have gone to from there
    arrives: bool = False  # from there it went to the goal, whose K it had no need to look at


class Failure(NamedTuple):
    """The smallest failing test, which ends with `case`."""

    case: Puzzle
    input: str
    expected: str
    got: str
    ending: Ending
    ride: Ride | None


class Report(NamedTuple):
    verdict: Verdict
    form: Form | None  # unknown, for a program that never ran
    findings: list[Finding]
    cases: int = 0  # how many were tried
    failure: Failure | None = None
    complaint: str = ""
    line: int = 0
    mistake: str | None = None
