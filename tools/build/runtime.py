"""Make the Python that the page runs, all of it byte-compiled.

the wheel, python_stdlib.zip   the parts of each that the first answer imports
checker.whl.zip                the rest of the wheel, and the rest of what the solver imports
library.zip                    the whole standard library, for users' programs

What is imported is found by importing it. Stand-ins replace modules that Pyodide imports at each
start but does not need: some for users' programs too, and more for the solver.
"""

import json
import re
from collections.abc import Mapping
from pathlib import Path
from zipfile import ZipFile, ZipInfo

from . import install
from .steps import CACHE, PYODIDE, ROOT, SOLVER, TOOLS, WEB, emptied, run, step

_STAND_INS = {"": TOOLS / "stand_ins", "solver/": TOOLS / "solver_stand_ins"}
_STOCK_LIBRARY = PYODIDE / "python_stdlib.zip"
_LIBRARY = CACHE / "library" / "library.zip"
_UNTRIMMED = CACHE / "library" / "solver.zip"
_WHEEL_FOLDER = CACHE / "wheel"
_PARTS = CACHE / "parts"
_TRIMMED = _PARTS / "python_stdlib.zip"
_REST = _PARTS / "checker.whl.zip"
_COMMAND_ONLY = re.compile(
    r"/(cli|wording)/|/runners/(?!(__init__|in_pyodide|script|tracing)\.py)"
)  # the page bundles its own catalogues
_RUNNER = WEB / "build" / "run-in-pyodide.js"


def runtime_files() -> dict[str, Path]:
    """Each file of the runtime, under the name that the page knows it by."""
    compiler = install.py_compile_tools()
    recipe: list[Path | str] = [Path(__file__), TOOLS / "in_pyodide", _RUNNER, _STOCK_LIBRARY]
    recipe += sorted(x.name for x in compiler.glob("*.dist-info"))
    step("compile the standard library", [*recipe, *_STAND_INS.values()], _LIBRARY, _make_library)
    step("build the wheel", [*recipe, SOLVER, ROOT / "pyproject.toml"], _WHEEL_FOLDER, _make_wheel)
    (wheel,) = _WHEEL_FOLDER.glob("*.whl")
    step("divide the solver", [*recipe, _UNTRIMMED, wheel], _PARTS, lambda: _divide(wheel))
    return {
        "glue": PYODIDE / "pyodide.asm.mjs",
        "loader": PYODIDE / "pyodide.mjs",
        "stdlib": _TRIMMED,
        "library": _LIBRARY,
        "wheel": _PARTS / wheel.name,
        "rest": _REST,
    }


def _make_library() -> None:
    emptied(_LIBRARY.parent)
    sources = _unzip(_STOCK_LIBRARY)
    for prefix, folder in _STAND_INS.items():
        for file in folder.rglob("*.py"):
            name = file.relative_to(folder).as_posix()
            assert name in sources, f"Pyodide no longer has {name}"
            sources[prefix + name] = file.read_bytes()
    _zip(_LIBRARY, sources)
    _byte_compile(_LIBRARY.parent)
    library = _unzip(_LIBRARY)
    solvers = {x.removeprefix("solver/"): library.pop(x) for x in [*library] if "solver/" in x}
    _zip(_LIBRARY, library)
    _zip(_UNTRIMMED, library | solvers)


def _make_wheel() -> None:
    # By its script's name: `python -m build` would find our own build.py.
    builder = Path(install.python_tools("build")).with_name("pyproject-build")
    run(builder, "--wheel", "--no-isolation", "--outdir", emptied(_WHEEL_FOLDER))
    (wheel,) = _WHEEL_FOLDER.iterdir()
    _zip(wheel, {name: x for name, x in _unzip(wheel).items() if not _COMMAND_ONLY.search(name)})
    _byte_compile(_WHEEL_FOLDER)


def _byte_compile(folder: Path) -> None:
    _run_in_pyodide(_STOCK_LIBRARY, "byte_compile.py", install.py_compile_tools(), folder)
    for archive in folder.iterdir():
        _zip(archive, _unzip(archive))


def _divide(wheel: Path) -> None:
    listing = emptied(_PARTS) / "imported.json"
    _run_in_pyodide(_UNTRIMMED, "list_imports.py", wheel, listing)
    imported = json.loads(listing.read_bytes())
    ours = _unzip(wheel)
    library = {name: x for name, x in _unzip(_UNTRIMMED).items() if name in imported["every"]}
    first = {*imported["first"], *(name for name in ours if name.endswith(("METADATA", "WHEEL")))}
    _zip(_PARTS / wheel.name, {name: x for name, x in ours.items() if name in first})
    _zip(_TRIMMED, {name: x for name, x in library.items() if name in first})
    _zip(_REST, {name: x for name, x in (ours | library).items() if name not in first})


def _run_in_pyodide(library: Path, script: str, *arguments: Path) -> None:
    paths = (x.relative_to(ROOT).as_posix() for x in (TOOLS / "in_pyodide" / script, *arguments))
    run("node", _RUNNER, library, *paths)


def _unzip(path: Path) -> dict[str, bytes]:
    with ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def _zip(path: Path, files: Mapping[str, bytes]) -> None:
    """Without dates, so that the same contents give the same file, and browsers keep their copy.

    Nothing is deflated: the whole archive is compressed later, which packs it tighter.
    """
    with ZipFile(path, "w") as archive:
        for name in sorted(files):
            archive.writestr(ZipInfo(name), files[name])
