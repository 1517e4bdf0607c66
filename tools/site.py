"""Build dist/: hand the runtime and the solver's facts to Vite, which bundles the page."""

import ast
import hashlib
import json
import runpy
import shutil
from pathlib import Path
from typing import Any

from . import install
from .runtime import runtime_files
from .steps import DIST, GENERATED, PYODIDE, SOLVER, WEB, emptied, run, step

_PACKAGE = SOLVER / "strange_lift"


def build() -> None:
    install.node_tools()
    files = runtime_files()
    inputs: list[Path | str] = [Path(__file__), SOLVER, *files.values()]
    step("gather the runtime", inputs, GENERATED, lambda: _generate(files))
    vite = ("npm", "run", "--silent", "build")
    step("bundle the page", [WEB, SOLVER], DIST / "index.html", lambda: run(*vite, cwd=WEB))
    print(f"The site is in {DIST}", flush=True)


def _generate(files: dict[str, Path]) -> None:
    public = emptied(GENERATED) / "public"
    shutil.copytree(WEB / "icons", public / "icons")
    (public / ".nojekyll").touch()
    limits = runpy.run_path(str(_PACKAGE / "limits.py"))
    lock = json.loads((PYODIDE / "pyodide-lock.json").read_bytes())
    facts = {
        "limits": {name: value for name, value in limits.items() if name.isupper()},
        "files": {name: _publish(file, public) for name, file in files.items()},
        "lockfile": {"info": lock["info"], "packages": {}},  # the site offers no packages
        "code": _source_lines(_PACKAGE / "search.py", ("search", "trace_back")),
    }
    for name, fact in facts.items():
        (GENERATED / f"{name}.json").write_text(json.dumps(fact))


def _publish(file: Path, public: Path) -> dict[str, Any]:
    """Copy a file to an address that its contents decide, so that versions cannot mix."""
    contents = file.read_bytes()
    url = f"runtime/{hashlib.sha256(contents).hexdigest()[:10]}/{file.name}"
    (public / url).parent.mkdir(parents=True)
    (public / url).write_bytes(contents)
    return {"url": url, "size": len(contents)}


def _source_lines(file: Path, names: tuple[str, ...]) -> dict[str, list[dict[str, Any]]]:
    """Functions as Watch shows them: the compiled wheel has their line numbers, but no source."""
    source = file.read_text(encoding="utf-8")
    text = source.splitlines()
    return {
        function.name: [
            {"line": line, "text": text[line - 1]}
            for line in range(function.body[1].lineno, (function.end_lineno or 0) + 1)
        ]  # body[0] is the docstring
        for function in ast.parse(source).body
        if isinstance(function, ast.FunctionDef) and function.name in names
    }
