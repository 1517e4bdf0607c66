"""The checker against the gallery. Programs run in this process, which is quick."""

import pytest
from strange_lift.checker.by_hand import cases_to_carry, judge_output

from gallery import BFS, DIJKSTRA, K_LEFT_OVER, MARKS_LEFT_OVER, WRONG, program
from oracle import fewest_presses
from strange_lift.checker.check import Check
from strange_lift.checker.judge import Run, input_text
from strange_lift.checker.mistakes import MISTAKES
from strange_lift.checker.suite import tests as suite
from strange_lift.messages import Refusal
from strange_lift.wording import say

FORMS = ["single", "hdu"]


def run(source, text):
    """Each run claims 0.2 s, like a program so slow to start that it gets only the core tests."""
    lines, printed = iter(text.splitlines()), []
    try:
        exec(source, {"input": lambda: next(lines), "print": lambda x: printed.append(f"{x}\n")})
    except Exception as error:
        return Run("".join(printed), "crashed", 0.2, repr(error))
    return Run("".join(printed), "finished", 0.2)


def check(source, strict=False, width=1):
    steps, runs = Check(None, strict, 2, width).steps(), None
    while True:
        try:
            runs = [run(source, text) for text in steps.send(runs)]
        except StopIteration as end:
            return end.value


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize(
    "solution", [BFS, DIJKSTRA, K_LEFT_OVER], ids=["BFS", "Dijkstra", "global"]
)
def test_right_solutions_pass(solution, form):
    assert check(program(solution, form)).summary() == {"verdict": "accepted", "format": form}


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("name", WRONG)
def test_wrong_solutions_are_caught_shrunk_and_named(name, form):
    solution, fewest_floors, mistake = WRONG[name]
    source = program(solution, form)
    report = check(source)
    (case,) = report.failure.test
    again = run(source, input_text((case,), report.form))
    assert report.summary()["expected"] == f"{fewest_presses(*case)}\n"
    assert (again.ending, again.output) != ("finished", report.summary()["expected"])
    assert fewest_floors <= len(case.k) <= fewest_floors + (2 if fewest_floors < 10 else 5)
    assert all(0 <= x <= len(case.k) for x in (*case.k, case.start, case.goal))
    assert (report.form, report.failure.mistake) == (form, mistake)


@pytest.mark.parametrize("name", ["stack for queue", "queue of 50"])
def test_the_result_does_not_depend_on_how_many_run_at_once(name):
    source = program(WRONG[name][0], "single")
    assert check(source, width=1) == check(source, width=4)


@pytest.mark.parametrize(
    ("solution", "strict"), [(MARKS_LEFT_OVER, False), (K_LEFT_OVER, True)], ids=["marks", "K"]
)
def test_leftover_state_shrinks_to_two_cases(solution, strict):
    failure = check(program(solution, "hdu"), strict).failure
    assert len(failure.test) == 2
    assert sum(len(case.k) for case in failure.test) <= 5
    assert failure.mistake is None


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("strict", [False, True])
def test_tests_keep_to_the_judges_bounds(form, strict):
    core, extra = suite(form, strict)
    cases = [case for test in (*core, *extra) for case in test]
    assert all(len(k) <= 200 and 0 <= min(k) <= max(k) <= len(k) for k, _, _ in cases)
    assert all(1 <= floor <= 200 for case in cases for floor in case[1:])
    assert any(max(start, goal) > len(k) for k, start, goal in cases) == strict


def test_every_mistake_has_a_description():
    assert all(say(f"mistake.{name}").startswith("This looks like") for name, _ in MISTAKES)


def carried_output(solution, form):
    return run(program(solution, "hdu"), input_text(cases_to_carry(form), "hdu")).output


@pytest.mark.parametrize("form", FORMS)
def test_pasted_output_is_judged(form):
    right = carried_output(BFS, form)
    assert judge_output(form, right.replace("\n", " \r\n"))[0].failure is None

    report, number = judge_output(form, carried_output(WRONG["bounded by B"][0], form))
    assert report.failure.test == (cases_to_carry(form)[number - 1],)
    assert (len(report.failure.test[0].k), report.failure.mistake) == (3, "bounded-by-goal")

    report, number = judge_output(form, "".join(right.splitlines(keepends=True)[:20]))
    assert (report.summary()["verdict"], number) == ("runtime-error", 21)


@pytest.mark.parametrize(
    ("output", "code"),
    [(" \n", "no-output"), ("0\n" * 5000, "long-output"), ("01" * 300, "one-line")],
    ids=range(3),
)
def test_output_of_the_wrong_shape_is_refused(output, code):
    with pytest.raises(Refusal, match=code):
        judge_output("hdu", output)
