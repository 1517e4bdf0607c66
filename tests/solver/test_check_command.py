"""`strange-lift check`, with real processes."""

import fcntl
import json
import subprocess
import sys

import pytest

from gallery import BFS, CPP_BFS, CPP_FLOYD, NO_VISITED_SET, bfs, edit, first_does, program
from oracle import EXPECTED, PROGRAMS, assert_as_expected, cases_of, fewest_presses, listed


@pytest.fixture
def check_python(cli, tmp_path):
    def check(source, *options):
        file = tmp_path / "my $(solution).py"
        file.write_text(source)
        status, output, _ = cli("check", *options, "--", sys.executable, "-IS", file)
        return status, json.loads(output) if "--json" in options else output

    return check


@pytest.fixture
def check_cpp(cli, tmp_path):
    def check(source, *options):
        compile_it = ["c++", "-O2", "-w", "-x", "c++", "-", "-o", tmp_path / "a.out"]
        subprocess.run(compile_it, input=source.encode(), check=True)
        status, output, _ = cli("check", *options, "--", tmp_path / "a.out")
        return status, json.loads(output) if "--json" in options else output

    return check


@pytest.mark.parametrize("source", [CPP_BFS, CPP_FLOYD], ids=["BFS", "Floyd"])
def test_right_cpp_passes(check_cpp, source):
    accepted = {"verdict": "accepted", "format": "hdu", "findings": []}
    assert check_cpp(source, "--json") == (0, accepted)


def test_floyd_with_its_loops_in_the_wrong_order_is_caught(check_cpp):
    status, report = check_cpp(
        edit(
            CPP_FLOYD,
            "d[x][y] = std::min(d[x][y], d[x][m] + d[m][y])",
            "d[m][x] = std::min(d[m][x], d[m][y] + d[y][x])",
        ),
        "--json",
    )
    assert (status, report["verdict"]) == (1, "wrong-answer")
    assert int(report["input"].split()[0]) <= 6


def test_right_python_passes(check_python):
    status, output = check_python(program(BFS, "hdu"))
    assert status == 0
    assert output.startswith("Accepted\nRight on all 1440 cases.\nTested in HDU's form")


def test_a_failure_is_shown_in_full(check_cpp):
    status, output = check_cpp(edit(CPP_BFS, "y <= n", "y <= b"))
    assert status == 1
    assert output.rstrip().split("\n\n")[1:6] == [
        "Smallest failing input:\n    3 3 1\n    0 1 1\n    0",
        "Expected:\n    2",
        "Your output:\n    -1",
        "It answers as if the lift never goes above floor B. "
        "The building ends at N, and a route may overshoot.",
        "Right route:\n    3 -> 2 -> 1",
    ]


def test_a_crash_shows_the_programs_complaint(check_python):
    status, report = check_python(
        "import sys\nprint('first', 'x' * 5000, file=sys.stderr)\nraise ValueError('oops')",
        "--json",
        "--format",
        "hdu",
    )
    assert (status, report["verdict"], report["input"]) == (1, "runtime-error", "1 1 1\n0\n0\n")
    assert "ValueError: oops" in report["complaint"]
    assert report["complaint"].startswith("first")


def test_no_visited_set_runs_out_of_time_on_two_floors(check_python):
    _, report = check_python(program(NO_VISITED_SET, "hdu"), "--json", "--time-limit", 0.5)
    assert (report["verdict"], report["input"][:2]) == ("time-limit", "2 ")
    assert (report["expected"], report["mistake"]) == ("-1\n", "no-visited")


def test_a_flood_is_cut_off(check_python):
    _, report = check_python("while True: print('x' * 999)", "--json")
    assert report["verdict"] == "wrong-answer"
    assert len(report["got"]) == 2_000


def test_a_right_answer_too_late_fails_and_its_children_end_with_it(check_python, tmp_path):
    source = f"""
import fcntl, os, time
print(0, flush=True)
if not os.fork():
    fcntl.flock(lock := open({str(tmp_path / "lock")!r}, "w"), fcntl.LOCK_SH)
time.sleep(1000)
"""
    _, report = check_python(source, "--json", "--time-limit", 1, "--format", "single")
    assert (report["verdict"], report["got"]) == ("time-limit", report["expected"])
    with (tmp_path / "lock").open() as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)  # a child that lived on would hold this up


def test_a_missing_program_is_a_usage_error(cli):
    status, output, messages = cli("check", "--", "./no such program")
    assert (status, output) == (2, "")
    assert "Cannot run “./no such program”" in messages


@pytest.fixture(scope="module")
def headers(tmp_path_factory):
    """bits/stdc++.h, precompiled. It is most of what g++ does for nine of the listed programs.

    In the sandbox, g++ could not read it."""
    folder = tmp_path_factory.mktemp("headers")
    (folder / "bits").mkdir()
    (folder / "all.hpp").write_text("#include <bits/stdc++.h>")
    flags = ["-std=gnu++14", "-O2", "-DONLINE_JUDGE"]  # g++ ignores it unless these match
    subprocess.run(["c++", *flags, "all.hpp", "-o", "bits/stdc++.h.gch"], cwd=folder, check=True)
    return folder


@pytest.mark.xdist_group("g++")
@pytest.mark.parametrize("name", listed(EXPECTED, "right_bfs.cpp", "lost_semicolon.cpp"))
def test_listed_programs(cli, tmp_path, monkeypatch, headers, name):
    monkeypatch.setenv("CPLUS_INCLUDE_PATH", str(headers))
    (tmp_path / "lift.out").write_text("mine")
    status, output, _ = cli("check", "--json", "--no-sandbox", PROGRAMS / name, cwd=tmp_path)
    report = json.loads(output)
    assert_as_expected(name, report)
    assert (status, report["file"]) == (report["verdict"] != "accepted", str(PROGRAMS / name))
    assert [(file.name, file.read_text()) for file in tmp_path.iterdir()] == [("lift.out", "mine")]


def test_a_repair_is_a_diff_and_the_students_file_stays(cli, tmp_path):
    source = program(bfs("y <= n", "y < n"), "single").replace("\n", "\r\n").encode()
    (tmp_path / "a.py").write_bytes(source)
    status, output, _ = cli("check", "--repair", tmp_path / "a.py")
    assert "-  10 |             if 1 <= y < n and" in output
    assert "+     |             if 1 <= y <= n and" in output
    assert (status, (tmp_path / "a.py").read_bytes()) == (1, source)
    assert cli("check", "--repair", "--", "true")[0] == 2


def test_an_empty_file_is_refused_and_a_flood_gets_a_short_report(cli, tmp_path):
    (tmp_path / "a.cpp").write_text(" \n")
    assert cli("check", tmp_path / "a.cpp") == (2, "", "error: This file is empty.\n")
    (tmp_path / "a.py").write_text("while True: print(1)")
    assert len(cli("check", tmp_path / "a.py")[1].splitlines()) < 50


def test_memory_is_capped_and_an_endless_loop_gets_its_line(cli, tmp_path):
    (tmp_path / "a.py").write_text(first_does("while k:", "  k += k"))
    (tmp_path / "b.py").write_text(first_does("def f():", " pass", "while True:", " f()", " f()"))
    assert "ran out of memory" in cli("check", tmp_path / "a.py", "--format", "hdu")[1]
    output = cli("check", tmp_path / "b.py", "--format", "hdu", "--time-limit", 0.5)[1]
    assert "The loop on line 10 goes on until the program is stopped" in output


def test_a_missing_compiler_or_source_is_named_and_a_silent_command_gets_a_hint(cli, monkeypatch):
    assert "give its source" in cli("check", "--", "true")[1]
    assert "Cannot read “nowhere.cpp”" in cli("check", "nowhere.cpp")[2]
    monkeypatch.setenv("PATH", "")
    status, _, messages = cli("check", PROGRAMS / "right_bfs.cpp")
    assert (status, "install g++" in messages) == (2, True)


@pytest.mark.parametrize("form", ["single", "hdu"])
def test_the_test_pack_is_written_once(cli, tmp_path, form):
    order = ("tests", tmp_path / "new/pack", "--format", form, "--seed", 5)
    assert cli(*order)[:2] == (0, "")
    files = {file.name: file.read_text() for file in order[1].iterdir()}
    assert files.keys() == {f"{number}.{end}" for number in range(1, 21) for end in ("in", "out")}
    for number in range(1, 21):
        cases = cases_of(files[f"{number}.in"])
        assert files[f"{number}.out"].split() == [str(fewest_presses(*case)) for case in cases]
        assert files[f"{number}.in"].count("\n") == (2 if form == "single" else 2 * len(cases) + 1)
    (order[1] / "1.in").unlink()
    assert (cli(*order)[0], (order[1] / "1.in").exists()) == (2, False)
