"""Nothing overlaps and nothing is cut off, on a phone and on a projector, in both languages."""

import re
from collections import defaultdict
from itertools import pairwise

import pytest
from lift_page import DESK, PHONE, link, sample_link
from playwright.sync_api import expect

from oracle import best_route
from strange_lift.generator import LEVELS, generate
from tools.build.steps import WEB

VIEWS = WEB / "src" / "views"
CROWDED = [1, 4, 2, 2, 1, 3, 4, 3, 5, 5, 2, 4, 6, 3, 3, 6, 1, 1, 0, 6], 17, 7
PUZZLES = [CROWDED, *(generate(*order, seed) for order in LEVELS.values() for seed in (10, 11))]

FAULTS = """(isOneScreen) => {
    const box = (x) => x.getBoundingClientRect();
    const all = (query) => [...document.querySelectorAll(query)].filter((x) => x.checkVisibility());
    const meet = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 0.5
        && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 0.5;
    const fitsAcross = (a, b) => a.left > b.left - 1 && a.right < b.right + 1;
    const page = document.documentElement, faults = [];
    const note = (what, x) => faults.push(`${what}: ${x.parentElement.textContent.slice(0, 60)}`);
    if (page.scrollWidth > page.clientWidth) faults.push("the page is too wide");
    const badges = all(".badge rect");
    badges.forEach((x, i) => {
        const others = [...badges.slice(0, i), ...all(".walls")];
        if (others.some((other) => meet(box(x), box(other)))) note("overlaps", x);
        if (!fitsAcross(box(x), box(x.closest(".window")))) note("clipped", x);
    });
    for (const x of all("header button, main button:not(.door), dialog button, .given")) {
        const words = document.createRange();
        words.selectNodeContents(x);
        if (x.textContent && !fitsAcross(box(words), box(x))) note("overflows", x);
        if (!fitsAcross(box(x), box(x.closest(".card, dialog, #app")))) note("sticks out", x);
        if (isOneScreen && box(x).bottom + scrollY > innerHeight) note("cut off", x);
    }
    return faults;
}"""


@pytest.fixture(params=["English", "中文"])
def either(lift, request):
    """The shared page, in each language."""
    switch = lift.page.locator(".actions [lang]")
    if request.param == "中文":
        switch.click()
        expect(switch).to_have_text("English")
    yield lift
    lift.page.evaluate("document.documentElement.style.fontSize = ''")
    if request.param == "中文":
        switch.click()


def tour(lift, puzzle):
    """Stops at the end of Play, Solve and Watch."""
    route = best_route(*puzzle)
    lift.open(link(*puzzle, "play")).page.locator(".call").first.wait_for()
    lift.page.keyboard.press("r")
    for floor, to in pairwise(route):
        lift.page.keyboard.press("ArrowUp" if to > floor else "ArrowDown")
    expect(lift.page.locator(".badge text").get_by_text(str(len(route) - 1)).first).to_be_attached()
    yield "play"
    lift.open(link(*puzzle)).shows(len(route) - 1)
    yield "solve"
    for search in ("breadth", "depth"):
        lift.open(link(*puzzle, f"watch&search={search}")).page.locator(".tree").wait_for()
        lift.page.keyboard.press("End")
        lift.page.evaluate("scrollTo(0, 0)")
        expect(lift.page.locator(".goal-ring")).to_be_in_viewport(ratio=0.99)
        expect(lift.page.locator(".comparison")).to_be_in_viewport(ratio=0.99)
        yield "watch"


def test_generated_puzzles_of_each_level_fit_a_phone(either):
    either.page.set_viewport_size(PHONE)
    for puzzle in PUZZLES:
        for view in tour(either, puzzle):
            assert either.page.evaluate(FAULTS, view == "play") == [], link(*puzzle, view)


def test_a_projector_shows_every_button_of_watch_and_play(either):
    either.page.set_viewport_size(DESK)
    for puzzle in [([3, 3, 1, 2, 5], 1, 5), PUZZLES[-1]]:
        for view in tour(either, puzzle):
            assert either.page.evaluate(FAULTS, view != "solve") == [], link(*puzzle, view)
    either.open(sample_link("watch")).button("Python").click()
    assert either.page.evaluate(FAULTS, True) == []
    either.button("C++").click()


def test_large_text_stays_in_its_buttons(either):
    either.page.set_viewport_size(PHONE)
    either.page.evaluate("document.documentElement.style.fontSize = '150%'")
    for view in (None, "play", "watch"):
        either.open(link(*CROWDED, view)).page.locator(".route, .call, .tree").first.wait_for()
        assert either.page.evaluate(FAULTS, False) == [], view
    for opener in either.page.locator(".actions button:not([lang])").all():
        opener.click()
        either.page.get_by_role("dialog").wait_for()
        assert either.page.evaluate(FAULTS, False) == []
        either.page.keyboard.press("Escape")


def test_no_two_views_style_the_same_class():
    """A view's sheet stays once it has loaded, so it would spoil the other view from then on."""
    views = defaultdict(set)
    for sheet in VIEWS.rglob("*.css"):
        for name in re.findall(r"(?m)^\s*\.([\w-]+)(?:,| \{)", sheet.read_text(encoding="utf-8")):
            views[name].add(sheet.relative_to(VIEWS).parts[0])
    assert views["tree"] == {"watch"}
    assert [name for name in views if len(views[name]) > 1] == []
