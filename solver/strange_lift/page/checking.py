"""A check under way, its repair, and the test pack."""

from typing import NamedTuple

from ..check.report import Report
from ..check.reporting import led_by
from ..check.steps import Check
from ..classroom.marks import Mark, early_mark, mark_of
from ..judge import pack
from ..judge.own_tests import OwnTest, TestFile, puzzle_as_test, read_tests
from ..judge.score import Score
from ..judge.suite import make_ahead
from ..judge.task import Task, contest_name
from ..judge.verdicts import Form
from ..messages import FileRefusal, Message, Refusal
from ..puzzle import Puzzle
from ..repair.result import Repair
from ..repair.search import Search
from ..source.tree import Language
from ..toolchain.clang import PAGE_CLANG
from ..toolchain.requests import Ask, Reply
from ..toolchain.requests import Checking as Steps
from .calls import Remote


class NamedPuzzle(NamedTuple):
    name: str
    puzzle: Puzzle


class Job(NamedTuple):
    """A task, as the page knows it. Any `test_files` or `puzzles` take the place of the suite."""

    source: str
    language: Language
    is_guess: bool
    form: Form | None
    is_strict: bool
    files: str
    test_files: list[TestFile]
    puzzles: list[NamedPuzzle]
    wants_score: bool


class Turn(NamedTuple):
    """One of the last four, or none where the job wants only its score.

    A `repair` comes with the `report`, now led by what it cures.
    A `refusal` may be about the user's `test` of that name."""

    stage: str
    fraction: float
    test: str = ""
    ask: Ask | None = None
    report: Report | None = None
    repair: Repair | None = None
    refusal: Message | None = None


class Checking(Remote):
    """Begin with `check`, or later with `repair`, and `advance` for as long as it asks."""

    def __init__(self, job: Job) -> None:
        self._job = job
        self._check: Check | None = None
        self._report: Report | None = None
        self._work: Check | Search | None = None
        self._steps: Steps[Report] | Steps[Repair] | None = None

    def check(self) -> Turn:
        try:
            self._check = Check(_task(self._job))
        except FileRefusal as bad:
            return Turn("compile", 0, bad.name, refusal=bad.message)
        except Refusal as refusal:
            return Turn("compile", 0, refusal=refusal.message)
        return self._begin(self._check)

    def repair(self) -> Turn:
        assert self._check
        assert self._report
        return self._begin(Search(self._check.builder, self._check.evidence))

    def mark(self, earlier: Score | None) -> Mark:
        """With the score from an `earlier` check, if this one took none."""
        report = self._report
        mark = mark_of(report._replace(score=report.score or earlier)) if report else self._early()
        assert mark
        return mark

    def _early(self) -> Mark | None:
        return early_mark(self._check.first_verdict, self._check.score) if self._check else None

    def advance(self, reply: Reply) -> Turn:
        return self._turn(reply)

    def _begin(self, work: Check | Search) -> Turn:
        self._work = work
        self._steps = work.steps()
        return self._turn(None)

    def _turn(self, reply: Reply | None) -> Turn:
        assert self._work
        assert self._steps
        try:
            ask = self._steps.send(reply) if reply else next(self._steps)
        except Refusal as refusal:
            return Turn(self._work.stage, 1, refusal=refusal.message)
        except StopIteration as end:
            if isinstance(end.value, Repair):
                assert self._report
                report = led_by(self._report, end.value.cures)
                return Turn(self._work.stage, 1, repair=end.value, report=report)
            self._report = end.value
            return Turn(self._work.stage, 1, report=end.value)
        if self._work is self._check and self._early():
            return Turn(self._work.stage, 1)
        return Turn(self._work.stage, self._work.fraction, ask=ask)


def _task(job: Job) -> Task:
    own_tests: tuple[OwnTest, ...] = tuple(puzzle_as_test(*named) for named in job.puzzles)
    if job.test_files:
        own_tests += read_tests(job.test_files)
    return Task(
        source=job.source,
        language=job.language,
        form=job.form,
        is_strict=job.is_strict,
        is_guess=job.is_guess,
        files=contest_name(job.files),
        own_tests=own_tests,
        wants_score=job.wants_score,
        toolchain=PAGE_CLANG,
    )


def checking(job: Job) -> Checking:
    return Checking(job)


def make_suite(form: Form | None, is_strict: bool) -> None:
    """Ahead of need, while a program compiles."""
    make_ahead(form, is_strict)


def pack_files(form: Form, seed: int) -> dict[str, str]:
    return pack.pack_files(form, seed)
