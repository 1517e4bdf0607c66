"""Run tests, through whoever drives the check, and give verdicts."""

from collections.abc import Generator, Iterable
from itertools import islice
from typing import Literal, NamedTuple, TypeVar

from ..puzzle import Puzzle, case_text
from ..search import explore, presses_of

Form = Literal["hdu", "single"]
Test = tuple[Puzzle, ...]


class Run(NamedTuple):
    output: str
    ending: Literal["finished", "crashed", "timed-out", "flooded"]
    seconds: float
    complaint: str = ""  # the program's own last words, after a crash
    line: int = 0  # of the program's source, where the runner can tell


Result = TypeVar("Result")
Checking = Generator[list[str], list[Run], Result]  # yields inputs, and is sent their runs

_VERDICTS = {"crashed": "runtime-error", "timed-out": "time-limit", "flooded": "wrong-answer"}


def answer(puzzle: Puzzle) -> int:
    return presses_of(explore(puzzle)[1])


def input_text(test: Test, form: Form) -> str:
    return "".join(map(case_text, test)) + ("0\n" if form == "hdu" else "")


def expected_text(test: Test) -> str:
    return "".join(f"{answer(puzzle)}\n" for puzzle in test)


def lines(output: str) -> list[str]:
    """Output as a judge sees it: trailing white space and the style of line end do not count."""
    return [line.rstrip() for line in output.rstrip().splitlines()]


def verdict(test: Test, run: Run) -> str:
    if run.ending != "finished":
        return _VERDICTS[run.ending]
    return "accepted" if lines(run.output) == lines(expected_text(test)) else "wrong-answer"


class Judge:
    """Remembers every run. `width` inputs are asked for at a time, which changes only the speed."""

    def __init__(self, form: Form, time_limit: float, width: int) -> None:
        self.form = form
        self.time_limit = time_limit
        self.width = width
        self.runs: dict[Test, Run] = {}  # the runs looked at, which do not depend on `width`
        self.seconds = 0.0  # spent waiting for the program
        self.slow_seconds = 0.0  # of those, on runs that came near the limit
        self._ahead: dict[Test, Run] = {}

    def run(self, test: Test, upcoming: Iterable[Test] = ()) -> Checking[Run]:
        if test not in self.runs and test not in self._ahead:
            unrun = (x for x in upcoming if x != test and x not in self.runs)
            group = [test, *islice(unrun, self.width - 1)]
            runs = yield [input_text(x, self.form) for x in group]
            self._ahead = dict(zip(group, runs, strict=True))
            longest = max(run.seconds for run in runs)
            self.seconds += longest
            self.slow_seconds += longest if longest > self.time_limit / 2 else 0
        if test not in self.runs:
            self.runs[test] = self._ahead[test]
        return self.runs[test]

    def fails(self, test: Test, upcoming: Iterable[Test] = ()) -> Checking[bool]:
        return verdict(test, (yield from self.run(test, upcoming))) != "accepted"
