"""The package as a user installs it, and the site as a host gets it."""

import io
import json
import re
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
import zstandard

from tools.build.steps import DIST, ROOT, WEB, run


def test_the_wheel_installs_and_runs_outside_the_checkout(tmp_path):
    run(Path(sys.executable).with_name("pyproject-build"), "-wn", "--outdir", tmp_path, cwd=ROOT)
    run(sys.executable, "-m", "venv", "--without-pip", tmp_path / "env")
    pip = (sys.executable, "-m", "pip", "--python", tmp_path / "env", "--disable-pip-version-check")
    run(*pip, "install", "--quiet", *tmp_path.glob("*-py3-none-any.whl"))
    done = subprocess.run(
        [tmp_path / "env/bin/strange-lift", "solve", "--route"],
        input=b"Title\n5 1 5\n3 3 1 2 5\n0\n",
        capture_output=True,
        cwd=tmp_path,
    )
    assert (done.returncode, done.stdout) == (0, b"3\n1 -> 4 -> 2 -> 5\n")
    assert done.stderr.startswith(b"note: Skipped line 1")


def unpacked(pattern):
    (pack,) = DIST.glob(f"runtime/*/{pattern}.pack")
    return zstandard.decompress(pack.read_bytes())


def names_in(pattern):
    return set(zipfile.ZipFile(io.BytesIO(unpacked(pattern))).namelist())


@pytest.mark.parametrize(
    "archive", ["*-cp314-*.whl", "python_stdlib.zip", "checker.*", "library.*"]
)
def test_the_site_has_bytecode_and_no_source(archive):
    assert {Path(name).suffix for name in names_in(archive)} & {".py", ".pyc"} == {".pyc"}


def test_the_first_answer_downloads_none_of_the_checker():
    first, rest = names_in("*.whl") | names_in("python_stdlib.zip"), names_in("checker.*")
    assert {"strange_lift/search.pyc", "strange_lift/play.pyc", "typing.pyc"} <= first - rest
    assert "strange_lift/page/checking.pyc" in rest - first
    assert not [name for name in first if "/judge/" in name or "/runners/" in name]


def test_the_solver_names_no_module_that_its_wasm_lacks_at_the_time():
    for module in (b"unicodedata", b"namereplace", b"_multibytecodec"):
        assert module not in unpacked("*.whl")
    assert b"_multibytecodec" not in unpacked("python_stdlib.zip")
    for archive in ("*.whl", "python_stdlib.zip", "checker.*"):
        assert not re.search(rb"_sqlite3|_zstd\b|_ctypes\b", unpacked(archive))


def test_the_notices_hold_the_licence_of_all_that_the_site_ships():
    notices = (DIST / "third-party-notices.txt").read_text(encoding="utf-8")
    introduction, *sections = re.split(r"(?m)^## (\S+).*", notices)
    licences = dict(zip(sections[::2], sections[1::2], strict=True))
    packages = json.loads((WEB / "package.json").read_bytes())["dependencies"].keys()
    in_packs = set(re.findall(r"\[(\S+)\]", introduction))
    assert {"Pyodide", "CPython", "LLVM", "YoWASP"} <= in_packs
    for name in in_packs | licences.keys() | (packages - {"pyodide", "@yowasp/clang"}):
        assert re.search("(?i)warrant", licences[name]), name  # the text, not a link to it


def test_the_site_asks_github_pages_to_serve_it_as_it_is():
    assert (DIST / ".nojekyll").exists()


def test_the_workflow_names_the_version_of_its_image():
    workflow = (ROOT / ".github/workflows/pages.yml").read_text(encoding="utf-8")
    assert set(re.findall(r"runs-on: (\S+)", workflow)) == {"ubuntu-24.04", "windows-2025"}


def test_no_file_is_too_big_for_a_host_and_the_compiler_keeps_to_its_size():
    assert max(file.stat().st_size for file in DIST.rglob("*")) < 25 * 2**20
    assert 1e6 < sum(file.stat().st_size for file in DIST.glob("runtime/*/llvm*")) <= 22e6


def test_pyodide_still_avoids_wasm_gc_on_ios():
    glue = (WEB / "node_modules/pyodide/pyodide.asm.mjs").read_text(encoding="utf-8")
    assert all(words in glue for words in ("iPad|iPhone", "navigator.maxTouchPoints"))


def test_the_linter_refuses_an_import_that_points_up_or_sideways(tmp_path):
    shutil.copy(WEB / "biome.json", tmp_path)
    imports = {
        "runtime/a.js": "../app/state.js",
        "views/check/a.js": "../solve/answer.js",
        "picture/a.js": "../ui/fields.js",
        "views/play/a.js": "../../app/state.js",
    }
    for name, path in imports.items():
        (tmp_path / "src" / name).parent.mkdir(parents=True)
        (tmp_path / "src" / name).write_text(f"export {{ a }} from {json.dumps(path)};\n")
    lint = [WEB / "node_modules/.bin/biome", "lint", "--reporter=github"]
    said = subprocess.run(lint, cwd=tmp_path, capture_output=True, text=True).stdout
    assert [name in said for name in imports] == [True, True, True, False]
