"""Try many edits on a few tests, quickly. What passes here has still to be proved."""

import re
from enum import IntEnum
from itertools import product

from ..judge.builder import Builder
from ..judge.endings import Run
from ..judge.form import PROBES
from ..judge.program import Program, Setting, run_all
from ..judge.verdicts import Test, as_judged, expected_text, has_answered, input_text
from ..toolchain import compiler
from ..toolchain.requests import Checking, RunRequest
from .budget import BUILD, SWITCH, Budget
from .edit import Edit, clash
from .layout import edited
from .outline import Outline
from .pool import is_cubic, most_steps
from .switches import Board

Combination = tuple[int, ...]  # of edits, by their places in the list

_MOST_BUILDS = 4
_MOST_STEPS_FOR_NOTHING = {"python": 100_000, "c": 3_000_000, "cpp": 3_000_000}
_GUESSED_STEPS_FOR_NOTHING = {"python": 0, "c": 50_000, "cpp": 50_000}


class Grade(IntEnum):
    """How near a run is to right."""

    STOPPED = 0
    WRONG = 1
    NEARLY = 2  # the answer is there, but so is other text, a crash or a stray index
    RIGHT = 3


class Trial:
    """`tolerated` are the lines on which a stray index does not count against an edit."""

    def __init__(
        self,
        builder: Builder,
        outline: Outline,
        edits: list[Edit],
        tolerated: set[int],
        budget: Budget,
    ) -> None:
        self.edits = edits
        self._builder = builder
        self._outline = outline
        self._source = outline.source
        self._tolerated = tolerated
        self._budget = budget
        self._ready = 0  # edits, from the first
        self._board: Board | None = None  # Python needs none: each run is given its text
        self._program = Program("trial", builder.task.files)
        self._is_cubic = is_cubic(outline)
        self._steps_for_nothing = _GUESSED_STEPS_FOR_NOTHING[self._source.language]
        self._grades: dict[tuple[Combination, Test], Grade] = {}

    def prepare(self, count: int) -> Checking[bool]:
        """Make the first `count` edits ready. False if no copy with their switches compiles."""
        self._ready = min(count, len(self.edits))
        if not self._outline.is_python:
            self._board = Board(self._outline, self.edits[:count])
        if not (yield from self._build()):
            return False
        steps = _MOST_STEPS_FOR_NOTHING[self._source.language]
        (run,) = yield from run_all([self._request((), (PROBES[0],), steps)])
        if run.ending == "finished":
            self._steps_for_nothing = run.trace.steps
        return True

    def with_one_more(self, combination: Combination) -> list[Combination]:
        """The likeliest first."""
        indexes = (index for index in range(self._ready) if self._can_add(index, combination))
        return [tuple(sorted((*combination, index))) for index in indexes]

    def _can_add(self, index: int, combination: Combination) -> bool:
        if self._board and not self._board.can_add(index, combination):
            return False
        return not any(clash(self.edits[index], self.edits[other]) for other in combination)

    def grades(self, combinations: list[Combination], tests: list[Test]) -> Checking[list[Grade]]:
        """Of each combination, on each test. None is run twice."""
        pairs = list(product(combinations, tests))
        unknown = [pair for pair in pairs if pair not in self._grades]
        runs = yield from run_all([self._request(x, y, self._most_steps(y)) for x, y in unknown])
        for (combination, test), run in zip(unknown, runs, strict=True):
            self._grades[combination, test] = self._grade(test, as_judged(test, run))
            steps = self._most_steps(test) if run.ending == "timed-out" else run.trace.steps
            self._budget.spend_on_run(self._source, steps)
        return [self._grades[pair] for pair in pairs]

    def _build(self) -> Checking[bool]:
        """An edit that does not compile is dropped."""
        name, board = self._program.build, self._board
        if not board:
            return (yield from self._builder.build_copy(name, self._source.text)).is_runnable
        is_deep = bool(self._outline.recursive_functions)
        self._budget.spend(BUILD + SWITCH * self._ready)  # once, since compilers differ in retries
        for attempt in range(_MOST_BUILDS):
            copy = board.copy()
            built = yield from self._builder.build_copy(name, copy, is_deep)
            if built.is_runnable:
                return True
            errors = {error.line for error in compiler.errors(built.compiler_output)}
            mentioned = compiler.lines_at_fault(built.compiler_output)
            if attempt > 0:
                errors = mentioned  # one in a template or a macro stands far from its cause
            if not board.drop_at(copy, mentioned, errors):
                break
        return False

    def _most_steps(self, test: Test) -> int:
        return most_steps(test, self._steps_for_nothing, self._is_cubic)

    def _request(self, combination: Combination, test: Test, steps: int) -> RunRequest:
        """It has the whole time limit, so that only its steps end it."""
        if self._board:
            setting = Setting(steps, switches=self._board.switches(combination))
        else:
            edits = [self.edits[index] for index in combination]
            setting = Setting(steps, source=edited(self._source, edits))
        return self._program.request(input_text(test, self._outline.form), setting)

    def _grade(self, test: Test, run: Run) -> Grade:
        is_sound = run.trace.is_sound(self._tolerated)
        if has_answered(test, run):
            return Grade.RIGHT if run.ending == "finished" and is_sound else Grade.NEARLY
        if run.ending != "finished" or not is_sound:
            return Grade.STOPPED
        numbers = re.findall(r"-?\d+", run.output)
        first_answer = expected_text(test).split()[0]
        return Grade.NEARLY if first_answer in numbers[:1] + numbers[-1:] else Grade.WRONG
