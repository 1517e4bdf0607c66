"""However `check` is ended, it leaves no process, no file and no traceback."""

import os
import signal
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import pytest

from gallery import WRONG, program
from tools.build.steps import SOLVER

SPINNING = "int main() { for (volatile int i = 0;; i = 0); }"
SLOW_TO_COMPILE = '#include <regex>\nint main() { std::regex a("a"); std::wregex b(L"b"); }'


def names_at_work_in(folder):
    names = []
    for process in Path("/proc").glob("[0-9]*"):
        with suppress(OSError, ValueError):  # it has ended, or is another user's
            if str(folder) in os.readlink(process / "cwd") + (process / "cmdline").read_text():
                names.append((process / "comm").read_text().strip())
    return names


def wait_until(is_done):
    for _ in range(6_000):
        if is_done():
            return
        time.sleep(0.01)
    pytest.fail("it never happened")


@pytest.mark.parametrize(
    ("source", "child", "number"),
    [
        (SPINNING, "main.exe", signal.SIGHUP),
        (SLOW_TO_COMPILE, "cc1plus", signal.SIGTERM),
        (SLOW_TO_COMPILE, "cc1plus", signal.SIGINT),
    ],
    ids=["hang-up in a run", "terminated in a compile", "Ctrl-C"],
)
def test_a_signal_leaves_nothing_behind(tmp_path, source, child, number):
    (tmp_path / "a.cpp").write_text(source)
    (scratch := tmp_path / "scratch").mkdir()
    command = [sys.executable, "-m", "strange_lift", "check", "--time-limit=60", tmp_path / "a.cpp"]
    env = {**os.environ, "TMPDIR": str(scratch), "PYTHONPATH": str(SOLVER)}
    with subprocess.Popen(
        command,
        env=env,
        stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(number, signal.SIG_DFL),  # a CI's shell may ignore it
    ) as checking:
        try:
            wait_until(lambda: child in names_at_work_in(scratch))
        finally:
            checking.send_signal(number)
        assert b"Traceback" not in checking.communicate(timeout=30)[1]
    assert (checking.returncode, [*scratch.iterdir()]) == (128 + number, [])
    wait_until(lambda: not names_at_work_in(scratch))


def test_a_signal_in_the_search_for_a_repair_leaves_the_verdict(tmp_path):
    (tmp_path / "a.py").write_text(program(WRONG["heads for the goal"][0], "hdu"))
    command = [sys.executable, "-m", "strange_lift", "check", "--repair", tmp_path / "a.py"]
    env = {**os.environ, "PYTHONPATH": str(SOLVER)}
    pipe = subprocess.PIPE
    with subprocess.Popen(command, env=env, stdout=pipe, stderr=pipe, text=True) as checking:
        assert any("Looking for a repair" in line for line in checking.stderr)
        checking.terminate()
        output, messages = checking.communicate()
    assert (checking.returncode, output.splitlines()[0]) == (128 + signal.SIGTERM, "Wrong answer")
    assert "was stopped" in messages
