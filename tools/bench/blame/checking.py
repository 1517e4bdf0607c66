"""Ask the checker about a program, through its command."""

import json
import os
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from .planting import WrongProgram

SOLVER = Path(__file__).parents[3] / "solver"


class Check(NamedTuple):
    report: dict[str, Any]
    seconds: float
    processor_seconds: float  # with the compiler's and the program's
    megabytes: float  # of its largest process


def check(wrong: WrongProgram, *options: str) -> Check:
    """PYTHONPATH, if it is set, says which checker."""
    with TemporaryDirectory() as folder:
        file = Path(folder, wrong.name)
        file.write_text(wrong.source, encoding="utf-8")
        command = [sys.executable, "-m", "strange_lift", "check", "--json", *options, str(file)]
        began = time.perf_counter()
        with subprocess.Popen(
            command,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env={"PYTHONPATH": str(SOLVER), **os.environ},
        ) as process:
            assert process.stdout
            output = process.stdout.read()
            usage = os.wait4(process.pid, 0)[2]
        seconds = time.perf_counter() - began
    if not output:
        raise RuntimeError(f"The checker gave no report on {wrong.name}")
    processor_seconds = usage.ru_utime + usage.ru_stime
    return Check(json.loads(output), seconds, processor_seconds, usage.ru_maxrss / 1024)
