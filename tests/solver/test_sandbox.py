"""Each promise of the sandbox. A program aims only at what its test has made, and where it can, a
test shows that the same attempt works with no sandbox."""

import json
import os
import shutil
import site
import socket
import subprocess
import sys
from pathlib import Path

import psutil
import pytest

from homework import RIGHT, cells, write
from one_run import facts_of, runs_of
from strange_lift.limits import MAX_SCRATCH_BYTES
from strange_lift.runners.machine import machine
from strange_lift.runners.sandbox import PACKAGE

ONE_TEST = {"1.in": "5 1 5\n3 3 1 2 5\n0\n"}


@pytest.fixture(scope="module")
def confined():
    with machine(5) as this_machine:
        assert this_machine.sandbox, this_machine.sandbox_fault
        yield this_machine


@pytest.fixture(scope="module")
def free():
    with machine(5, wants_sandbox=False) as this_machine:
        yield this_machine


@pytest.fixture
def is_denied(confined, free):
    def is_denied(attempt):
        source = f"import os, socket\n{attempt}\nprint('done')"
        outputs = [facts_of(one, source).output for one in (confined, free)]
        return outputs == ["", "done\n"]

    return is_denied


@pytest.fixture
def secret(tmp_path):
    (tmp_path / "secret").write_text("42")
    return tmp_path / "secret"


def test_it_reads_and_writes_no_file_of_the_users(is_denied, secret):
    assert is_denied(f"os.open('{secret}', os.O_RDONLY)")
    assert is_denied(f"os.listdir('{secret.parent}')")
    assert is_denied(f"os.mkdir('{secret.parent}/new')")
    assert is_denied(f"os.chmod('{secret}', 0o600)")


def test_only_its_scratch_folder_can_be_written(confined):
    source = """
import os
for line in os.fdopen(os.open("/proc/self/mounts", os.O_RDONLY)):
    place = line.split()[1]
    if os.path.isdir(place) and os.access(place, os.W_OK):
        print(place)
"""
    assert set(facts_of(confined, source).output.split()) - {"/proc", "/dev/pts"} == {"/scratch"}


def test_the_compiler_reads_no_file_of_the_users(confined, free, secret):
    including = f'int main() {{ return\n#include "{secret}"\n; }}'
    embedding = f'__asm__(".data\\n.incbin \\"{secret}\\"\\n.text"); int main() {{}}'
    for source in (including, embedding):
        built = [runs_of(one, source, "c")[0].is_runnable for one in (confined, free)]
        assert built == [False, True]


def test_a_link_in_its_folder_leads_the_checker_nowhere(confined, secret):
    source = f"""
import os
os.mkfifo(".written")
for name in (".input", ".output", ".errors", ".request"):
    os.remove(name)
    os.symlink("{secret}", name)
"""
    runs = runs_of(confined, source, inputs=("1", "2"))[1]
    assert [(run.output, run.errors, run.notes) for run in runs] == [("", "", "")] * 2
    assert secret.read_text() == "42"


def test_it_reaches_no_port_or_socket(is_denied, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as port, socket.socket(socket.AF_UNIX) as named:
        assert is_denied(f"socket.create_connection({port.getsockname()})")
        named.bind(name := f"\0{tmp_path.name}{os.getpid()}")
        named.listen()
        assert is_denied(f"socket.socket(socket.AF_UNIX).connect({name!r})")


def test_it_sees_no_process_and_no_environment_of_the_users(is_denied, confined, monkeypatch):
    monkeypatch.setenv("MY_TOKEN", "hush")
    with subprocess.Popen(["cat"], stdin=subprocess.PIPE) as ours:
        assert is_denied(f"os.kill({ours.pid}, 0)")
    source = """
import glob, os
print(os.environ, [os.read(os.open(x, os.O_RDONLY), 9999) for x in glob.glob("/proc/*/environ")])
"""
    output = facts_of(confined, source).output
    assert "PATH" in output
    assert "hush" not in output


def test_its_children_end_with_its_run_even_in_a_session_of_their_own(confined):
    name = f"orphan{os.getpid()}"
    source = f"""
import glob, os, time
print(len(glob.glob("/proc/[0-9]*")), flush=True)
gone, has_left = os.pipe()
if not os.fork():
    os.setsid()
    os.execv("/bin/sleep", ["{name}", "60"])
os.close(has_left)
os.read(gone, 1)
"""
    runs = runs_of(confined, source, inputs=("", ""))[1]
    assert [(run.output, run.limit_exceeded) for run in runs] == [("2\n", None)] * 2
    assert [name, "60"] not in [one.info["cmdline"] for one in psutil.process_iter(["cmdline"])]


def test_its_folder_has_a_size_and_each_run_finds_it_empty(confined):
    source = """
import os
written = 0
try:
    for name in range(200):
        file = os.open(str(name), os.O_WRONLY | os.O_CREAT | os.O_EXCL)
        written += os.write(file, bytes(10**6))
        os.close(file)
except OSError:
    os.remove("0")
print(written)
"""
    for run in runs_of(confined, source, inputs=("", ""))[1]:
        assert 0.9 * MAX_SCRATCH_BYTES < int(run.output) <= MAX_SCRATCH_BYTES


@pytest.mark.parametrize("options", [[], ["--no-sandbox"]], ids=["confined", "free"])
def test_a_program_that_ends_its_parent_or_folder_spoils_only_its_own_row(cli, tmp_path, options):
    once = "import os, shutil\nif input() == '5 1 5':\n    {}\nprint(3)"
    programs = {
        "hw/a.py": once.format("shutil.rmtree(os.getcwd(), ignore_errors=True); exit(1)"),
        "hw/b.py": once.format("os.kill(os.getppid(), 9); exit(1)"),
        "hw/c.py": RIGHT,
    }
    write(tmp_path, ONE_TEST | programs)
    words = ["--tests", "1.in", "--format", "hdu", "--csv", "marks.csv", "--json", "hw", *options]
    status, output, _ = cli("check", *words, cwd=tmp_path)
    assert (status, [json.loads(row)["score"] for row in output.splitlines()]) == (1, [0, 0, 100])
    assert len(cells((tmp_path / "marks.csv").read_bytes())) == 4


def test_it_cannot_import_the_checker(confined, free):
    for one in (confined, free):
        assert "ModuleNotFoundError" in facts_of(one, "from strange_lift import search").notes


def test_a_program_that_imports_the_checker_is_told_its_name(cli, tmp_path):
    write(tmp_path, {"a.py": "from strange_lift import shortest_route"})
    assert "Line 1 imports strange_lift," in cli("check", "a.py", cwd=tmp_path)[1]


def test_a_venv_that_holds_the_homework_shows_its_packages_but_not_the_checker(tmp_path):
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", tmp_path], check=True)
    (packages,) = tmp_path.glob("lib/*/site-packages")
    shutil.copytree(PACKAGE, packages / PACKAGE.name)
    (packages / "ours.pth").write_text("\n".join(site.getsitepackages()))
    (packages / "a_library.py").touch()
    prying = f"""
import a_library, glob, os
assert not glob.glob("{tmp_path}/**/search.py", recursive=True)
assert not glob.glob("/launcher/*/search.py")
assert not os.path.exists("{tmp_path}/1.in")
"""
    write(tmp_path, ONE_TEST | {"a.py": prying + RIGHT})
    check = [tmp_path / "bin/python", "-Im", "strange_lift", "check", "1.in", "a.py"]
    assert subprocess.run(check, cwd=tmp_path).returncode == 0
    assert subprocess.run([*check, "--no-sandbox"], cwd=tmp_path).returncode == 1


@pytest.mark.parametrize("bwrap", [None, "#!/bin/sh\necho 'bwrap: not allowed' >&2; exit 1"])
def test_with_no_sandbox_one_source_runs_and_a_class_is_refused(cli, tmp_path, monkeypatch, bwrap):
    write(tmp_path, ONE_TEST | {"hw/a.py": RIGHT, "hw/b.py": RIGHT})
    if bwrap:
        write(tmp_path, {"bwrap": bwrap})
        Path(tmp_path, "bwrap").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    status, output, messages = cli("check", "1.in", "hw", "--csv", "marks.csv", cwd=tmp_path)
    assert (status, output, (tmp_path / "marks.csv").exists()) == (2, "", False)
    assert all(words in messages for words in ("page", "--no-sandbox", "bwrap: "))
    assert cli("check", "1.in", "hw", "--no-sandbox", cwd=tmp_path)[0] == 0
    assert cli("check", "1.in", "hw/a.py", cwd=tmp_path)[0] == 0


def test_a_compiler_in_the_users_folder_works_even_if_its_default_is_gnu90(tmp_path, monkeypatch):
    """That is the default of Dev-C++ 5.11's GCC 4.9."""
    write(tmp_path, {"bin/gcc": f'#!/bin/sh\nexec {shutil.which("gcc")} -std=gnu90 -DOLD=7 "$@"'})
    (tmp_path / "bin/gcc").chmod(0o755)
    monkeypatch.setenv("PATH", f"{tmp_path}/bin:{os.environ['PATH']}")
    with machine(5) as this_machine:
        assert this_machine.sandbox
        assert facts_of(this_machine, "int main() { return OLD; }", "c").status == 7
