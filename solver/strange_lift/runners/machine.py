"""Answer what a check asks, with this machine's compiler and processes."""

import marshal
import os
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import contextmanager, suppress
from copy import copy
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp
from threading import Event
from typing import NamedTuple

from ..limits import MAX_COMMAND_MEGABYTES, MAX_MEGABYTES, SLOW_EFFORT
from ..source.tree import Language
from ..toolchain.requests import Build, Built, Checking, Facts, Limit, Reply, Result, RunRequest
from . import launcher, scratch, script
from .compilers import Compiler, installed_compilers
from .fork_server import ForkServer, launcher_command
from .process import Process, Usage, start, supervise
from .sandbox import Sandbox, plain_environment

_MOST_THREADS = 4
_GRACE = 0.5  # seconds for a Python program to stop itself, and so keep what it has printed
_NAP = 0.2  # seconds


class Executable(NamedTuple):
    """One of three: a built program, Python source, or a command of the user's own."""

    program: str = ""
    source: str = ""
    command: tuple[str, ...] = ()


def cores() -> int:
    count = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(count or 1, _MOST_THREADS)


class Machine:
    """What all checks share. Several threads may each have a `workspace` on it at once."""

    def __init__(self, seconds: float, folder: Path, wants_sandbox: bool) -> None:
        self.seconds = seconds
        self.folder = folder
        self.closing = Event()
        self.pool = ThreadPoolExecutor(cores())
        self.sandbox: Sandbox | None = None
        self.sandbox_fault = ""  # why there is none, though it was wanted
        if wants_sandbox:
            sandbox = Sandbox(installed_compilers())
            self.sandbox_fault = sandbox.fault(folder)
            self.sandbox = None if self.sandbox_fault else sandbox
        self.compiler = Compiler(folder / "support", self.sandbox, self.closing)

    @contextmanager
    def lane(self) -> Iterator["Machine"]:
        """The same machine with a thread of its own, on which a runaway holds up no other."""
        lane = copy(self)
        with ThreadPoolExecutor(1) as lane.pool:
            yield lane

    def warm_up(self, language: Language) -> None:
        """Start on what any build needs. If that fails, the first build will say so."""
        if language != "python":
            self.pool.submit(self.compiler.ready_for, language)

    @contextmanager
    def workspace(self) -> Iterator["Workspace"]:
        with _new_folder(self.folder) as folder:
            workspace = Workspace(self, folder)
            try:
                yield workspace
            finally:
                workspace.close()


class Workspace:
    """The builds and the processes of one student's program. No other's can reach them."""

    def __init__(self, machine: Machine, folder: Path) -> None:
        self.executables: dict[str, Executable] = {}  # by the name of the build
        self._machine = machine
        self._folder = folder
        self._idle_servers: list[ForkServer] = []

    def drive(self, steps: Checking[Result], on_step: Callable[[], None]) -> Result:
        try:
            ask = next(steps)
            while not self._machine.closing.is_set():
                on_step()
                futures = [self._machine.pool.submit(self._build, one) for one in ask.builds]
                builts = [_awaited(future) for future in futures]
                ask = steps.send(Reply(builts, self._run_some(ask.requests)))
        except StopIteration as end:
            result: Result = end.value
            return result
        raise KeyboardInterrupt

    def close(self) -> None:
        for server in self._idle_servers:
            server.close()

    def _build(self, build: Build) -> Built:
        if build.language == "python":
            self.executables[build.name] = Executable(source=build.source)
            compiler_output = script.syntax_error(build.source)
            return Built(not compiler_output, compiler_output)
        folder = Path(mkdtemp(dir=self._folder))
        self.executables[build.name] = Executable(program=str(folder / "main.exe"))
        return self._machine.compiler.build(build, folder)

    def _run_some(self, requests: list[RunRequest]) -> list[Facts]:
        stop = Event()
        futures = [self._machine.pool.submit(self._run, request, stop) for request in requests]
        done = []
        try:
            for future in futures:
                done.append(_awaited(future))
                if done[-1].limit_exceeded or done[-1].effort > SLOW_EFFORT:
                    break
        finally:
            stop.set()
            wait([future for future in futures if not future.cancel()])
        return done

    def _run(self, request: RunRequest, stop: Event) -> Facts:
        program, source, command = self.executables[request.build]
        seconds = request.share * self._machine.seconds
        wanted = launcher.Request(program, source, request.setting, request.files, seconds)
        most = Usage(
            seconds + _GRACE if source else seconds,
            MAX_COMMAND_MEGABYTES if command else MAX_MEGABYTES,
        )

        def other_limit() -> Limit | None:
            is_unwanted = stop.is_set() or self._machine.closing.is_set()
            return "time" if is_unwanted else scratch.flood(folder)

        with self._place(can_fork=not command and sys.platform != "win32") as (folder, server):
            scratch.put(folder, ".input", request.input.encode("latin-1"))
            scratch.put(folder, ".request", marshal.dumps(tuple(wanted)))
            process = server.start() if server else _start_alone(command, wanted, folder)
            ended = supervise(process, most, other_limit)
            if server and ended.limit_exceeded:
                server.retire()
            return scratch.take_facts(folder, ended, self._machine.seconds)

    @contextmanager
    def _place(self, can_fork: bool) -> Iterator[tuple[Path, ForkServer | None]]:
        """An empty folder for one run, and the server that works in it."""
        if not can_fork:
            with _new_folder(self._folder) as folder:
                yield folder, None
            return
        try:
            server = self._idle_servers.pop()
        except IndexError:
            server = ForkServer(self._folder, self._machine.sandbox)
        try:
            yield server.folder, server
        finally:
            if server.is_as_new():
                self._idle_servers.append(server)
            else:
                server.close()


@contextmanager
def machine(seconds: float, wants_sandbox: bool = True) -> Iterator[Machine]:
    """However it is left, no process and no file remains."""
    with _new_folder(None) as folder:
        opened = Machine(seconds, folder, wants_sandbox)
        try:
            yield opened
        finally:
            opened.closing.set()
            opened.pool.shutdown(cancel_futures=True)


def _start_alone(command: tuple[str, ...], request: launcher.Request, folder: Path) -> Process:
    """With no fork server. A command is the user's own, so it runs in the current folder."""
    if command:
        return start(list(command), folder, None, None, has_stdin=True)
    words = [request.program] if request.program else launcher_command("run_once")
    env = plain_environment() | launcher.environment(request)
    return start(words, folder, folder, env, has_stdin=not request.files)


@contextmanager
def _new_folder(parent: Path | None) -> Iterator[Path]:
    folder = TemporaryDirectory(prefix="strange-lift-", dir=parent, ignore_cleanup_errors=True)
    try:
        yield Path(folder.name)
    finally:
        with suppress(RecursionError):  # with no sandbox, a program may nest folders that deep
            folder.cleanup()


def _awaited(future: Future[Result]) -> Result:
    """In naps: a signal that reaches another thread is not seen until this one wakes."""
    while not future.done():
        with suppress(TimeoutError):
            future.exception(_NAP)
    return future.result()
