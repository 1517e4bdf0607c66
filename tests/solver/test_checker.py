"""The checker against the gallery. Programs run in this process, which is quick."""

from random import Random

import pytest

from gallery import (
    BACKTRACKING,
    BFS,
    COUNTER_NEVER_LOWERED,
    DEPTH_FIRST,
    DIJKSTRA,
    K_LEFT_OVER,
    MARKS_LEFT_OVER,
    READ,
    WRONG,
    bfs,
    early,
    edit,
    program,
)
from in_process import check as check_in_process
from in_process import run
from oracle import cases_of, fewest_presses
from strange_lift.checker.compiling import refused
from strange_lift.checker.judge import input_text
from strange_lift.checker.mistakes import MISTAKES
from strange_lift.checker.pack import pack_cases
from strange_lift.checker.suite import tests as suite
from strange_lift.cli.reports import sentence, summary
from strange_lift.wording import say

FORMS = ["single", "hdu"]


def check(source, **options):
    """Every finding must have its words."""
    report = check_in_process(source, **options)
    for finding in report.findings:
        assert sentence(finding)
        assert say(f"label.{finding.code}")
    return report


def codes(report):
    return [finding.code for finding in report.findings]


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize(
    "solution", [BFS, DIJKSTRA, K_LEFT_OVER], ids=["BFS", "Dijkstra", "global"]
)
def test_right_solutions_pass(solution, form):
    assert summary(check(program(solution, form))) == {
        "verdict": "accepted",
        "format": form,
        "findings": [],
    }


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("name", WRONG)
def test_wrong_solutions_are_caught_shrunk_and_named(name, form):
    solution, fewest_floors, mistake = WRONG[name]
    source = program(solution, form)
    report = check(source)
    case = report.failure.case
    again = run(source, input_text((case,), report.form))
    assert report.failure.expected == f"{fewest_presses(*case)}\n"
    assert (again.ending, again.output) != ("finished", report.failure.expected)
    assert fewest_floors <= len(case.k) <= fewest_floors + (2 if fewest_floors < 10 else 5)
    assert all(0 <= x <= len(case.k) for x in (*case.k, case.start, case.goal))
    assert (report.form, report.mistake) == (form, mistake)


@pytest.mark.parametrize("name", ["stack for queue", "queue of 50"])
def test_the_result_does_not_depend_on_how_many_run_at_once(name):
    source = program(WRONG[name][0], "single")
    assert check(source, width=1) == check(source, width=24)


@pytest.mark.parametrize(
    ("solution", "strict"), [(MARKS_LEFT_OVER, False), (K_LEFT_OVER, True)], ids=["marks", "K"]
)
def test_leftover_state_shrinks_to_two_cases(solution, strict):
    report = check(program(solution, "hdu"), strict=strict)
    cases = cases_of(report.failure.input)
    assert len(cases) == 2
    assert sum(len(k) for k, _, _ in cases) <= 5
    assert (report.mistake, codes(report)) == (None, ["leftover"])


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("strict", [False, True])
def test_tests_keep_to_the_judges_bounds(form, strict):
    cases = [case for test in suite(form, strict) for case in test]
    assert all(len(k) <= 200 and 0 <= min(k) <= max(k) <= len(k) for k, _, _ in cases)
    assert all(1 <= floor <= 200 for case in cases for floor in case[1:])
    assert any(max(start, goal) > len(k) for k, start, goal in cases) == strict


def test_every_mistake_has_a_description():
    assert all(say(f"finding.{x.names[0]}") != say(f"label.{x.names[0]}") for x in MISTAKES)


INFINITY = ("return dist[b]", "return dist[b] % 1000")
ONE, MANY = READ["single"], READ["hdu"]
UNTIL_THE_END = (
    "while True:\n    try:\n        head = input()\n    except EOFError:\n        break\n"
)
UNTIL_THE_END += "    print(solve(*map(int, head.split()), [0, *map(int, input().split())]))"
MARKS_WHEN_TAKEN = """
def solve(n, a, b, k):
    seen, queue = set(), [(a, 0)]
    for x, d in queue:
        if x == b:
            return d
        seen.add(x)
        queue += [(y, d + 1) for y in (x + k[x], x - k[x]) if 0 < y <= n and y not in seen]
    return -1
"""
FINDINGS = {
    "a prompt": (BFS + 'print("2 lines:")' + ONE, "single", ["extra-output"]),
    "a label": (BFS + edit(MANY, "print(", "print('Case 1:', "), "hdu", ["extra-output"]),
    "blank lines": (BFS + MANY + "    print()", "hdu", ["extra-output"]),
    "no line breaks": (BFS + edit(MANY, "])" + ")", "]), end='')"), "hdu", ["no-line-breaks"]),
    "infinity": (bfs(*INFINITY) + ONE, "single", ["no-minus-one"]),
    "a word for -1": (
        bfs("return dist[b]", "return 'no' if dist[b] < 0 else dist[b]") + ONE,
        "single",
        ["no-minus-one"],
    ),
    "no closing 0": (BFS + UNTIL_THE_END, "single", ["no-closing-zero"]),
    "waits for a key": (BFS + ONE + "input('press enter')", "single", ["reads-past-end"]),
    "crashes in every search": (bfs("deque([a])", "Deque([a])") + MANY, "hdu", ["unset-name"]),
    "hangs in every search": (bfs("queue.popleft()", "queue[0]") + MANY, "hdu", ["never-ends"]),
    "no marks": (
        bfs(" and dist[y] < 0", " and y != x") + ONE,
        "single",
        ["no-visited", "too-many"],
    ),
    "backtracks": (BACKTRACKING + ONE, "single", ["repeats-work"]),
    "marks when taken": (MARKS_WHEN_TAKEN + MANY, "hdu", ["repeats-work"]),
    "small array": (bfs("* 202", "* 100") + ONE, "single", ["too-tall", "bad-index"]),
    "low limit": (
        bfs("dist[y] < 0", "dist[y] < 0 and dist[x] < 50") + ONE,
        "single",
        ["long-route"],
    ),
    "dead goal": (early("k[b] == 0 and a != b", -1) + ONE, "single", ["only-when"]),
    "counter": (COUNTER_NEVER_LOWERED + ONE, "single", ["too-many"]),
    "prompt and infinity": (
        bfs(*INFINITY) + 'print("go")' + ONE,
        "single",
        ["extra-output", "no-minus-one"],
    ),
    "depth and infinity": (
        edit(DEPTH_FIRST, "=-1", "=999") + ONE,
        "single",
        ["depth-first", "no-route-answer"],
    ),
    "depth and top": (
        edit(
            DEPTH_FIRST,
            "1 <= x <= n",
            "1 <= x <= n",
            "go(x + k[x], d + 1)",
            "x + k[x] < n and go(x + k[x], d + 1)",
        )
        + MANY,
        "hdu",
        ["depth-first", "no-top-floor"],
    ),
    "up only and one over": (
        bfs("(x + k[x], x - k[x])", "(x + k[x],)", "dist[a] = 0", "dist[a] = 1") + ONE,
        "single",
        ["up-only", "counts-floors"],
    ),
}


@pytest.mark.parametrize("name", FINDINGS)
def test_a_program_is_told_what_is_true_of_it_and_no_more(name):
    source, form, wanted = FINDINGS[name]
    report = check(source)
    assert (report.form, codes(report)) == (form, wanted)


def test_the_closing_zero_is_blamed_only_if_it_is_what_cannot_be_unpacked():
    unpacking = "while True:\n    n, a, b = map(int, input().split())\n"
    answering = "    print(solve(n, a, b, [0, *map(int, input().split())]))"
    for reading, variant in ((unpacking + answering, "closing-zero"), (unpacking, "")):
        (finding,) = (x for x in check(BFS + reading, form="hdu").findings if x.code == "unpacks")
        assert finding.variant == variant


def test_one_answer_in_hdus_form_is_not_taken_for_leftover_state():
    assert codes(check(BFS + ONE, form="hdu")) == ["first-case-only"]


@pytest.mark.parametrize(
    ("source", "said", "found"),
    [
        ("//；\nint a；", "main.cpp:2:6: error: unexpected", ("full-width", 2, "")),
        ('f("；")\u3000;', "main.c:1:6: error: unexpected", ("full-width", 1, "space")),
        (
            "int a\nint b;",
            "main.cpp:2:1: error: expected initializer before",
            ("no-semicolon", 1, ""),
        ),
        ("b;", "main.cpp:1:1: error: ‘b’ was not declared", ("unknown-name", 1, "")),
    ],
)
def test_a_compilers_words_are_explained(source, said, found):
    (finding,) = refused(source, said, None).findings
    assert (finding.code, finding.line, finding.variant) == found
    assert str(finding.line) in sentence(finding)


@pytest.mark.parametrize("seed", range(2))
def test_the_test_pack_grades(seed):
    cases = pack_cases(Random(seed))
    answers = [fewest_presses(*case) for case in cases]
    heights = [len(case.k) for case in cases]
    assert (len(cases), heights, heights[-1]) == (20, sorted(heights), 200)
    assert all(0 <= min(k) <= max(k) <= len(k) and max(a, b) <= len(k) for k, a, b in cases)
    assert min(answers.count(-1), answers.count(0)) >= 2

    def failures(solution):
        runs = (run(solution + ONE, input_text((case,), "single"), 0.1) for case in cases)
        return sum(x.output != f"{right}\n" for x, right in zip(runs, answers, strict=True))

    assert failures(BFS) == 0
    for solution, _, mistake in WRONG.values():
        if mistake and mistake != "already-there":
            assert failures(solution) >= (6 if mistake in ("depth-first", "greedy") else 2), mistake
    pruned = edit(BACKTRACKING, "elif 1 <=", "elif d < min(best, default=999) and 1 <=")
    assert failures(pruned) >= 6
