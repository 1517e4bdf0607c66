"""`strange-lift check`, with real processes."""

import fcntl
import json
import subprocess
import sys

import pytest

from gallery import BACKTRACKING, BFS, CPP_BFS, CPP_FLOYD, NO_VISITED_SET, WRONG, edit, program


@pytest.fixture
def check_python(cli, tmp_path):
    def check(source, *options):
        file = tmp_path / "my $(solution).py"
        file.write_text(source)
        status, output, _ = cli("check", *options, "--", sys.executable, "-S", file)
        return status, json.loads(output) if "--json" in options else output

    return check


@pytest.fixture
def check_cpp(cli, tmp_path):
    def check(source):
        compile_it = ["c++", "-O2", "-w", "-x", "c++", "-", "-o", tmp_path / "a.out"]
        subprocess.run(compile_it, input=source.encode(), check=True)
        status, output, _ = cli("check", "--json", "--", tmp_path / "a.out")
        return status, json.loads(output)

    return check


@pytest.mark.parametrize("source", [CPP_BFS, CPP_FLOYD], ids=["BFS", "Floyd"])
def test_right_cpp_passes(check_cpp, source):
    assert check_cpp(source) == (0, {"verdict": "accepted", "format": "hdu"})


def test_floyd_with_its_loops_in_the_wrong_order_is_caught(check_cpp):
    status, report = check_cpp(
        edit(
            CPP_FLOYD,
            "d[x][y] = std::min(d[x][y], d[x][m] + d[m][y])",
            "d[m][x] = std::min(d[m][x], d[m][y] + d[y][x])",
        )
    )
    assert (status, report["verdict"]) == (1, "wrong-answer")
    assert int(report["input"].split()[0]) <= 6


def test_right_python_passes(check_python):
    status, output = check_python(program(BFS, "single"))
    assert status == 0
    assert output.startswith("Accepted\nTested in the single form")


def test_a_failure_is_shown_in_full(check_python):
    status, output = check_python(program(WRONG["bounded by B"][0], "hdu"))
    assert status == 1
    assert output.split("\n\n")[1:5] == [
        "Smallest failing input:\n    3 3 1\n    0 1 1\n    0",
        "Expected output:\n    2",
        "Your output:\n    -1",
        "Right route:\n    3 -> 2 -> 1",
    ]
    assert "never goes above floor B" in output


def test_a_crash_shows_the_programs_complaint(check_python):
    status, report = check_python("raise ValueError('oops')", "--json", "--format", "hdu")
    assert (status, report["verdict"], report["input"]) == (1, "runtime-error", "1 1 1\n0\n0\n")
    assert "ValueError: oops" in report["complaint"]


@pytest.mark.parametrize("form", ["single", "hdu"])
def test_no_visited_set_runs_out_of_time_on_two_floors(check_python, form):
    _, report = check_python(program(NO_VISITED_SET, form), "--json")
    assert (report["verdict"], report["input"][:2]) == ("time-limit", "2 ")
    assert (report["expected"], report["mistake"]) == ("-1\n", "no-visited")


def test_backtracking_runs_out_of_time(check_python):
    _, report = check_python(program(BACKTRACKING, "single"), "--json")
    assert report["verdict"] == "time-limit"
    assert int(report["input"].split()[0]) < 150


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
