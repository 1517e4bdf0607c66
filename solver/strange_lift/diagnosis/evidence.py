"""All that is known of a program. Rules read it, and nothing changes it."""

from collections.abc import Mapping
from typing import NamedTuple

from ..judge.endings import Run, Stray, ended
from ..judge.suite import is_low
from ..judge.task import Task
from ..judge.verdicts import Form, Test
from ..puzzle import Puzzle
from ..source.tree import Source, Variable
from ..toolchain.compiler import Remark
from ..toolchain.requests import Built, Facts
from .finding import Ride
from .heights import Heights
from .survey import NO_SURVEY, NOTHING, Survey

NO_RUN = ended(Facts("", 0))


class Evidence(NamedTuple):
    task: Task
    source: Source
    built: Built
    remarks: tuple[Remark, ...]  # the compiler's
    form: Form = "single"  # in which its runs were made
    ignores_closing_zero: bool = False
    runs: Mapping[Test, Run] = NOTHING
    failures: tuple[Test, ...] = ()

    # The smallest failure, if there is one.
    test: Test = ()
    run: Run = NO_RUN
    fails_only_as_given: bool = False  # the user's file; written our way, its cases pass
    lacks_closing_zero: bool = False  # that file does, and with one it passes
    is_each_right_alone: bool = False  # of its several cases
    with_more_cases: Run = NO_RUN  # its first case, and then others
    survey: Survey = NO_SURVEY
    heights: Heights = Heights()

    # What the traced copy saw: on that failure, on other buildings, and of its prints.
    traced: Run = NO_RUN
    traced_others: tuple[Run, ...] = ()
    traced_prints: Mapping[Puzzle, Run] = NOTHING
    unset_variable: Variable | None = None  # whose first value changes the result
    ride: Ride | None = None

    def has_crashed(self) -> bool:
        return self.run.ending == "crashed"

    def has_run_away(self) -> bool:
        return self.run.has_run_away()

    def is_low(self) -> bool:
        return bool(self.test) and is_low(self.test)

    def is_silent(self) -> bool:
        return not any(run.output.strip() for run in self.runs.values())

    def all_traced(self) -> tuple[Run, ...]:
        return (self.traced, *self.traced_others)

    def first_stray(self) -> Stray | None:
        """Later ones may follow from what the first has spoilt."""
        strays = (run.trace.strays for run in self.all_traced() if run.trace.strays)
        return next(strays, (None,))[0]

    def failing_stray(self) -> Stray | None:
        """The first in the failing run. One below floor 1 does no harm if low buildings pass."""
        strays = self.traced.trace.strays
        return next((one for one in strays if one.at >= 0 or self.fails_when_low()), None)

    def explodes(self) -> bool:
        return self.heights.copes_without_crossings and self.has_run_away()

    def overrun(self) -> Stray | None:
        """Off the end of an array that has room for every floor, though not in every run."""
        floors = max((len(case.k) for case in self.test), default=0)
        for stray in self.traced.trace.strays:
            has_room = stray.at == stray.size > floors
            if has_room and any(_is_sound_on(run, stray.line) for run in self.traced_others):
                return stray
        return None

    def first_error(self) -> Remark | None:
        if self.built.is_runnable:
            return None
        return next((remark for remark in self.remarks if remark.is_error), None)

    def single_failures(self) -> list[Puzzle]:
        return [test[0] for test in self.failures if len(test) == 1]

    def fails_when_low(self) -> bool:
        return any(map(is_low, self.failures))


def _is_sound_on(run: Run, line: int) -> bool:
    return all(stray.line != line for stray in run.trace.strays)
