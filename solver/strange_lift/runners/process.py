"""Run a command on one input, with no shell, within limits of time, output and memory."""

import os
import signal
import subprocess
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryFile
from threading import Event
from typing import IO

from ..checker.judge import Ending, Run
from ..limits import MAX_OUTPUT_BYTES

_GLANCE = 0.005  # seconds between looks at the clock, the output and the memory
_SHOWN = 1_000  # bytes from each end of what a crashed program said


def run_command(
    command: list[str],
    text: str,
    seconds: float,
    megabytes: int,
    stop: Event,
    folder: Path | None = None,
) -> Run:
    """Its `effort` is in seconds. Files stand in for pipes, so that a program that never reads,
    or leaves a child, cannot block."""
    with TemporaryFile() as stdin, TemporaryFile() as stdout, TemporaryFile() as stderr:
        stdin.write(text.encode())
        stdin.seek(0)

        def passed_limit() -> Ending | None:
            printed, logged = (os.fstat(file.fileno()).st_size for file in (stdout, stderr))
            written = (folder / ".written").stat().st_size if folder else 0
            if max(printed, written, logged // 50) > MAX_OUTPUT_BYTES:
                return "flooded"
            if process.returncode is None and _resident_bytes(process.pid) > megabytes << 20:
                return "out-of-memory"
            return "timed-out" if time.monotonic() - began > seconds or stop.is_set() else None

        process = subprocess.Popen(
            command, stdin=stdin, stdout=stdout, stderr=stderr, cwd=folder, start_new_session=True
        )
        began = time.monotonic()
        try:
            ending = _wait(process, passed_limit)
            taken = time.monotonic() - began
        finally:
            _end_with_children(process)

        stdout.seek(0)
        output = stdout.read(MAX_OUTPUT_BYTES).decode(errors="replace")
        if ending or process.returncode == 0:
            return Run(output, ending or "finished", taken)
        return Run(output, "crashed", taken, _both_ends(stderr) + _exit_status(process.returncode))


def _wait(process: subprocess.Popen[bytes], passed: Callable[[], Ending | None]) -> Ending | None:
    while True:
        with suppress(subprocess.TimeoutExpired):
            process.wait(_GLANCE)
        if (ending := passed()) or process.returncode is not None:
            return ending


def _resident_bytes(pid: int) -> int:
    """Only Linux tells. A limit on address space would stop Java and Go from starting."""
    try:
        return int(Path(f"/proc/{pid}/statm").read_bytes().split()[1]) * os.sysconf("SC_PAGE_SIZE")
    except OSError:
        return 0


def _end_with_children(process: subprocess.Popen[bytes]) -> None:
    if sys.platform == "win32":
        if process.poll() is None:
            subprocess.run(["taskkill", "/F", "/T", "/PID", str(process.pid)], capture_output=True)
    else:
        with suppress(ProcessLookupError, PermissionError):  # macOS says the latter of a dead group
            os.killpg(process.pid, signal.SIGKILL)
    process.wait()


def _both_ends(file: IO[bytes]) -> str:
    """Java and sanitisers name the fault first, and Python last."""
    size = file.seek(0, os.SEEK_END)
    file.seek(0)
    start = file.read(_SHOWN)
    gap = b"\n...\n" if size > 2 * _SHOWN else b""
    file.seek(max(len(start), size - _SHOWN))
    return (start + gap + file.read()).decode(errors="replace")


def _exit_status(code: int) -> str:
    return f"({signal.strsignal(-code)})" if code < 0 else f"(exit status {code})"
