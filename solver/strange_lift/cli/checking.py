"""Check one program on this machine."""

import re
from pathlib import Path
from typing import NamedTuple, Protocol

from ..check.report import Report
from ..check.reporting import led_by
from ..check.steps import Check
from ..classroom.files import source_text
from ..judge.suite import make_ahead
from ..judge.task import Task
from ..limits import MAX_SOURCE_BYTES
from ..messages import Refusal
from ..repair.result import Repair
from ..runners.machine import Executable, Machine
from ..wording import say
from .terminal import Progress


class Work(Protocol):
    """A check, or a search for a repair."""

    @property
    def fraction(self) -> float: ...

    @property
    def stage(self) -> str: ...


class Result(NamedTuple):
    report: Report
    repair: Repair | None  # None unless it was searched for


class SearchStopped(SystemExit):
    """A signal came in the search for a repair. The verdict was known by then."""

    def __init__(self, leaving: SystemExit, report: Report) -> None:
        super().__init__(leaving.code)
        self.report = report


def check_source(
    machine: Machine, task: Task, wants_repair: bool, progress: Progress | None = None
) -> Result:
    if not task.source.strip():
        raise Refusal("check.empty-file")
    check = Check(task)
    machine.pool.submit(make_ahead, task.form, task.is_strict)  # while it compiles
    with machine.workspace() as workspace:
        report = workspace.drive(check.steps(), lambda: _show(progress, check))
        if not wants_repair or report.verdict == "accepted":
            return Result(report, None)
        from ..repair.search import Search  # late, as most checks have no need of it

        search = Search(check.builder, check.evidence)
        try:
            repair = workspace.drive(search.steps(), lambda: _show(progress, search))
        except Refusal as refusal:  # the compiler broke down on an edited copy; the verdict stands
            repair = Repair("", [], [], [refusal.message])
        except SystemExit as leaving:
            raise SearchStopped(leaving, report) from None
    return Result(led_by(report, list(repair.cures)), repair)


def check_command(machine: Machine, task: Task, command: list[str], progress: Progress) -> Result:
    check = Check(task)
    try:
        with machine.workspace() as workspace:
            workspace.executables[check.builder.plain.build] = Executable(command=tuple(command))
            return Result(workspace.drive(check.steps(), lambda: _show(progress, check)), None)
    except OSError as error:
        raise Refusal("error.command", word=command[0], why=str(error.strerror)) from None


def read_source(file: Path) -> str:
    try:
        with file.open("rb") as stream:
            data = stream.read(MAX_SOURCE_BYTES + 1)
    except OSError as error:
        raise Refusal("error.source", name=str(file), why=str(error.strerror)) from None
    if len(data) > MAX_SOURCE_BYTES:
        raise Refusal("error.long-source", kilobytes=MAX_SOURCE_BYTES // 1000)
    return re.sub(r"\r\n?", "\n", source_text(data))


def _show(progress: Progress | None, work: Work) -> None:
    if progress:
        progress.show(say(f"check.stage.{work.stage}"), work.fraction)
