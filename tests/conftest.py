import os
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import settings

os.environ["LC_ALL"] = "C.UTF-8"  # messages follow the locale

settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")

SOLVER = Path(__file__).parents[1] / "solver"


@pytest.fixture
def cli(monkeypatch):
    """Runs the command, and gives its status, output and messages."""
    monkeypatch.setenv("PYTHONPATH", os.fspath(SOLVER))
    monkeypatch.setenv("PYTHONIOENCODING", "utf-8")
    monkeypatch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)  # or each start compiles it all

    def run(*arguments, stdin=b"", **options):
        done = subprocess.run(
            [sys.executable, "-m", "strange_lift", *map(str, arguments)],
            input=stdin.encode() if isinstance(stdin, str) else stdin,
            capture_output=True,
            timeout=120,
            **options,
        )
        assert b"Traceback" not in done.stderr
        return done.returncode, done.stdout.decode(), done.stderr.decode()

    return run
