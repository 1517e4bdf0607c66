"""A program, and what it does on the benchmark's buildings. Each run is made once, and kept."""

import fcntl
import json
import re
import signal
import subprocess
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from hashlib import sha256
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from . import runner
from .buildings import BATCHES, CROSSING, LOW, TALL, Building, answer, as_input, from_input
from .runner import Run

FOLDER = Path(__file__).parents[3] / ".build" / "outside-judge"

LOW_FLOORS = 12
LOW_SECONDS = 0.04  # for one low building: over ten times what a right program takes
TALL_SECONDS = 0.25
JUDGE_SECONDS = 2.0
SANITIZED_SECONDS = 1.0


class Trial(NamedTuple):
    """One run, on one or more cases."""

    cases: Sequence[Building]
    run: Run

    @property
    def building(self) -> Building:
        return self.cases[0]

    @property
    def expected(self) -> int:
        return answer(self.building)

    @property
    def expected_words(self) -> list[str]:
        return [str(answer(case)) for case in self.cases]

    @property
    def ended(self) -> bool:
        return self.run.status == 0

    @property
    def text(self) -> str:
        return self.run.output.strip()

    @property
    def number(self) -> int | None:
        """Its answer, if it ended well and printed just one number."""
        if self.ended and re.fullmatch(r"-?\d+", self.text):
            return int(self.text)
        return None

    @property
    def numbers(self) -> list[str]:
        return re.findall(r"-?\d+", self.text)

    @property
    def right(self) -> bool:
        lines = [line.rstrip() for line in self.run.output.rstrip().splitlines()]
        return self.ended and lines == self.expected_words

    @property
    def verdict(self) -> str:
        if self.run.status in (-signal.SIGPROF, -signal.SIGALRM):
            return "time-limit"
        if self.run.status not in (0, -signal.SIGXFSZ):
            return "runtime-error"
        return "accepted" if self.right else "wrong-answer"


def _digest(*parts: object) -> str:
    return sha256(repr(parts).encode()).hexdigest()[:16]


_RUNNER = _digest(Path(runner.__file__).read_text())


class Program:
    def __init__(self, source: str, suffix: str, form: str) -> None:
        self.source, self.suffix, self.form = source, suffix, form
        self._folder = FOLDER / "runs" / _digest(_RUNNER, source, suffix)
        self._folder.mkdir(parents=True, exist_ok=True)
        self._file = self._folder / f"main{suffix}"
        with self._alone():
            if not self._file.exists():
                self._file.write_text(source, encoding="utf-8")
        self._log = self._folder / "runs.jsonl"
        self._log.touch()
        kept = map(json.loads, self._log.read_text().splitlines())
        self._runs = {key: Run(*facts) for key, facts in kept}

    @contextmanager
    def _alone(self) -> Iterator[None]:
        """Two jobs can have one source, as when two faults are repaired to the same program."""
        with (self._folder / "lock").open("w") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            yield

    def _built(self, build: str) -> Path:
        """Its messages are kept beside it, so that a build that fails is tried only once."""
        built = self._folder / build
        messages = built.with_suffix(".txt")
        with self._alone():
            if not messages.exists():
                messages.write_text(runner.compile_to(built, self._file, build), encoding="utf-8")
        return built

    @property
    def compiler_messages(self) -> str:
        if self.suffix == ".py":
            return ""
        return self._built("warned").with_suffix(".txt").read_text(encoding="utf-8")

    @property
    def static_megabytes(self) -> float:
        table = subprocess.check_output(["size", self._built("zeroed")], text=True)
        _, data, zeroed, *_ = table.splitlines()[1].split()
        return (int(data) + int(zeroed)) / 2**20

    def _execute(self, text: str, seconds: float, build: str) -> Run:
        program = self._file if self.suffix == ".py" else self._built(build)
        if not program.exists():
            return Run(1, "", "It does not compile")
        return runner.run(program, text, seconds, sanitized=program.name == "sanitized")

    def run(self, text: str, seconds: float = JUDGE_SECONDS, build: str = "plain") -> Run:
        key = _digest(text, seconds, build)
        if key not in self._runs:
            self._runs[key] = self._execute(text, seconds, build)
            with self._log.open("a") as log:
                print(json.dumps([key, self._runs[key]]), file=log)
        return self._runs[key]

    def errors_when_sanitized(self, text: str) -> str:
        return self.run(text, SANITIZED_SECONDS, "sanitized").errors

    def trial(self, *cases: Building) -> Trial:
        low = all(case.floors <= LOW_FLOORS for case in cases)
        seconds = (LOW_SECONDS if low else TALL_SECONDS) * len(cases)
        return Trial(cases, self.run(as_input(cases, self.form), seconds))

    def each(self, buildings: Iterable[Building]) -> Iterator[Trial]:
        return (self.trial(building) for building in buildings)

    def batches(self) -> Iterator[Trial]:
        if self.form == "hdu":
            yield from (self.trial(*cases) for cases in BATCHES)

    def trials(self) -> Iterator[Trial]:
        yield from self.each(LOW)
        yield from self.batches()
        yield from self.each(CROSSING + TALL)

    def failures(self, first: Sequence[Trial] = ()) -> Iterator[Trial]:
        """Each doubtful run is made again, with all of a judge's time."""
        for doubtful in chain(first, self.trials()):
            if doubtful.right:
                continue
            trial = Trial(doubtful.cases, self.run(as_input(doubtful.cases, self.form)))
            if not trial.right:
                yield trial

    def verdicts(self, another_input: str = "") -> set[str]:
        """Every way in which it fails a test, or else `accepted`."""
        if self.suffix != ".py" and not self._built("plain").exists():
            return {"compile-error"}
        cases = from_input(another_input)
        seen = set()
        for trial in self.failures([self.trial(*cases)] if cases else []):
            seen.add(trial.verdict)
            if trial.verdict == "time-limit":
                break  # each further one could take as long
        return seen or {"accepted"}


def verdicts(file: Path, form: str, another_input: str = "") -> set[str]:
    return Program(file.read_bytes().decode(), file.suffix, form).verdicts(another_input)
