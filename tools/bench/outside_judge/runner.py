"""Build and run a program as a judge would, with none of the checker's additions."""

import os
import resource
import signal
import subprocess
import sys
import traceback
from pathlib import Path
from tempfile import TemporaryFile
from typing import NamedTuple, NoReturn

BUILDS = {
    "plain": ("-O2",),  # with -w, g++ forgives some errors
    "warned": ("-O2", "-Wall", "-Wextra"),
    "sanitized": ("-g", "-w", "-fsanitize=address,undefined", "-D_GLIBCXX_ASSERTIONS"),
    "zeroed": ("-w", "-ftrivial-auto-var-init=zero"),
    "patterned": ("-w", "-ftrivial-auto-var-init=pattern"),
}
COMPILERS = {".c": ("gcc",), ".cpp": ("g++", "-std=c++14")}
SANITIZER_SETTINGS = {"ASAN_OPTIONS": "detect_leaks=0:handle_abort=1:hard_rss_limit_mb=512"}

MEMORY_BYTES = 1 << 30
OUTPUT_BYTES = 1 << 20
KEPT_CHARACTERS = 8000
WAITING_SECONDS = 30  # by the clock, for a program that sleeps


class Run(NamedTuple):
    status: int  # negative for a signal
    output: str
    errors: str

    @property
    def ran_away(self) -> bool:
        """It was stopped, or it filled its memory or its stack."""
        if self.status in (-signal.SIGPROF, -signal.SIGALRM, -signal.SIGXFSZ):
            return True
        return any(x in self.errors for x in ("bad_alloc", "MemoryError", "RecursionError"))


def compile_to(program: Path, source: Path, build: str) -> str:
    """Gives the compiler's messages. If it fails, there is no program."""
    command = [*COMPILERS[source.suffix], *BUILDS[build], "-DONLINE_JUDGE", source.name, "-lm"]
    done = subprocess.run(
        [*command, "-o", program],
        cwd=source.parent,
        env={**os.environ, "LC_ALL": "C"},
        capture_output=True,
        errors="replace",
    )
    return done.stderr


def _run_python(source: Path) -> NoReturn:
    """A fork of this Python starts ten times sooner than a new one."""
    sys.stdin, sys.stdout = os.fdopen(0), os.fdopen(1, "w")
    status = 0
    try:
        exec(compile(source.read_bytes(), source.name, "exec"), {"__name__": "__main__"})
    except SystemExit as leaving:
        status = 1 if leaving.code else 0
    except BaseException as error:
        frames = traceback.walk_tb(error.__traceback__)
        lines = [line for frame, line in frames if frame.f_code.co_filename == source.name]
        where = lines[-1] if lines else getattr(error, "lineno", 0)
        os.write(2, f"{source.name}:{where}: {type(error).__name__}: {error}\n".encode())
        status = 1
    sys.stdout.flush()
    os._exit(status)


def _become(program: Path, seconds: float, sanitized: bool) -> NoReturn:
    """The limit is on the processor's time, so a busy machine gives the same result."""
    os.chdir(program.parent)
    signal.signal(signal.SIGXFSZ, signal.SIG_DFL)
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    resource.setrlimit(resource.RLIMIT_FSIZE, (OUTPUT_BYTES, OUTPUT_BYTES))
    if not sanitized:
        resource.setrlimit(resource.RLIMIT_AS, (MEMORY_BYTES, MEMORY_BYTES))
    signal.setitimer(signal.ITIMER_PROF, seconds)
    signal.signal(signal.SIGALRM, signal.SIG_DFL)
    signal.alarm(WAITING_SECONDS)
    if program.suffix == ".py":
        _run_python(program)
    os.execve(program, [program.name], SANITIZER_SETTINGS)


def run(program: Path, text: str, seconds: float, sanitized: bool = False) -> Run:
    with TemporaryFile() as given, TemporaryFile() as output, TemporaryFile() as errors:
        given.write(text.encode())
        given.seek(0)
        child = os.fork()
        if child == 0:
            try:
                for number, file in enumerate((given, output, errors)):
                    os.dup2(file.fileno(), number)
                _become(program, seconds, sanitized)
            finally:
                os._exit(127)
        status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
        printed = (os.pread(file.fileno(), KEPT_CHARACTERS, 0) for file in (output, errors))
        return Run(status, *(x.decode(errors="replace") for x in printed))
