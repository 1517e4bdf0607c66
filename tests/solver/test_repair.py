"""Each kind of edit mends a program, and nothing is offered that an oracle would refuse."""

import subprocess
import sys
from random import Random

import pytest

from findings import MANY, MARKS_WHEN_TAKEN, ONE, UNPACKING, C, c, cpp, first, single, with_header
from gallery import BACKTRACKING, BFS, MARKS_LEFT_OVER, NO_VISITED_SET, RELAXING, bfs, edit
from in_process import repair, run
from oracle import PROGRAMS, REPAIRS, case_text, fewest_presses, listed
from strange_lift.repair import diff, search
from strange_lift.source.file_names import language_of
from strange_lift.wording import say

MENDABLE = ["backtracking", "marks_when_taken", "prints_infinity", "prompts", "small_arrays"]
MENDABLE = [f"{name}.cpp" for name in MENDABLE]


@pytest.fixture(autouse=True)
def _all_the_time_it_needs(monkeypatch):
    """So that a busy machine finds what a quiet one does."""
    monkeypatch.setattr(search, "REPAIR_SECONDS", 300)


def buildings():
    random = Random(7)
    for floors in (1, 2, 3, 5, 6, 8, 9, 12, 20, 200) * 3:
        k = random.choices(range(min(floors, 4) + 1), k=floors)
        yield k, random.randint(1, floors), random.randint(1, floors)


def assert_right(source, language, form, folder):
    """Built and run with nothing of the checker's."""
    (file := folder / "main").write_text(source)
    command = [sys.executable, "-IS", file]
    if language != "python":
        command = [folder / "a.out"]
        flags = ["-O2", "-w", "-fsanitize=bounds", "-fno-sanitize-recover", "-o", *command]
        subprocess.run(["c++", "-x", "c++", file, *flags], check=True)
    for case in buildings():
        text = case_text(*case) * 2 + "0\n" if form == "hdu" else case_text(*case)
        output = subprocess.check_output(command, input=text, text=True)
        assert {*output.split()} == {str(fewest_presses(*case))}


def changes(found):
    assert all(say(reason.code, **reason.values) for reason in [*found.reasons, found.hint])
    return [line.text.strip() for line in found.diff if line.sign == "+"]


PYTHON = {
    "comparison": (single(bfs("y <= n", "y < n")), ["if 1 <= y <= n and dist[y] < 0:"]),
    "name": (single(bfs("n dist[b]", "n dist[n]")), ["return dist[b]"]),
    "size": (single(bfs("* 202", "* 100")), ["dist = [-1] * 205"]),
    "queue's end": (single(bfs("popleft", "pop")), ["x = queue.popleft()"]),
    "lost pop": (single(bfs("queue.popleft()", "queue[0]")), ["x = queue.popleft()"]),
    "lost test": (single(bfs(" and dist[y] < 0", "")), ["if 1 <= y <= n and dist[y] == -1:"]),
    "lost import": (
        single(bfs("from collections import deque", "")),
        ["from collections import deque"],
    ),
    "stray print": (BFS + 'print("go")' + ONE, []),
    "two faults": (single(bfs("y <= n", "y < n", "dist[a] = 0", "dist[a] = 1")), None),
    "no visited set": (single(NO_VISITED_SET), None),
    "late mark": (single(MARKS_WHEN_TAKEN), None),
    "every route": (single(BACKTRACKING), None),
    "every route, many cases": (BACKTRACKING + MANY, None),
    "infinity": (single(edit(RELAXING, " if dist[b] < 999 else -1", "")), None),
    "lost reset": (MARKS_LEFT_OVER + MANY, ["dist = [-1] * 202"]),
    "closing zero": (BFS + UNPACKING, None),
    "Ks from index 0": (
        BFS
        + edit(
            ONE,
            "print(",
            "k = [*map(int, input().split())]\nprint(",
            "[0, *map(int, input().split())]",
            "k",
        ),
        None,
    ),
}


@pytest.mark.parametrize("name", listed(PYTHON, *PYTHON.keys() - {"two faults", "lost reset"}))
def test_python_is_mended(name):
    source, wanted = PYTHON[name]
    found = repair(source)
    assert wanted in (changes(found), None)
    is_many = "while (head" in source or UNPACKING in source
    for case in buildings():
        text = case_text(*case) * 2 + "0\n" if is_many else case_text(*case)
        assert set(run(found.source, text).output.split()) == {str(fewest_presses(*case))}


UP_AND_DOWN = """if (x + k[x] <= n) reach(x + k[x], d[x] + 1);
        else if (x - k[x] > 0) reach(x - k[x], d[x] + 1);"""
PRESSES = C[C.index("reach(x + k[x]") : C.index("\n    }\n    printf")]
BUILT = {
    "else if": (c(PRESSES, UP_AND_DOWN), [15], ["if (x - k[x] > 0) reach(x - k[x], d[x] + 1);"]),
    "both sites": (
        c("d[x] + 1)", "d[x])"),
        [14, 15],
        ["reach(x + k[x], d[x] + 1);", "reach(x - k[x], d[x] + 1);"],
    ),
    "arrays": (c("[205]", "[100]"), [2], ["int n, a, b, k[205], d[205], q[205], head, tail;"]),
    "lost guard": (c(" || d[x] >= 0", ""), [4], None),
    "a first value": (c(*first("int zero;"), "(a, 0)", "(a, zero + zero + 1)"), [11], None),
    "a header, then a sign": (cpp(*first("memset(q, 0, 4);"), "x > n", "x >= n"), [1, 4], None),
    "hidden globals": (c("int main() {", "int main() {\n    int n, a, b;"), [9], []),
    "a label": (c('"%d\\n"', '"ans = %d\\n"'), [17], ['printf("%d\\n", d[b]);']),
    "a vector's size": (
        cpp(
            *with_header("vector"), "k[205], ", "", "void reach", "std::vector<int> k;\nvoid reach"
        ),
        [4],
        ["std::vector<int> k(205);"],
    ),
}


@pytest.mark.parametrize("name", listed(BUILT, "both sites", "arrays"))
def test_c_and_cpp_are_mended(check_built, tmp_path, name):
    (language, source), lines, wanted = BUILT[name]
    found = check_built(language, source, wants_repair=True).repair
    assert (found.lines, wanted or changes(found)) == (lines, changes(found))
    assert_right(found.source, language, "single", tmp_path)


@pytest.mark.parametrize("name", listed([*REPAIRS, *MENDABLE]))
def test_listed_programs_are_mended(check_built, tmp_path, name):
    language = language_of(name)
    result = check_built(language, (PROGRAMS / name).read_text(), wants_repair=True)
    assert 0 < len(result.repair.lines) <= 5
    assert_right(result.repair.source, language, result.report.form, tmp_path)


def test_a_greedy_walk_is_told_that_it_needs_a_search():
    walk = """def solve(n, a, b, k):
    for presses in range(n):
        if a == b:
            return presses
        a += k[a] if a < b else -k[a]
        if not 0 < a <= n:
            break
    return -1
"""
    found = repair(single(walk))
    assert (found.source, [reason.code for reason in found.reasons]) == ("", ["repair.none.greedy"])


def test_a_diff_marks_whole_words():
    lines = diff.diff_lines("if x < 10:", diff.hunks("if x < 10:", "if x <= 100:"))
    assert [line.text[line.start : line.end] for line in lines] == ["< 10", "<= 100"]


def test_lines_are_counted_as_the_original_has_them():
    hunks = diff.hunks("a\nb\nc\nd", "a\nnew\nb\nC")
    assert (diff.old_lines(hunks), diff.size_in_lines(hunks)) == ([1, 3, 4], 3)
    assert diff.moved_lines({1, 2}, hunks) == {1, 3}
