"""What a truth test is given, and the table that it joins."""

import re
from collections.abc import Callable, Iterable, Iterator
from typing import Any, NamedTuple

from ...outside_judge.buildings import BATCHES, CROSSING, LOW, TALL, Building, as_input, from_input
from ...outside_judge.program import Program, Trial

Finding = dict[str, Any]
Report = dict[str, Any]

MOST = 0.9


class Claim(NamedTuple):
    """One finding, in its report, about a program."""

    finding: Finding
    report: Report
    program: Program

    @property
    def line(self) -> str:
        """The text of the line that it names."""
        lines = dict(enumerate(self.program.source.splitlines(), start=1))
        return lines.get(self.finding["line"], "")

    @property
    def shown(self) -> Building:
        """The failing building that the student sees."""
        return from_input(self.report["input"])[-1]

    def also_says(self, *codes: str) -> bool:
        return any(finding["code"] in codes for finding in self.report["findings"])

    def low(self, where: Callable[[Building], bool] = lambda _: True) -> Iterator[Trial]:
        return self.program.each(filter(where, LOW))

    def everywhere(self) -> Iterator[Trial]:
        return self.program.each(LOW + TALL)

    def wrong(self) -> Iterator[Trial]:
        return (trial for trial in self.everywhere() if not trial.right)

    def inputs(self) -> Iterator[str]:
        """The report's input is only a witness: what happens on it is seen by our own run."""
        if self.report.get("input"):
            yield self.report["input"]
        for building in [*TALL[::-1][:12], *LOW[::6], *CROSSING]:
            yield as_input([building], self.program.form)
        if self.program.form == "hdu":
            yield from (as_input(cases, "hdu") for cases in BATCHES)

    def run_complains(self, pattern: str) -> bool:
        """Does Python, or a build with the sanitizers, say this on some input?"""
        complaints = map(self.program.errors_when_sanitized, self.inputs())
        return any(re.search(pattern, complaint, re.DOTALL) for complaint in complaints)

    def compiler_complains(self, pattern: str) -> bool:
        """Does GCC say this, in a warning or an error, of the line?"""
        at_line = rf"main\.\w+:{self.finding['line']}:\d+: .*(?:{pattern})"
        return re.search(at_line, self.program.compiler_messages) is not None


Truth = Callable[[Claim], bool]
TRUTHS: dict[str, Truth] = {}


def truth(*sentences: str) -> Callable[[Truth], Truth]:
    def keep(test: Truth) -> Truth:
        TRUTHS.update(dict.fromkeys(sentences, test))
        return test

    return keep


def always(facts: Iterable[bool]) -> bool:
    """Like all(), but false of nothing."""
    seen = False
    for fact in facts:
        if not fact:
            return False
        seen = True
    return seen


def mostly(facts: Iterable[bool]) -> bool:
    """For a sentence that speaks only of "our tests", which are not the benchmark's."""
    listed = list(facts)
    return bool(listed) and sum(listed) >= MOST * len(listed)


def same_floor(building: Building) -> bool:
    return building.start == building.goal
