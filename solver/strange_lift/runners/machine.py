"""Answer what a check asks, with this machine's compiler and processes."""

import os
import subprocess
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack, contextmanager, suppress
from copy import copy
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp
from threading import Event, local
from typing import NamedTuple

from ..limits import MAX_COMMAND_MEGABYTES, MAX_MEGABYTES, SLOW_EFFORT
from ..source.tree import Language
from ..toolchain.requests import Build, Built, Checking, Facts, Reply, Result, RunRequest
from . import forking, script
from .compilers import Compiler
from .process import Allowance, Process, facts_of, start

_MOST_THREADS = 4
_GRACE = 0.5  # seconds for a Python program to say which loop it is in
_NAP = 0.2  # seconds
_PASSED_ON = ("PATH", "LD_LIBRARY_PATH", "SYSTEMROOT")  # of the environment, to a source


class Executable(NamedTuple):
    """Either a command, or Python source."""

    command: list[str]
    source: str = ""
    is_users_own: bool = False  # so it runs in the current folder


Executables = dict[str, Executable]


def cores() -> int:
    count = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(count or 1, _MOST_THREADS)


class Machine:
    """Several threads may each `drive` a check on it at once."""

    def __init__(self, seconds: float, scratch: Path, cleanups: ExitStack) -> None:
        self.closing = Event()
        self._seconds = seconds
        self._scratch = scratch
        self._cleanups = cleanups
        self._compiler = Compiler(scratch, self.closing)
        self._mine = local()  # each thread runs programs in a folder of its own
        self.pool = ThreadPoolExecutor(cores())

    @contextmanager
    def lane(self) -> Iterator["Machine"]:
        """The same machine with a thread of its own, on which a runaway holds up no other."""
        lane = copy(self)
        with ThreadPoolExecutor(1) as lane.pool:
            yield lane

    def warm_up(self, language: Language) -> None:
        """Start on what any build needs. If that fails, the first build will say so."""
        if language != "python":
            self.pool.submit(self._compiler.ready_for, language)

    def drive(
        self,
        steps: Checking[Result],
        executables: Executables,
        on_step: Callable[[], None] = lambda: None,
    ) -> Result:
        """What is built is kept in `executables`, by its name, for later steps."""
        try:
            ask = next(steps)
            while not self.closing.is_set():
                on_step()
                futures = [self.pool.submit(self._build, one, executables) for one in ask.builds]
                builts = [_awaited(future) for future in futures]
                ask = steps.send(Reply(builts, self._run_some(ask.requests, executables)))
        except StopIteration as end:
            result: Result = end.value
            return result
        raise KeyboardInterrupt

    def _build(self, build: Build, executables: Executables) -> Built:
        if build.language == "python":
            executables[build.name] = Executable([], build.source)
            compiler_output = script.syntax_error(build.source)
            return Built(not compiler_output, compiler_output)
        folder = Path(mkdtemp(dir=self._scratch))
        executables[build.name] = Executable([str(folder / "main.exe")])
        return self._compiler.build(build, folder)

    def _run_some(self, requests: list[RunRequest], executables: Executables) -> list[Facts]:
        stop = Event()
        futures = [self.pool.submit(self._run, x, executables[x.build], stop) for x in requests]
        done = []
        try:
            for future in futures:
                done.append(_awaited(future))
                if done[-1].limit_exceeded or done[-1].effort > SLOW_EFFORT:
                    break
        finally:
            stop.set()
            for future in futures:
                future.cancel()
        return done

    def _run(self, request: RunRequest, executable: Executable, stop: Event) -> Facts:
        folder = self._folder_for(request)
        seconds = request.share * self._seconds
        megabytes = MAX_COMMAND_MEGABYTES if executable.is_users_own else MAX_MEGABYTES
        if executable.source:
            forking.save((executable.source, request.setting, request.files, seconds), str(folder))
            process = self._start_python(folder)
            seconds += _GRACE
        elif executable.is_users_own:
            process = start(executable.command, folder, None, None, has_stdin=True)
        else:
            process = start(
                executable.command, folder, folder, _environment(request), not request.files
            )
        facts = facts_of(process, folder, Allowance(seconds, megabytes, (stop, self.closing)))
        return facts._replace(effort=facts.effort / self._seconds)

    def _folder_for(self, request: RunRequest) -> Path:
        if not hasattr(self._mine, "folder"):
            self._mine.folder = Path(mkdtemp(dir=self._scratch))
        folder: Path = self._mine.folder
        with open(f"{folder}/.input", "wb", buffering=0) as file:
            file.write(request.input.encode("latin-1"))
        return folder

    def _start_python(self, folder: Path) -> Process:
        if not forking.CAN_FORK:
            return start(forking.RUNNING_ONCE, folder, folder, None, has_stdin=False)
        if not hasattr(self._mine, "forker"):
            pipe = subprocess.PIPE
            server = subprocess.Popen(
                forking.SERVING, stdin=pipe, stdout=pipe, cwd=folder, start_new_session=True
            )
            self._cleanups.enter_context(server)
            assert server.stdin
            assert server.stdout
            self._mine.forker = forking.Forker(server.stdin, server.stdout)
        return Process(*self._mine.forker.start())


@contextmanager
def machine(seconds: float) -> Iterator[Machine]:
    """However it is left, no process and no file remains."""
    with ExitStack() as cleanups:
        scratch = TemporaryDirectory(prefix="strange-lift-", ignore_cleanup_errors=True)
        opened = Machine(seconds, Path(cleanups.enter_context(scratch)), cleanups)
        try:
            yield opened
        finally:
            opened.closing.set()
            opened.pool.shutdown(cancel_futures=True)


def _awaited(future: Future[Result]) -> Result:
    """In naps: a signal that reaches another thread is not seen until this one wakes."""
    while not future.done():
        with suppress(TimeoutError):
            future.exception(_NAP)
    return future.result()


def _environment(request: RunRequest) -> dict[str, str]:
    """scratch.c reads these."""
    env = {name: os.environ[name] for name in _PASSED_ON if name in os.environ}
    env["LIFT_SETTING"] = request.setting
    if request.files:
        env |= {"LIFT_IN": f"{request.files}.in", "LIFT_OUT": f"{request.files}.out"}
    return env
