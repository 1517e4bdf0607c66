"""The checkout's folders, running a program, and skipping a step whose inputs have not changed."""

import hashlib
import shutil
import subprocess
import sys
from collections.abc import Callable, Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
TOOLS = ROOT / "tools" / "build"
SOLVER = ROOT / "solver"
WEB = ROOT / "web"
GENERATED = WEB / "generated"  # what the Python side of the build hands to Vite
PYODIDE = WEB / "node_modules" / "pyodide"
CACHE = ROOT / ".build"
DIST = ROOT / "dist"


def run(program: str | Path, *arguments: str | Path, cwd: Path = ROOT) -> None:
    # Only a bare name is looked up: on Windows, Python 3.11 adds no .exe to a path.
    found = program if Path(program).parent.name else shutil.which(program)
    if not found:
        sys.exit(f"{program} is needed, and was not found.")
    if status := subprocess.run([found, *arguments], cwd=cwd).returncode:
        sys.exit(f"Failed with status {status}: {' '.join(map(str, (program, *arguments)))}")


def step(name: str, inputs: list[Path | str], output: Path, make: Callable[[], None]) -> None:
    """Call `make`, unless `output` was made from the same `inputs`: files, folders or text."""
    digest = hashlib.sha256()
    for source in inputs:
        if isinstance(source, str):
            digest.update(source.encode())
        else:
            for file in _files(source):
                digest.update(bytes(file.relative_to(ROOT)) + file.read_bytes())
    stamp = CACHE / "stamps" / name.replace(" ", "-")
    if output.exists() and stamp.exists() and stamp.read_text() == digest.hexdigest():
        return
    print(f"== {name}", flush=True)
    stamp.parent.mkdir(parents=True, exist_ok=True)
    stamp.unlink(missing_ok=True)
    make()
    stamp.write_text(digest.hexdigest())


def emptied(folder: Path) -> Path:
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    return folder


def _files(path: Path) -> Iterator[Path]:
    if path.is_file():
        yield path
    elif path.name not in ("__pycache__", "node_modules"):
        for child in sorted(path.iterdir()):
            yield from _files(child)
