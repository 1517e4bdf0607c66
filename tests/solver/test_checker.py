"""The checker against the gallery. Programs run in this process, which is quick."""

from random import Random

import pytest

from gallery import (
    BACKTRACKING,
    BFS,
    DIJKSTRA,
    K_LEFT_OVER,
    MARKS_LEFT_OVER,
    READ,
    WRONG,
    edit,
    program,
)
from in_process import check, facts_of, run
from oracle import case_text, cases_of, fewest_presses
from strange_lift.judge.form import PROBES
from strange_lift.judge.pack import pack_cases
from strange_lift.judge.suite import tests as suite
from strange_lift.judge.verdicts import input_text
from strange_lift.puzzle import Puzzle

FORMS = ["single", "hdu"]


def codes(report):
    return [finding.code for finding in report.findings]


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize(
    "solution", [BFS, DIJKSTRA, K_LEFT_OVER], ids=["BFS", "Dijkstra", "global"]
)
def test_right_solutions_pass(solution, form):
    report = check(program(solution, form))
    assert (report.verdict, report.form, report.findings) == ("accepted", form, [])


def test_a_right_program_is_never_left_waiting_after_a_lone_zero(monkeypatch):
    inputs = []

    def noting(source, text, most_lines):
        inputs.append(text)
        return facts_of(source, text, most_lines)

    monkeypatch.setattr("in_process.facts_of", noting)
    assert check(program(BFS, "single")).verdict == "accepted"
    assert inputs
    assert "0\n" not in inputs


@pytest.mark.parametrize("word", ["None", "inf", "No way"])
def test_a_word_in_place_of_minus_one_is_quoted_though_routes_are_missed_too(word):
    wrong = edit(
        BFS, "y <= n", "y <= b", "return dist[b]", f"return dist[b] if dist[b] >= 0 else {word!r}"
    )
    said = {one.code: one.sentence for one in check(program(wrong, "single")).findings}
    assert said["no-route-answer"].values == {"got": word}


def test_a_crash_by_chance_is_not_taken_for_a_loop_over_cases(monkeypatch):
    def crashing_on_one_case(source, text, most_lines):
        is_unlucky = text in (input_text(PROBES[:1], form) for form in FORMS)
        return facts_of("1 / 0" if is_unlucky else source, text, most_lines)

    monkeypatch.setattr("in_process.facts_of", crashing_on_one_case)
    assert check(program(BFS, "single")).form == "single"


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("name", WRONG)
def test_wrong_solutions_are_caught_shrunk_and_named(name, form):
    solution, fewest_floors, mistake = WRONG[name]
    source = program(solution, form)
    report = check(source)
    k, start, goal = cases_of(report.failure.input)[-1]
    case = Puzzle(tuple(k), start, goal)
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
    report = check(program(solution, "hdu"), is_strict=strict)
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


def test_a_score_is_five_for_each_test_of_the_pack_that_it_passes():
    source = program(WRONG["no top floor"][0], "single")
    cases = pack_cases(Random(1))
    outputs = [run(source, case_text(*case)).output for case in cases]
    passed = sum(x == f"{fewest_presses(*case)}\n" for x, case in zip(outputs, cases, strict=True))
    assert 0 < passed < 20
    assert check(source, wants_score=True).score.points == 5 * passed


@pytest.mark.parametrize("seed", range(2))
def test_the_test_pack_grades(seed):
    cases = pack_cases(Random(seed))
    answers = [fewest_presses(*case) for case in cases]
    heights = [len(case.k) for case in cases]
    assert (len(cases), heights, heights[-1]) == (20, sorted(heights), 200)
    assert all(0 <= min(k) <= max(k) <= len(k) and max(a, b) <= len(k) for k, a, b in cases)
    assert min(answers.count(-1), answers.count(0)) >= 2

    def failures(solution):
        runs = (
            run(solution + READ["single"], input_text((case,), "single"), 0.1) for case in cases
        )
        return sum(x.output != f"{right}\n" for x, right in zip(runs, answers, strict=True))

    assert failures(BFS) == 0
    for solution, _, mistake in WRONG.values():
        if mistake and mistake != "already-there":
            assert failures(solution) >= (6 if mistake in ("depth-first", "greedy") else 2), mistake
    pruned = edit(BACKTRACKING, "elif 1 <=", "elif d < min(best, default=999) and 1 <=")
    assert failures(pruned) >= 6
