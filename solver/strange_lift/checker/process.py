"""Run a command on one input, with no shell, within limits of time and output."""

import os
import signal
import subprocess
import sys
import time
from contextlib import suppress
from tempfile import TemporaryFile
from threading import Event

from ..limits import MAX_OUTPUT_BYTES
from .judge import Run

_GLANCE = 0.005  # seconds between looks at the clock and the output


def run_command(command: list[str], time_limit: float, stop: Event, text: str) -> Run:
    """Files stand in for pipes, so a program that never reads or leaves a child can't block."""
    with TemporaryFile() as stdin, TemporaryFile() as stdout, TemporaryFile() as stderr:
        stdin.write(text.encode())
        stdin.seek(0)

        def is_flooding() -> bool:
            printed, logged = (os.fstat(file.fileno()).st_size for file in (stdout, stderr))
            return printed > MAX_OUTPUT_BYTES or logged > 50 * MAX_OUTPUT_BYTES

        began = time.monotonic()
        process = subprocess.Popen(
            command, stdin=stdin, stdout=stdout, stderr=stderr, start_new_session=True
        )
        try:
            while process.returncode is None and time.monotonic() - began <= time_limit:
                if is_flooding() or stop.is_set():
                    break
                with suppress(subprocess.TimeoutExpired):
                    process.wait(_GLANCE)
            seconds = time.monotonic() - began
        finally:
            _end_with_children(process)

        stdout.seek(0)
        output = stdout.read(MAX_OUTPUT_BYTES).decode(errors="replace")
        if seconds > time_limit:
            return Run(output, "timed-out", seconds)
        if is_flooding():
            return Run(output, "flooded", seconds)
        if process.returncode == 0:
            return Run(output, "finished", seconds)
        stderr.seek(max(0, stderr.seek(0, os.SEEK_END) - 2_000))
        last_words = stderr.read().decode(errors="replace") + _exit_status(process.returncode)
        return Run(output, "crashed", seconds, last_words)


def _end_with_children(process: subprocess.Popen[bytes]) -> None:
    if sys.platform == "win32":
        if process.poll() is None:
            subprocess.run(["taskkill", "/F", "/T", "/PID", str(process.pid)], capture_output=True)
    else:
        with suppress(ProcessLookupError, PermissionError):  # macOS says the latter of a dead group
            os.killpg(process.pid, signal.SIGKILL)
    process.wait()


def _exit_status(code: int) -> str:
    return f"({signal.strsignal(-code)})" if code < 0 else f"(exit status {code})"
