"""Run tests, and give verdicts."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import islice
from typing import Literal

from ..puzzle import Puzzle
from ..search import explore, presses_of
from ..text.writing import case_text
from ..toolchain.requests import Checking
from .endings import RUNAWAY, Run
from .program import Program, run_some

Form = Literal["hdu", "single"]
Verdict = Literal["accepted", "wrong-answer", "runtime-error", "time-limit", "compile-error"]
Test = tuple[Puzzle, ...]

_AT_ONCE = 24  # requests; this changes only the speed
_ANSWERS_KEPT = 2_000  # about a suite's worth
_PATIENCE = 10  # times a program's usual effort
_LEAST_SHARE = 0.1
_SHARE_WITH_NO_CLUE = 0.25


@lru_cache(_ANSWERS_KEPT)
def answer(puzzle: Puzzle) -> int:
    return presses_of(explore(puzzle)[1])


def input_text(test: Test, form: Form) -> str:
    return "".join(map(case_text, test)) + ("0\n" if form == "hdu" else "")


def expected_text(test: Test) -> str:
    return "".join(f"{answer(puzzle)}\n" for puzzle in test)


def lines(output: str) -> list[str]:
    """Output as a judge sees it: trailing white space and the style of line end do not count."""
    return [line.rstrip() for line in output.rstrip().splitlines()]


def has_answered(test: Test, run: Run) -> bool:
    return lines(run.output) == lines(expected_text(test))


def as_judged(test: Test, run: Run) -> Run:
    """Its output is what it wrote to a named file, unless that is a log beside the right one."""
    if run.written.strip() and not has_answered(test, run):
        return run._replace(output=run.written)
    return run


def verdict(test: Test, run: Run) -> Verdict:
    if run.ending == "timed-out":
        return "time-limit"
    if run.ending in ("crashed", "out-of-memory", "out-of-stack"):
        return "runtime-error"
    if run.ending == "finished" and has_answered(test, run):
        return "accepted"
    return "wrong-answer"


class Judge:
    """Remembers every run. Once it has been told to `hurry`, it waits less for each."""

    def __init__(self, program: Program, form: Form) -> None:
        self.program = program
        self.form = form
        self.runs: dict[Test, Run] = {}  # those looked at, however many were made at once
        self.failures: list[Test] = []
        self.runaways = 0  # runs that had to be stopped; one that cost several limits counts so
        self.share = 1.0
        self._cut_short: set[Test] = set()
        self._ahead: dict[Test, Run] = {}

    def hurry(self) -> None:
        """To explain a failure, many times the program's usual effort is as good as for ever."""
        efforts = sorted(run.effort for run in self.runs.values() if run.ending != "timed-out")
        share = _PATIENCE * efforts[len(efforts) // 2] if efforts else _SHARE_WITH_NO_CLUE
        self.share = min(1, max(_LEAST_SHARE, share))
        self._ahead = {test: run for test, run in self._ahead.items() if run.ending == "finished"}

    def run(self, test: Test, upcoming: Iterable[Test] = ()) -> Checking[Run]:
        """Some `upcoming` tests are run along with it, for speed alone."""
        if test in self.runs:
            return self.runs[test]
        if test not in self._ahead:
            yield from self._run_ahead(test, upcoming)
        run = as_judged(test, self._ahead.pop(test))
        self.runs[test] = run
        if run.ending in RUNAWAY or run.effort >= 1:
            self.runaways += max(1, int(run.effort))
        if run.ending == "timed-out" and self.share < 1:
            self._cut_short.add(test)
        if verdict(test, run) != "accepted" and not self._is_doubtful(test):
            self.failures.append(test)
        return run

    def fails(self, test: Test, upcoming: Iterable[Test] = ()) -> Checking[bool]:
        yield from self.run(test, upcoming)
        return test in self.failures

    def confirms(self, test: Test) -> Checking[bool]:
        """Does it fail with the whole limit too?"""
        if test in self._cut_short:
            self._cut_short.remove(test)
            self.failures = [other for other in self.failures if other != test]
            del self.runs[test]
        hurried_share = self.share
        self.share = 1
        fails = yield from self.fails(test)
        self.share = hurried_share
        return fails

    def _run_ahead(self, test: Test, upcoming: Iterable[Test]) -> Checking[None]:
        others = (other for other in upcoming if other != test and other not in self.runs)
        group = [test, *islice(others, _AT_ONCE - 1)]
        texts = (input_text(one, self.form) for one in group)
        runs = yield from run_some([self.program.request(text, self.share) for text in texts])
        self._ahead = dict(zip(group, runs, strict=False))

    def _is_doubtful(self, test: Test) -> bool:
        """A hurried run that was stopped is a failure only of a program known to be slow."""
        if test not in self._cut_short:
            return False
        return not self.failures or self.runs[self.failures[0]].ending not in RUNAWAY
