"""A check under way, and the test pack."""

from typing import NamedTuple

from ..checker import compiling, pack
from ..checker.check import Check
from ..checker.judge import Form, Order, Run
from ..checker.report import Finding, Report
from ..checker.suite import tests
from .crossing import Held


class Turn(NamedTuple):
    """Either `orders` to run, or at last the `report`."""

    orders: list[Order]
    stage: str
    fraction: float
    report: Report | None


class Checking(Held):
    def __init__(self, form: Form | None, strict: bool) -> None:
        self._check = Check(form, strict, can_ride=True)
        tests(form or "single", strict)  # while the program compiles
        self._steps = self._check.steps()

    def advance(self, runs: list[Run]) -> Turn:
        """Give it the runs of the last orders; at first, none."""
        check = self._check
        try:
            orders = self._steps.send(runs) if runs else next(self._steps)
        except StopIteration as end:
            return Turn([], check.stage, 1, end.value)
        return Turn(orders, check.stage, check.total and check.done / check.total, None)


def check(form: Form | None, strict: bool) -> Checking:
    return Checking(form, strict)


def refused(source: str, said: str, form: Form | None) -> Report:
    return compiling.refused(source, said, form)


def warnings(said: str) -> list[Finding]:
    return compiling.warnings(said)


def pack_files(form: Form, seed: int) -> dict[str, str]:
    return pack.pack_files(form, seed)
