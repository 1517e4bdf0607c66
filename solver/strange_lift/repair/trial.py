"""Try many edits on a few tests, quickly. What passes here has still to be proved."""

import re
from enum import IntEnum
from typing import NamedTuple

from ..judge.builder import Builder
from ..judge.endings import Run
from ..judge.form import PROBES
from ..judge.program import Program, Setting, run_all
from ..judge.verdicts import Form, Test, as_judged, expected_text, has_answered, input_text
from ..toolchain import compiler
from ..toolchain.requests import Checking, RunRequest
from .edit import Edit, clash, edited
from .outline import Outline
from .pool import is_cubic, most_steps
from .switches import Board

Combination = tuple[int, ...]  # of edits, by their places in the list

_MOST_BUILDS = 4
_SHARE = 0.25  # of the limit; the steps nearly always end a run sooner
_MOST_STEPS_FOR_NOTHING = {"python": 100_000, "c": 3_000_000, "cpp": 3_000_000}
_GUESSED_STEPS_FOR_NOTHING = {"python": 0, "c": 50_000, "cpp": 50_000}


class Grade(IntEnum):
    """How near a run is to right."""

    STOPPED = 0
    WRONG = 1
    NEARLY = 2  # the answer is there, but so is other text, a crash or a stray index
    RIGHT = 3


class Outcome(NamedTuple):
    grade: Grade
    output: str


class Trial:
    """`tolerated` are the lines on which a stray index does not count against an edit."""

    def __init__(
        self,
        builder: Builder,
        outline: Outline,
        edits: list[Edit],
        form: Form,
        tolerated: set[int],
    ) -> None:
        self.edits = edits
        self._builder = builder
        self._source = outline.source
        self._form = form
        self._tolerated = tolerated
        self._board = None if outline.is_python else Board(outline, edits)
        self._program = Program("trial", builder.task.files)
        self._is_deep = bool(outline.recursive_functions)
        self._is_cubic = is_cubic(outline.source)
        self._steps_for_nothing = _GUESSED_STEPS_FOR_NOTHING[self._source.language]
        self._outcomes: dict[tuple[Combination, Test], Outcome] = {}

    def prepare(self) -> Checking[bool]:
        """False if no copy with the switches compiles."""
        if not (yield from self._build()):
            return False
        steps = _MOST_STEPS_FOR_NOTHING[self._source.language]
        (run,) = yield from run_all([self._request((), (PROBES[0],), steps)])
        if run.ending == "finished":
            self._steps_for_nothing = run.trace.steps
        return True

    def can_add(self, index: int, combination: Combination) -> bool:
        if self._board and not self._board.has(index):
            return False
        for other in combination:
            if clash(self.edits[index], self.edits[other]):
                return False
            if self._board and not self._board.can_join(index, other):
                return False
        return True

    def outcomes(self, pairs: list[tuple[Combination, Test]]) -> Checking[list[Outcome]]:
        unknown = [pair for pair in pairs if pair not in self._outcomes]
        requests = []
        for combination, test in unknown:
            steps = most_steps(test, self._steps_for_nothing, self._is_cubic)
            requests.append(self._request(combination, test, steps))
        runs = yield from run_all(requests)
        for (combination, test), run in zip(unknown, runs, strict=True):
            judged = as_judged(test, run)
            self._outcomes[combination, test] = Outcome(
                self._grade(test, judged), judged.output[:100]
            )
        return [self._outcomes[pair] for pair in pairs]

    def _build(self) -> Checking[bool]:
        for attempt in range(_MOST_BUILDS):
            copy = self._board.copy() if self._board else self._source.text
            built = yield from self._builder.build_copy(self._program.build, copy, self._is_deep)
            if built.is_runnable:
                return True
            errors = {error.line for error in compiler.errors(built.compiler_output)}
            mentioned = compiler.lines_at_fault(built.compiler_output)
            if attempt > 0:
                errors = mentioned  # one in a template or a macro stands far from its cause
            if not self._board or not self._board.drop_at(copy, mentioned, errors):
                break
        return False

    def _request(self, combination: Combination, test: Test, steps: int) -> RunRequest:
        if self._board:
            setting = Setting(steps, switches=self._board.switches(combination))
        else:
            setting = Setting(
                steps, source=edited(self._source, (self.edits[x] for x in combination))
            )
        return self._program.request(input_text(test, self._form), _SHARE, setting)

    def _grade(self, test: Test, run: Run) -> Grade:
        is_sound = run.trace.is_sound(self._tolerated)
        if has_answered(test, run):
            return Grade.RIGHT if run.ending == "finished" and is_sound else Grade.NEARLY
        if run.ending != "finished" or not is_sound:
            return Grade.STOPPED
        numbers = re.findall(r"-?\d+", run.output)
        first_answer = expected_text(test).split()[0]
        return Grade.NEARLY if first_answer in numbers[:1] + numbers[-1:] else Grade.WRONG
