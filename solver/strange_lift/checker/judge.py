"""Run tests, through whoever drives the check, and give verdicts."""

from collections.abc import Generator, Iterable
from itertools import islice
from typing import Literal, NamedTuple, TypeVar

from ..puzzle import Puzzle
from ..search import explore, presses_of
from ..text.writing import case_text

Form = Literal["hdu", "single"]
Verdict = Literal["accepted", "wrong-answer", "runtime-error", "time-limit", "compile-error"]
Ending = Literal["finished", "crashed", "timed-out", "flooded", "out-of-memory", "out-of-stack"]
Test = tuple[Puzzle, ...]

RUNAWAY = ("timed-out", "flooded", "out-of-memory", "out-of-stack")


class Order(NamedTuple):
    """Run the program on `input`, for a `share` of its limit of time or steps."""

    input: str
    share: float = 1
    wants_ride: bool = False


class Stray(NamedTuple):
    """An index outside an array."""

    line: int
    at: int
    size: int


class Run(NamedTuple):
    """Raw facts. Those with a default are for the runners that can tell."""

    output: str
    ending: Ending
    effort: float  # the share of the whole limit that it cost
    complaint: str = ""  # the program's own last words, after a crash
    line: int = 0  # where it crashed, or the loop that it was stopped in
    files: tuple[str, ...] = ()  # the names that it opened
    written: str = ""  # into those files
    strays: tuple[Stray, ...] = ()
    looks: tuple[int, ...] = ()  # the floors whose K it read, if the ride was wanted


Result = TypeVar("Result")
# Yields orders, and is sent the runs of the first few: at least one.
Checking = Generator[list[Order], list[Run], Result]

_AT_ONCE = 24  # orders; this changes only the speed


def answer(puzzle: Puzzle) -> int:
    return presses_of(explore(puzzle)[1])


def input_text(test: Test, form: Form) -> str:
    return "".join(map(case_text, test)) + ("0\n" if form == "hdu" else "")


def expected_text(test: Test) -> str:
    return "".join(f"{answer(puzzle)}\n" for puzzle in test)


def lines(output: str) -> list[str]:
    """Output as a judge sees it: trailing white space and the style of line end do not count."""
    return [line.rstrip() for line in output.rstrip().splitlines()]


def judged_output(test: Test, run: Run) -> str:
    """What it wrote to a named file, unless that was a log beside the right output."""
    is_log = not run.written.strip() or lines(run.output) == lines(expected_text(test))
    return run.output if is_log else run.written


def verdict(test: Test, run: Run) -> Verdict:
    if run.ending == "timed-out":
        return "time-limit"
    if run.ending not in ("finished", "flooded"):
        return "runtime-error"
    is_right = run.ending == "finished" and lines(run.output) == lines(expected_text(test))
    return "accepted" if is_right else "wrong-answer"


class Judge:
    """Remembers every run. Once it has been told to `hurry`, it waits less for each."""

    def __init__(self, form: Form) -> None:
        self.form = form
        self.runs: dict[Test, Run] = {}  # those looked at, however many were made at once
        self.failures: list[Test] = []
        self.runaways = 0  # runs that had to be stopped; one that cost several limits counts so
        self.share = 1.0
        self._cut_short: set[Test] = set()
        self._ahead: dict[Test, Run] = {}

    def hurry(self) -> None:
        """To explain a failure, ten times the program's usual effort is as good as for ever."""
        efforts = sorted(run.effort for run in self.runs.values() if run.ending != "timed-out")
        self.share = min(1, max(0.1, 10 * efforts[len(efforts) // 2] if efforts else 0.25))
        self._ahead = {x: run for x, run in self._ahead.items() if run.ending == "finished"}

    def run(self, test: Test, upcoming: Iterable[Test] = ()) -> Checking[Run]:
        if test in self.runs:
            return self.runs[test]
        if test not in self._ahead:
            unrun = (x for x in upcoming if x != test and x not in self.runs)
            group = [test, *islice(unrun, _AT_ONCE - 1)]
            runs = yield [Order(input_text(x, self.form), self.share) for x in group]
            self._ahead = dict(zip(group, runs, strict=False))
        run = self._ahead.pop(test)
        run = self.runs[test] = run._replace(output=judged_output(test, run))
        self.runaways += max(run.ending in RUNAWAY, int(run.effort))
        if run.ending == "timed-out" and self.share < 1:
            self._cut_short.add(test)
        # A hurried run that was stopped is a failure only of a program that is known to be slow.
        is_doubtful = test in self._cut_short and self.runs[self.failures[0]].ending not in RUNAWAY
        if verdict(test, run) != "accepted" and not is_doubtful:
            self.failures.append(test)
        return run

    def fails(self, test: Test, upcoming: Iterable[Test] = ()) -> Checking[bool]:
        yield from self.run(test, upcoming)
        return test in self.failures

    def confirms(self, test: Test) -> Checking[bool]:
        """Does it fail with the whole limit too?"""
        if test in self._cut_short:
            self._cut_short.remove(test)
            self.failures.remove(test)
            del self.runs[test]
        share, self.share = self.share, 1
        fails = yield from self.fails(test)
        self.share = share
        return fails
