"""What is on screen, the link and the history entry never disagree, however slow Python is."""

from random import Random

import pytest
from lift_page import SAMPLE, link, sample_link
from playwright.sync_api import expect

from oracle import case_text, fewest_presses

# While it is shut, no call reaches Python: a worker as slow as the test wants, across reloads too.
GATE = """
    const post = Worker.prototype.postMessage, waiting = [];
    Worker.prototype.postMessage = function (message, ...rest) {
        const send = () => post.call(this, message, ...rest);
        message.name === "call" && sessionStorage.isShut ? waiting.push(send) : send();
    };
    window.shut = () => void (sessionStorage.isShut = "yes");
    window.letThrough = () => {
        delete sessionStorage.isShut;
        for (const send of waiting.splice(0)) send();
    };
    window.arrivals = 0;
    addEventListener("popstate", () => setTimeout(() => arrivals++));
"""
# As in Safari after a busy half minute. The page then puts its writes off.
WRITE_MUCH = """async () => {
    const field = document.getElementById("k-5");
    for (let jump = 70; jump >= 6; jump--) {
        field.value = jump;
        field.dispatchEvent(new Event("input"));
        await new Promise((resolve) => setTimeout(resolve));
    }
    field.dispatchEvent(new Event("blur"));
}"""


class Visit:
    """A user's actions, done to the page and to a model: a list of rows of K, and a place in it."""

    def __init__(self, lift, random):
        self.lift, self.page, self.random = lift, lift.page, random
        self.rows, self.at = [[3, 3, 1, 2, 5]], 0
        self.is_typing = False
        self.is_read = False  # so the building can be edited
        self.is_written = False  # so the text has every edit

    @property
    def row(self):
        return self.rows[self.at]

    def step(self, row, is_typing=False):
        if not (is_typing and self.is_typing):
            self.at += 1
        self.rows[self.at :] = [row]
        self.is_typing = is_typing

    def edit(self):
        if not self.is_read:
            self.settle()
        floor = self.random.randint(1, 5)
        jump = self.random.choice([x for x in range(6) if x != self.row[floor - 1]])
        field = self.page.locator(f"#k-{floor}")
        field.fill(str(jump))
        field.blur()
        self.step([jump if at == floor else x for at, x in enumerate(self.row, 1)])
        self.is_written = False

    def type(self):
        if not self.is_written:
            self.settle()
        floor = self.random.randint(1, 5)
        jump = self.random.choice([x for x in range(6) if x != self.row[floor - 1]])
        select = "(box, at) => { box.focus(); box.setSelectionRange(at, at + 1) }"
        self.lift.input.evaluate(select, len("5 1 5\n") + 2 * (floor - 1))
        self.page.keyboard.press(str(jump))
        self.step([jump if at == floor else x for at, x in enumerate(self.row, 1)], True)
        self.is_read = False

    def write_much(self):
        self.settle()
        self.page.evaluate(WRITE_MUCH)
        self.step([*self.row[:4], 6])
        self.is_written = False

    def go(self, by):
        if by and 0 <= self.at + by < len(self.rows):
            arrivals = self.page.evaluate(f"history.go({by}), arrivals")
            self.lift.until(lambda: self.page.evaluate("arrivals") > arrivals, step=10)
            self.at += by
            self.is_typing = self.is_read = self.is_written = False

    def back(self):
        self.go(-1)

    def forward(self):
        self.go(1)

    def reload(self):
        self.page.reload()
        self.lift.input.wait_for()
        self.is_typing = self.is_read = self.is_written = False

    def settle(self):
        self.page.evaluate("letThrough()")
        expect(self.lift.input).to_have_value(case_text(self.row, 1, 5) + "0\n")
        self.lift.shows(fewest_presses(self.row, 1, 5))
        expect(self.page).to_have_url(self.lift.url + link(self.row, 1, 5))
        drawn = self.page.locator(".plate").evaluate_all("all => all.map((x) => +x.value)")
        assert drawn[::-1] == self.row
        self.page.evaluate("shut()")
        self.is_read = self.is_written = True


@pytest.mark.thorough
def test_any_run_of_edits_typing_back_forward_and_reloads(visit):
    random = Random(25)
    user = Visit(visit(sample_link(), script=GATE), random)
    actions = [user.edit, user.type, user.back, user.forward, user.settle, user.reload]
    for action in random.choices(actions, [10, 8, 8, 4, 1, 1], k=40):
        action()
        assert user.page.evaluate("location.hash") in ("", link(user.row, 1, 5))

    user.write_much()
    for action in random.choices(actions[:4], [4, 6, 4, 2], k=20):
        action()
    for action in [
        user.type,
        user.type,
        user.back,
        user.forward,
        user.type,
        user.type,
        user.reload,
    ]:
        action()
    for _ in user.rows:
        user.settle()
        user.back()


def test_undo_and_redo_take_whole_steps_and_stay_in_the_view(lift):
    def press(keys, text):
        lift.page.keyboard.press(f"ControlOrMeta+{keys}")
        expect(lift.input).to_have_value(text)

    lift.input.click()
    lift.paste("2 1 2\n1 1")
    lift.shows(1).button("Add a floor").click()
    expect(lift.input).to_have_value("3 1 2\n1 1 1")
    lift.input.focus()
    lift.page.keyboard.type(" 0")
    for text in ["3 1 2\n1 1 1", "2 1 2\n1 1", SAMPLE, SAMPLE]:
        press("z", text)
    press("Shift+z", "2 1 2\n1 1")
    press("y", "3 1 2\n1 1 1")
    lift.view("Watch")
    lift.view("Solve")
    press("z", "3 1 2\n1 1 1")
    expect(lift.page).to_have_url(lift.url + link([1, 1, 1], 1, 2))


def test_a_refused_k_is_no_step_of_back_or_undo(lift):
    for go_back in (lift.page.go_back, lambda: lift.page.keyboard.press("ControlOrMeta+z")):
        lift.solve("2 1 2\n1 1")
        field = lift.shows(1).page.get_by_label("K of floor 1")
        field.click()
        lift.page.keyboard.type("7")
        lift.shows(-1).page.keyboard.type(".5")
        expect(lift.shows(1).input).to_have_value("2 1 2\n1 1")
        go_back()
        expect(lift.shows(3).input).to_have_value(SAMPLE)


def test_a_case_cannot_be_edited_until_it_is_the_one_drawn(lift):
    lift.solve("2 1 2\n1 1\n3 1 3\n2 2 2\n")
    worker = lift.shows(1).hold_replies("result?.puzzle")
    lift.button("Next case").click()
    expect(lift.page.locator("lift-picture")).to_have_attribute("inert", "")
    assert "k=" not in lift.page.evaluate("location.hash")
    lift.until(lambda: worker.evaluate("Boolean(self.sendLate)"))
    worker.evaluate("sendLate(), delete self.sendLate")
    expect(lift.page).to_have_url(lift.url + link([2, 2, 2], 1, 3))
