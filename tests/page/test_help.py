"""The way into Check, and the ways out of a wrong program: a repair, or a fresh start."""

import pytest
from lift_page import DESK, PHONE, SAMPLE
from playwright.sync_api import expect

from gallery import BFS, WRONG, program

pytestmark = pytest.mark.xdist_group("python sandbox")

RIGHT = program(BFS, "hdu")
NO_TOP_FLOOR = program(WRONG["no top floor"][0], "hdu")
HOPELESS = "print(((("


@pytest.fixture
def lift(lift):
    return lift.open("#view=check")


def press(lift, test_id):
    lift.page.get_by_test_id(test_id).click()


def wait_for_program(lift, source):
    lift.until(lambda: lift.stored_program() == source)


@pytest.mark.parametrize("screen", [DESK, PHONE], ids=["desk", "phone"])
def test_help_comes_in_steps_and_a_repair_can_be_taken_back(lift, screen):
    lift.page.set_viewport_size(screen)
    lift.check(NO_TOP_FLOOR)
    hint, diff = lift.page.get_by_test_id("hint"), lift.page.locator(".diff")
    expect(lift.page.locator("[data-repair=found]")).to_be_visible(timeout=60_000)
    expect(diff.or_(lift.page.locator(".cm-lintRange-hint"))).to_have_count(0)
    hint.dblclick()
    expect(lift.page.locator(".cm-lintRange-hint")).to_have_text("if 1 <= y < n and dist[y] < 0:")
    expect(diff.locator(".added")).to_have_count(0)
    hint.click()
    expect(diff.locator("mark")).to_have_text(["<", "<="])
    expect(diff).to_be_in_viewport(ratio=1)
    lift.page.get_by_test_id("apply-repair").dblclick()
    expect(lift.verdict).to_have_attribute("data-verdict", "accepted")
    assert lift.stored_program() == RIGHT
    assert lift.page.evaluate("String(getSelection())") == ""
    lift.page.get_by_test_id("undo-repair").dblclick()
    expect(lift.verdict).to_have_attribute("data-verdict", "wrong-answer")
    assert lift.stored_program() == NO_TOP_FLOOR


def test_a_stopped_search_says_so_and_an_edit_withdraws_it(lift):
    lift.check(program(WRONG["heads for the goal"][0], "hdu"))
    lift.button("Stop").dblclick()
    lift.says("stopped before its end")
    expect(lift.page.locator("[data-repair], [data-testid=hint]")).to_have_count(0)
    lift.button("Search again").click()
    lift.says("Looking for a repair")
    lift.write_program("print(0)")
    expect(lift.page.locator(".help")).to_have_count(0)


def test_hints_finish_a_fresh_start_and_no_text_is_lost_to_a_reload(visit):
    lift = visit("#view=check")
    lift.check(HOPELESS)
    expect(lift.page.locator("[data-repair=none]")).to_be_visible()
    press(lift, "start-again")
    for count in range(6):
        if count == 2:
            lift.page.reload()
        expect(lift.page.get_by_test_id("hint")).to_be_visible()
        before = lift.stored_program()
        press(lift, "hint")
        lift.until(lambda before=before: lift.stored_program() != before)
    lift.says("the last hint")
    press(lift, "check")
    expect(lift.verdict).to_contain_text("✓ Accepted")
    written = lift.stored_program()

    lift.open_programs({"other.py": b"print(1)"})
    wait_for_program(lift, "print(1)")
    for earlier in (written, HOPELESS, written):
        press(lift, "undo-repair")
        wait_for_program(lift, earlier)


def test_each_python_example_ends_accepted(lift):
    for name in ("Wrong answer (Python)", "Never ends (Python)"):
        lift.write_program(" ")
        lift.page.get_by_test_id("example").filter(has_text=name).click()
        expect(lift.page.locator("[data-repair=found]")).to_be_visible(timeout=120_000)
        for test_id in ("hint", "hint", "apply-repair"):
            press(lift, test_id)
        expect(lift.verdict).to_have_attribute("data-verdict", "accepted")


def test_a_program_given_to_solve_is_checked_and_both_earlier_texts_stay(lift):
    lift.write_program("print('mine')")
    lift.view("Solve")
    lift.input.click()
    lift.paste(f'{NO_TOP_FLOOR}"""\n5 1 5\n3 3 1 2 5\n"""\n')
    expect(lift.verdict).to_have_attribute("data-verdict", "wrong-answer")
    press(lift, "undo-repair")
    wait_for_program(lift, "print('mine')")
    lift.page.go_back()
    expect(lift.shows(3).input).to_have_value(SAMPLE)

    lift.choose_file(RIGHT, "main.py")
    expect(lift.verdict).to_have_attribute("data-verdict", "accepted")
    lift.page.go_back()
    lift.solve("Sample Input\n2 1 2\n1 1\nSample Output\n1\n#include <cstdio>\nint main() {}")
    lift.shows(1)
