"""Our end of launcher.py. One server runs one student's programs, one at a time."""

import os
import re
import signal
import site
import subprocess
import sys
from contextlib import ExitStack, suppress
from pathlib import Path
from tempfile import mkdtemp

import psutil

from ..messages import Refusal
from .process import Exit, Process, Usage, end, usage_of
from .sandbox import LAUNCHER_HOME, PACKAGE, Sandbox, plain_environment

_LONGEST_REPLY = 300  # bytes
_REPLY = re.compile(rb"(-?\d{1,3}) (\d+\.\d+) (\d+) ([01])\n")
_START = """\
import site, sys
sys.path += sys.argv[2:]
site.setquit()
from strange_lift.runners import launcher
sys.path.remove(sys.argv[2])
getattr(launcher, sys.argv[1])()"""


def launcher_command(function: str, is_sandboxed: bool = False) -> list[str]:
    """This Python with its packages, but with no .pth file, which could lead anywhere."""
    python = [os.path.realpath(sys.executable), "-I", "-S", "-Xutf8"]
    home = LAUNCHER_HOME if is_sandboxed else str(PACKAGE.parent)
    return [*python, "-c", _START, function, home, *site.getsitepackages()]


class ForkServer:
    def __init__(self, builds: Path, sandbox: Sandbox | None) -> None:
        """`builds` is the folder of the student's own programs."""
        self._cleanups = ExitStack()
        self._is_spoiled = False
        self.folder = Path(mkdtemp(dir=builds))
        command = launcher_command("serve", bool(sandbox))
        self._pipes = subprocess.Popen(
            sandbox.around_launcher(command, builds) if sandbox else command,
            bufsize=0,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            cwd=self.folder,
            env=sandbox.environment if sandbox else plain_environment(),
            start_new_session=True,
        )
        self._cleanups.enter_context(self._pipes)
        self._server = psutil.Process(self._pipes.pid)
        if (line := self._line()) != b"ready\n":
            self.close()
            raise _failure(line)
        if sandbox:
            (self._server,) = self._server.children()
            self.folder = self._folder_in_sandbox()

    def start(self) -> Process:
        """Run the request that is in the `folder`."""
        return Process(self._server.pid, self._wait, usage_of(self._server))

    def retire(self) -> None:
        """Its run was stopped, which may have ended it too."""
        self._is_spoiled = True

    def is_as_new(self) -> bool:
        """Has the last run left no process and no file behind?"""
        with suppress(OSError), os.scandir(self.folder) as files:
            return not (self._is_spoiled or any(files))
        return False

    def close(self) -> None:
        """The end of the sandbox's first process is the end of all that are in it."""
        if self._server.is_running():
            end(self._server.pid)
        self._cleanups.close()

    def _folder_in_sandbox(self) -> Path:
        """It is on a file system of the sandbox's own, which lasts while we keep it open."""
        descriptor = os.open(f"/proc/{self._server.pid}/cwd", os.O_RDONLY)
        self._cleanups.callback(os.close, descriptor)
        return Path(f"/proc/self/fd/{descriptor}")

    def _wait(self) -> Exit:
        self._is_spoiled = True
        assert self._pipes.stdin
        with suppress(BrokenPipeError):
            self._pipes.stdin.write(b"\n")
        line = self._line()
        if not line:  # at a limit, or by the program itself
            return Exit(-signal.SIGKILL)
        if not (reply := _REPLY.fullmatch(line)):
            raise _failure(line)
        status, seconds, size, has_orphans = reply.groups()
        self._is_spoiled = has_orphans == b"1"
        return Exit(int(status), Usage(float(seconds), int(size) / 2**20))

    def _line(self) -> bytes:
        assert self._pipes.stdout
        return self._pipes.stdout.readline(_LONGEST_REPLY)


def _failure(line: bytes) -> Refusal:
    return Refusal("error.failed", name="Check", why=repr(line.decode(errors="replace").strip()))
