"""The whole check: find the program's form, test it, shrink a failure and try to name it."""

from itertools import islice
from typing import Any, NamedTuple

from ..puzzle import Puzzle, has_its_floors
from .judge import Checking, Form, Judge, Run, Test, expected_text, input_text, lines, verdict
from .mistakes import MISTAKES, shared_name, still_suspect
from .shrink import Shrinker
from .suite import tests

EXTRA_TESTS_UNTIL = 4.0  # seconds of running, after which only the core tests are still made
SHOWN_OUTPUT = 2_000  # characters

_PROBE = Puzzle((1, 1), 1, 2)


class Failure(NamedTuple):
    test: Test
    run: Run
    mistake: str | None


class Report(NamedTuple):
    form: Form
    cases: int  # how many were tried
    failure: Failure | None

    def summary(self) -> dict[str, Any]:
        """What `check --json` prints."""
        if not self.failure:
            return {"verdict": "accepted", "format": self.form}
        test, run, mistake = self.failure
        return {
            "verdict": verdict(test, run),
            "format": self.form,
            "input": input_text(test, self.form),
            "expected": expected_text(test),
            "got": run.output[:SHOWN_OUTPUT],
            "complaint": run.complaint,
            "mistake": mistake,
        }


class Check:
    """Drive `steps()` to its end for the report. `stage`, `done` and `total` show progress."""

    def __init__(self, form: Form | None, strict: bool, time_limit: float, width: int = 1) -> None:
        self._form = form
        self._strict = strict
        self._time_limit = time_limit
        self._width = width
        self.stage, self.done, self.total = "probe", 0, 0

    def steps(self) -> Checking[Report]:
        form = self._form or (yield from _probe())
        judge = Judge(form, self._time_limit, self._width)
        core, extra = tests(form, self._strict)
        failing = yield from self._first_failure(judge, core)
        while not failing and judge.seconds < EXTRA_TESTS_UNTIL:
            some = list(islice(extra, 8))
            if not some:
                break
            failing = yield from self._first_failure(judge, some)
        cases = sum(map(len, judge.runs))
        if not failing:
            return Report(form, cases, None)
        self.stage, self.total = "shrink", 0
        smallest = yield from Shrinker(judge, failing).shrink()
        self.stage = "name"
        mistake = yield from _name_mistake(judge, core)
        return Report(form, cases, Failure(smallest, judge.runs[smallest], mistake))

    def _first_failure(self, judge: Judge, some: list[Test]) -> Checking[Test | None]:
        self.stage, self.total = "test", self.done + len(some)
        for index, test in enumerate(some):
            if (yield from judge.fails(test, some[index:])):
                return test
            self.done += 1
        return None


def _probe() -> Checking[Form]:
    """A program reads many cases if it says more for two than for one."""
    one, two = yield [input_text((_PROBE,) * count, "hdu") for count in (1, 2)]
    said_once, said_twice = one.output.strip(), two.output.strip()
    if len(lines(said_twice)) > len(lines(said_once)):
        return "hdu"
    if said_once and "".join(said_twice.split()) == "".join(said_once.split()) * 2:
        return "hdu"  # it forgot the line breaks
    if one.ending == "finished" and said_once == "1" and two.ending == "finished":
        return "single"
    # Something went wrong, and may have cost it its output. Does it need the closing 0?
    (bare,) = yield [input_text((_PROBE,), "single")]
    return "hdu" if one.ending == "finished" and bare.ending != "finished" else "single"


def _name_mistake(judge: Judge, core: list[Test]) -> Checking[str | None]:
    """Go on through the core tests, for as long as some known mistake explains every run."""
    suspects = MISTAKES
    tests = dict.fromkeys((*judge.runs, *core))
    todo = [test for test in tests if all(map(has_its_floors, test))]
    for index, test in enumerate(todo):
        if not suspects:
            break
        is_new_and_risky = judge.slow_seconds and test not in judge.runs
        if is_new_and_risky and any(x(case) is None for _, x in suspects for case in test):
            continue  # the suspect would hang, as the program has: no need to wait for it again
        run = yield from judge.run(test, () if judge.slow_seconds else todo[index:])
        suspects = still_suspect(suspects, test, run)
    return shared_name(suspects)
