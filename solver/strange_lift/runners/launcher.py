"""Start each run that a request in the current folder asks for. This is the code that is inside
the sandbox with a program, so it imports nothing that could solve the puzzle."""

import marshal
import os
import signal
import sys
from contextlib import suppress
from typing import NamedTuple, NoReturn

from ..limits import MAX_SCRATCH_BYTES
from . import script
from .tracing import Tracer

_RSS_UNIT = 1 if sys.platform == "darwin" else 1024  # bytes


class Request(NamedTuple):
    program: str  # its path; empty for Python
    source: str
    setting: str
    files: str
    seconds: float


def serve() -> None:
    """A fork server: a copy of this interpreter starts five times as quickly as a new one.

    Each byte of standard input asks for a run. Each gets a line: the run's status, its seconds and
    bytes, and whether it has left a process behind. Any other line is our own failure."""
    import resource

    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    with suppress(ValueError):  # the user's own limit is lower
        resource.setrlimit(resource.RLIMIT_FSIZE, (MAX_SCRATCH_BYTES, MAX_SCRATCH_BYTES))
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # so the sandbox's first process never hears it
    _reply("ready")
    while os.read(0, 1):
        try:
            request = _load()
            pid = _spawn(request) if request.program else _fork(request)
        except OSError as error:
            sys.exit(str(error))
        _, status, used = os.wait4(pid, 0)
        with suppress(OSError):
            os.killpg(pid, signal.SIGKILL)
        usage = f"{used.ru_utime + used.ru_stime:f} {used.ru_maxrss * _RSS_UNIT}"
        _reply(f"{os.waitstatus_to_exitcode(status)} {usage} {_has_children():d}")


def run_once() -> None:
    """Python source, on Windows, which cannot fork."""
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        stream.reconfigure(newline="\n")  # type: ignore[union-attr]
    _run_source(_load())


def environment(request: Request) -> dict[str, str]:
    """For C and C++. scratch.c reads it."""
    names = {"LIFT_IN": f"{request.files}.in", "LIFT_OUT": f"{request.files}.out"}
    return {"LIFT_SETTING": request.setting, **(names if request.files else {})}


def _reply(line: str) -> None:
    """Not through sys.stdout, which each program must get unused."""
    os.write(1, f"{line}\n".encode())


def _load() -> Request:
    with open(".request", "rb") as file:
        return Request(*marshal.load(file))


def _spawn(request: Request) -> int:
    streams = [
        (os.POSIX_SPAWN_OPEN, descriptor, name, os.O_RDWR | os.O_CREAT, 0o600)
        for descriptor, name in enumerate(script.standard_files(request.files))
    ]
    return os.posix_spawn(
        request.program,
        [request.program],
        {**os.environ, **environment(request)},
        file_actions=streams,
        setpgroup=0,
        setsigdef=(signal.SIGPIPE, signal.SIGXFSZ),  # Python ignores these
    )


def _fork(request: Request) -> int:
    script.prepare(request.source)
    pid = os.fork()
    if pid == 0:
        os.setpgid(0, 0)
        _run_source(request)
    return pid


def _run_source(request: Request) -> NoReturn:
    script.attach_files(request.files)
    tracer = Tracer(script.note_taker(), _halt)
    if sys.platform != "win32":
        signal.signal(signal.SIGPROF, tracer.on_time_up)
        signal.setitimer(signal.ITIMER_PROF, request.seconds)
    os._exit(script.execute(request.source, request.setting, request.files, tracer))


def _halt() -> NoReturn:
    with suppress(BaseException):
        sys.stdout.flush()
    os._exit(0)


def _has_children() -> bool:
    """In the sandbox, every orphan becomes ours."""
    try:
        os.waitpid(-1, os.WNOHANG)
    except ChildProcessError:
        return False
    return True
