"""Run tests, and give verdicts."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import islice
from typing import Literal

from ..puzzle import Puzzle
from ..search import explore, presses_of
from ..text.writing import case_text
from ..toolchain.requests import Checking, RunRequest
from .endings import Run
from .program import Program, counted, run_some

Form = Literal["hdu", "single"]
Verdict = Literal["accepted", "wrong-answer", "runtime-error", "time-limit", "compile-error"]
Test = tuple[Puzzle, ...]

_AT_ONCE = 24  # requests; this changes only the speed
_ANSWERS_KEPT = 2_000  # about a suite's worth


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
    """Remembers every run. Each has the whole limit, or else so many `steps_a_case`."""

    def __init__(self, program: Program, form: Form, steps_a_case: int = 0) -> None:
        self.program = program
        self.form = form
        self.runs: dict[Test, Run] = {}  # those looked at, however many were made at once
        self.failures: list[Test] = []
        self._steps_a_case = steps_a_case
        self._ahead: dict[Test, Run] = {}

    def run(self, test: Test, upcoming: Iterable[Test] = ()) -> Checking[Run]:
        """Some `upcoming` tests are run along with it, for speed alone."""
        if test in self.runs:
            return self.runs[test]
        if test not in self._ahead:
            yield from self._run_ahead(test, upcoming)
        run = as_judged(test, self._ahead.pop(test))
        self.runs[test] = run
        if verdict(test, run) != "accepted":
            self.failures.append(test)
        return run

    def fails(self, test: Test, upcoming: Iterable[Test] = ()) -> Checking[bool]:
        yield from self.run(test, upcoming)
        return test in self.failures

    def _run_ahead(self, test: Test, upcoming: Iterable[Test]) -> Checking[None]:
        others = (other for other in upcoming if other != test and other not in self.runs)
        group = [test, *islice(others, _AT_ONCE - 1)]
        runs = yield from run_some([self._request(one) for one in group])
        self._ahead = dict(zip(group, runs, strict=False))

    def _request(self, test: Test) -> RunRequest:
        setting = counted(self._steps_a_case, len(test))
        return self.program.request(input_text(test, self.form), setting)
