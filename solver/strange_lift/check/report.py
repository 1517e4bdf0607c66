"""What a check found. The page and the command show it, and decide nothing more."""

from typing import Literal, NamedTuple

from ..diagnosis.finding import Finding, Ride
from ..judge.score import Score
from ..judge.verdicts import Form, Verdict
from ..messages import Message
from ..puzzle import Puzzle

Pass = Literal["clean", "lucky", "habit", "own-tests"]


class Sample(NamedTuple):
    """One run. `heading` says what its input is. A long `got` or `errors` has a marked gap."""

    heading: Message
    verdict: Verdict
    input: str
    expected: str
    got: str
    errors: str
    whole_got: str = ""  # only where there is a gap
    whole_errors: str = ""


class Report(NamedTuple):
    verdict: Verdict
    heading: Message
    form: Form | None  # unknown, for a program that never ran
    findings: list[Finding]  # of the `failure`, if there is one
    about: list[Message]  # how it was tested, and how the failing run ended
    notes: list[Message]  # on the user's own tests
    warnings: list[Finding]  # the compiler's
    own_runs: list[Sample]  # one for each of the user's own tests
    passed: Pass | None = None  # how, if it is accepted
    cause: Finding | None = None  # the first finding, if it explains a failure: fold the rest
    failure: Sample | None = None
    test: str = ""  # the name of the user's own test that the failure came from
    building: Puzzle | None = None  # the one to draw
    is_lower: bool = False  # than the failure's, and of the same kind
    ride: Ride | None = None
    complaint: str = ""
    line: int = 0
    mistake: str | None = None
    score: Score | None = None
