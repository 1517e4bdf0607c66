"""Build dist/: hand the runtime and the solver's facts to Vite, which bundles the page."""

import ast
import json
import runpy
import shutil
from pathlib import Path

from . import install
from .compiler import compiler_files
from .interface import declarations, file_names
from .lean_wasm import wasm_files
from .packs import publish
from .runtime import runtime_files
from .steps import DIST, GENERATED, PYODIDE, SOLVER, TOOLS, WEB, emptied, run, step

_PACKAGE = SOLVER / "strange_lift"


def build() -> None:
    install.node_tools()
    limits = runpy.run_path(str(_PACKAGE / "limits.py"))
    files = runtime_files() | wasm_files() | compiler_files(limits["C_DEFINES"])
    inputs: list[Path | str] = [TOOLS, SOLVER, *files.values()]
    step("gather the runtime", inputs, GENERATED, lambda: _generate(files, limits))
    vite = ("npm", "run", "--silent", "build")
    step("bundle the page", [WEB, SOLVER], DIST / "index.html", lambda: run(*vite, cwd=WEB))
    print(f"The site is in {DIST}", flush=True)


def _generate(files: dict[str, Path], limits: dict[str, object]) -> None:
    public = emptied(GENERATED) / "public"
    shutil.copytree(WEB / "icons", public / "icons")
    (public / ".nojekyll").touch()
    lock = json.loads((PYODIDE / "pyodide-lock.json").read_bytes())
    facts = {
        "limits": {name: value for name, value in limits.items() if name.isupper()},
        "packs": {name: publish(file, public) for name, file in files.items()},
        "lockfile": {"info": lock["info"], "packages": {}},  # the site offers no packages
        "first-calls": _first_calls(),
        "file-names": file_names(),
    }
    for name, fact in facts.items():
        (GENERATED / f"{name}.json").write_text(json.dumps(fact))
    (GENERATED / "page.d.ts").write_text(declarations())


def _first_calls() -> list[str]:
    """The functions that the page can call before the rest of its Python has been downloaded."""
    modules = runpy.run_path(str(_PACKAGE / "page" / "__init__.py"))["FIRST_MODULES"]
    trees = (ast.parse((_PACKAGE / "page" / f"{name}.py").read_bytes()) for name in modules)
    return [x.name for tree in trees for x in tree.body if isinstance(x, ast.FunctionDef)]
