"""Have one wrong program checked, and perhaps repaired, and judge what comes back."""

from typing import Literal, NamedTuple

from ..outside_judge.buildings import as_input
from .checking import Check, check
from .planting import WrongProgram, change
from .truths import Finding, Grade, claims_of, grade

Blame = Grade | Literal["none", "accepted"]
RepairGrade = Literal["on the line", "as small", "elsewhere", "true", "false", "none"]


class Repair(NamedTuple):
    grade: RepairGrade
    failing_input: str = ""  # of a false one
    recheck: Check | None = None  # of the repaired program


class Outcome(NamedTuple):
    wrong: WrongProgram
    checks: list[Check]  # the last is in the program's own form
    grades: list[tuple[Finding, Grade]]
    repair: Repair | None

    @property
    def blame(self) -> Blame:
        """One false sentence spoils the report. Otherwise it is as good as its best."""
        grades = {grade for _, grade in self.grades}
        if "false" in grades:
            return "false"
        if self.checks[-1].report["verdict"] == "accepted":
            return "accepted"
        if "specific" in grades:
            return "specific"
        return "vague" if grades else "none"


def judge_repair(wrong: WrongProgram, source: str) -> tuple[RepairGrade, str]:
    failure = next(wrong._replace(source=source).program.failures(), None)
    if failure:
        return "false", as_input(failure.cases, wrong.form)
    if not wrong.right_source:
        return "true", ""
    edit, planted = change(wrong.source, source), wrong.planted
    if edit.lines <= planted.lines:
        return "on the line", ""
    return "as small" if edit.size <= planted.size else "elsewhere", ""


def _repair(wrong: WrongProgram, search: Check) -> Repair:
    if search.report["repair"] is None:
        return Repair("none")
    source = search.report["repair"]["source"]
    grade, failing_input = judge_repair(wrong, source)
    return Repair(grade, failing_input, check(wrong._replace(source=source)))


def _grades(wrong: WrongProgram, checks: list[Check]) -> list[tuple[Finding, Grade]]:
    reports = [each.report for each in checks]
    return [(x, grade(x, report, wrong)) for report in reports for x in claims_of(report)]


def examine(wrong: WrongProgram, repairs: bool) -> Outcome:
    """A program that is taken for another form is checked again, as its author would have it."""
    options = ["--repair"] if repairs else []
    checks = [check(wrong, *options)]
    if checks[0].report["format"] not in (wrong.form, None):
        checks.append(check(wrong, *options, "--format", wrong.form))
    repair = _repair(wrong, checks[-1]) if repairs else None
    return Outcome(wrong, checks, _grades(wrong, checks), repair)
