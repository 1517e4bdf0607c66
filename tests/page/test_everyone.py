"""Language, screen readers, touch and motion, in every view."""

import pytest
from lift_page import link, sample_link
from playwright.sync_api import expect

from tools.build.steps import WEB

AXE = (WEB / "node_modules/axe-core/axe.min.js").read_text(encoding="utf-8")
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}

VIOLATIONS = "axe.run({preload: false, resultTypes: ['violations']}).then((x) => x.violations)"
SMALL_TARGETS = """() => [...document.querySelectorAll("button, input, select, a")]
    .map((x) => x.type === "checkbox" ? x.closest("label") : x)
    .filter((x) => x.checkVisibility() && Math.min(x.offsetWidth, x.offsetHeight) < 44)
    .map((x) => x.outerHTML)"""


def tour(lift):
    """Stops in each state of each view."""
    yield lift.shows(3)
    lift.solve("Title\n30 1 30\n" + "2 " * 30 + "\n1 1 1\n1\n1 1 x")
    yield lift.shows(-1)
    for dialog in ("Share", "New puzzle"):
        lift.button(dialog).click()
        yield lift.button("Close").wait_for()
        lift.button("Close").click()
    lift.view("Watch")
    yield lift.button("Jump to the end").click()
    lift.view("Play")
    yield lift.button("Hint").click()
    lift.view("Check")
    yield lift.button("Wrong answer (Python)").wait_for()
    example = WEB / "src/views/check/examples/wrong_answer.py"
    lift.open_programs({"a.py": example.read_bytes(), "b": b"\0"})
    yield lift.says("Wrong answer")
    lift.button("a").click()
    yield lift.says("Your program's ride")
    lift.button("← Back to the class").click()
    lift.button("Back to my own program").click()


@pytest.mark.parametrize(
    ("scheme", "screen"),
    [pytest.param("dark", {}, marks=pytest.mark.thorough), ("light", PHONE)],
    ids=["dark", "light phone"],
)
def test_axe_finds_nothing_and_a_phone_fits(visit, scheme, screen):
    lift = visit(color_scheme=scheme, **screen)
    lift.page.evaluate(AXE)
    for _ in tour(lift):
        found = lift.page.evaluate(VIOLATIONS)
        assert [(x["id"], node["html"]) for x in found for node in x["nodes"]] == []
        if screen:
            assert lift.page.evaluate("document.documentElement.scrollWidth") == 360
            assert lift.page.evaluate(SMALL_TARGETS) == []


def test_a_phone_shows_a_links_answer_without_scrolling(lift):
    lift.page.set_viewport_size(PHONE["viewport"])
    lift.open(link([1] * 200, 1, 200)).shows(199)
    expect(lift.answer).to_be_in_viewport(ratio=1)


def test_a_phone_shows_a_short_route_without_scrolling(lift):
    lift.page.set_viewport_size(PHONE["viewport"])
    for floors in (4, 15):
        lift.open(link([1] * floors, 1, floors)).shows(floors - 1)
        lift.page.evaluate("scrollTo(0, 0)")
        expect(lift.answer.get_by_test_id("route")).to_be_in_viewport(ratio=1)


def test_results_are_announced_and_motion_can_be_refused(lift):
    lift.open(sample_link()).page.emulate_media(reduced_motion="reduce")
    for view, words in {"Solve": "3 presses", "Watch": "search begins", "Play": "after 0"}.items():
        lift.view(view)
        expect(lift.page.get_by_role("status").filter(has_text=words)).to_have_count(1)
    expect(lift.picture.locator(".car")).to_have_css("transition-duration", "0s")
    lift.page.emulate_media(reduced_motion="null")


def test_the_language_follows_the_browser_until_it_is_switched(visit):
    lift = visit(sample_link("watch"), locale="zh-CN")
    lift.says("广度优先搜索开始")
    expect(lift.page.locator("html")).to_have_attribute("lang", "zh-Hans")
    lift.view("求解")
    lift.solve("5 1 5\n3 x")
    expect(lift.error).to_contain_text("第 2 行：“x”不是数字")
    lift.page.get_by_text("English").click()
    expect(lift.error).to_contain_text("On line 2")
    lift.page.reload()
    expect(lift.error).to_contain_text("On line 2")
