"""The baseline for all that compiles C++: this machine's own compiler."""

import subprocess
import time
from pathlib import Path
from tempfile import TemporaryDirectory


def native_compile(source: Path) -> float:
    """The milliseconds that `g++ -O2` takes, merely to compile it."""
    with TemporaryDirectory() as folder:
        began = time.perf_counter()
        subprocess.run(["c++", "-O2", "-w", "-o", Path(folder, "program"), source], check=True)
        return 1000 * (time.perf_counter() - began)
