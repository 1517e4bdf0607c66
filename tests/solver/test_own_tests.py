"""`check` on the user's own tests, and through contest files."""

import json
import zipfile

import pytest

from gallery import BFS, CPP_BFS, bfs, edit, program
from oracle import cases_of, fewest_presses

RIGHT = program(BFS, "single")
NOISY = "import sys\nprint('thinking', file=sys.stderr)\n"
NO_TOP_FLOOR = NOISY + program(bfs("y <= n", "y < n"), "single")
PASSED, FAILED = "5 1 4\n3 3 1 2 5\n", "6 1 6\r\n3 4 1 2 5 0\r\n"


@pytest.fixture
def check(cli, tmp_path):
    """Writes the files, and gives the status, the report and the messages."""

    def check(files, *arguments):
        for name, text in files.items():
            (tmp_path / name).parent.mkdir(exist_ok=True)
            (tmp_path / name).write_bytes(text.encode() if isinstance(text, str) else text)
        status, output, messages = cli("check", "--json", *arguments, cwd=tmp_path)
        return status, json.loads(output or "null"), messages

    return check


def codes(report):
    return [finding["code"] for finding in report["findings"]]


def test_a_failing_file_is_named_shrunk_explained_and_repaired(check):
    files = {"a.py": NO_TOP_FLOOR, "P1135_8.in": FAILED, "P1135_1.in": PASSED}
    assert check(files, "a.py", "P1135_1.in")[0] == 0
    status, report, _ = check({}, "--repair", "a.py", "P1135_1.in", "P1135_8.in")
    assert (status, report["test"], report["errors"]) == (1, "P1135_8.in", "thinking\n")
    ((k, start, goal),) = cases_of(report["input"])
    assert (len(k), int(report["expected"])) == (2, fewest_presses(k, start, goal))
    assert codes(report) == ["no-top-floor", "never-tries"]
    assert report["repair"]["source"] == NOISY + RIGHT


def test_a_zip_is_read_and_an_answer_file_that_is_wrong_gets_a_note(check, tmp_path):
    with zipfile.ZipFile(tmp_path / "data.zip", "w") as archive:
        archive.writestr("lift/1.in", PASSED)
        archive.writestr("lift/1.ans", "7\n")
        archive.writestr("__MACOSX/lift/._1.in", "\0\5")
    status, report, messages = check({"a.py": RIGHT}, "--tests", "data.zip", "a.py")
    assert (status, report["verdict"]) == (0, "accepted")
    assert "1.ans says 7 for case 1, but the right answer is 1" in messages


@pytest.mark.parametrize(
    ("data", "is_rewritten"),
    [
        (PASSED.encode("utf-8-sig"), False),
        (f"\ufeff{PASSED}".encode("utf-16-le"), False),
        (f"\ufeff{PASSED}".encode("utf-16-be"), False),
        ("样例输入\n5,1,4\n3 3 1 ２ 5\n", True),
    ],
)
def test_a_test_as_a_teacher_saves_it_passes_a_right_program(check, data, is_rewritten):
    files = {"a.py": RIGHT, "input1.txt": data, "output1.txt": "7".encode("utf-16")}
    status, _, messages = check(files, "a.py", "input1.txt")
    assert (status, "more than numbers" in messages) == (0, is_rewritten)
    assert "output1.txt says 7 for case 1" in messages


def test_our_own_pack_is_taken_with_no_note(check, cli, tmp_path):
    cli("tests", tmp_path / "pack", "--format", "hdu", "--seed", 3)
    status, _, messages = check({"a.py": program(BFS, "hdu")}, "--tests", "pack", "a.py")
    assert (status, "Note" in messages) == (0, False)


@pytest.mark.parametrize(
    ("files", "words"),
    [
        ({"t/1.in": PASSED, "t/2.in": "5 1 5\n3 x"}, "2.in: On line 2"),
        ({"t/notes.txt": PASSED}, "There is no test here"),
        ({"t/1.in": "1 " * 600_000}, "1.in passes the limit of 1 MB"),
    ],
)
def test_tests_that_cannot_be_used_are_refused(check, files, words):
    status, report, messages = check({"a.py": RIGHT, **files}, "--tests", "t", "a.py")
    assert (status, report, words in messages) == (2, None, True)


@pytest.mark.parametrize(
    ("form", "text", "code"),
    [("single", "5 1 5\n3 3\n1 2 5\n", "file-layout"), ("hdu", PASSED * 2, "needs-closing-zero")],
)
def test_a_program_gets_the_files_own_bytes(check, form, text, code):
    status, report, _ = check({"a.py": program(BFS, form), "1.in": text}, "a.py", "1.in")
    assert (status, report["input"], codes(report)[0]) == (1, text, code)


@pytest.mark.parametrize(("name", "told"), [("lift", []), ("lfit", ["wrong-files"])])
def test_contest_files_must_have_the_right_names(check, name, told):
    opening = f'freopen("{name}.in", "r", stdin); freopen("lift.out", "w", stdout);'
    source = edit(CPP_BFS, "int n, a, b;", f"int n, a, b; {opening}")
    status, report, _ = check({"a.cpp": source}, "--files", "lift", "a.cpp")
    assert (status, codes(report)) == (len(told), told)
