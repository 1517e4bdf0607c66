"""The package as a user installs it, and the site as a host gets it."""

import subprocess
import sys
import zipfile
from pathlib import Path

from tools.build.steps import DIST, ROOT, run


def test_the_wheel_installs_and_runs_outside_the_checkout(tmp_path):
    run(Path(sys.executable).with_name("pyproject-build"), "-wn", "--outdir", tmp_path, cwd=ROOT)
    run(sys.executable, "-m", "venv", tmp_path / "env")
    run(tmp_path / "env/bin/pip", "install", "--quiet", *tmp_path.glob("*-py3-none-any.whl"))
    done = subprocess.run(
        [tmp_path / "env/bin/strange-lift", "solve", "--route"],
        input=b"Title\n5 1 5\n3 3 1 2 5\n0\n",
        capture_output=True,
        cwd=tmp_path,
    )
    assert (done.returncode, done.stdout) == (0, b"3\n1 -> 4 -> 2 -> 5\n")
    assert done.stderr.startswith(b"note: Skipped line 1")


def test_the_site_has_bytecode_and_notices():
    archives = [*DIST.glob("runtime/*/*.zip"), *DIST.glob("runtime/*/*-cp314-none-any.whl")]
    assert len(archives) == 3
    for archive in archives:
        suffixes = {Path(name).suffix for name in zipfile.ZipFile(archive).namelist()}
        assert suffixes & {".py", ".pyc"} == {".pyc"}
    notices = (DIST / "third-party-notices.txt").read_text(encoding="utf-8")
    assert all(name in notices for name in ("MPL-2.0", "CPython", "lit-html", "Workbox"))
    assert (DIST / ".nojekyll").exists()
