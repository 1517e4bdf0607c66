"""Watch, Play, New puzzle and Share."""

import re
import subprocess
import sys
import zipfile
from xml.etree import ElementTree

import pytest
from lift_page import DESK, PHONE, SAMPLE, link, sample_link
from playwright.sync_api import expect

from oracle import cases_of, fewest_presses


def press(lift, *keys):
    for key in keys:
        lift.page.keyboard.press(key)


def test_a_step_shows_building_queue_code_and_sentence_together(lift):
    lift.open(sample_link("watch"))
    line, tree = lift.page.locator("[aria-current=step]"), lift.page.locator(".tree .mark-text")
    lift.says("Floor 1, the start, joins the queue")
    press(lift, "ArrowRight", "ArrowRight")
    lift.says("UP reaches floor 4 for the first time, in 1 press.")
    expect(line).to_have_text(["seen[y] = true;", "presses[y] = presses[x] + 1;", "q.push(y);"])
    lift.button("Python").click()
    expect(line.last).to_have_text("q.append(y)")
    expect(lift.page.locator(".queue span")).to_have_text(["4"])
    expect(lift.picture.locator(".floor.queued")).to_have_text(["4 1× 2"], use_inner_text=False)
    expect(lift.picture.locator(".floor.unseen")).to_have_count(3)
    expect(tree).to_have_text(["1", "4"])
    lift.button("Step forward").click()
    lift.says("DOWN would reach floor -2")
    expect(line).to_have_text(["if y < 1 or y > n:", "continue"])
    press(lift, "End")
    lift.says("3 presses from floor 1 to floor 5")
    expect(lift.page.locator(".tree .traced")).to_have_count(3)
    press(lift, "PageUp", "PageUp", "PageUp", "PageUp", "PageDown")
    lift.says("DOWN would reach floor -1")
    expect(line.last).to_have_attribute("data-values", "x=2 y=-1")
    expect(lift.page.locator(".tree text.current")).to_have_text("2")
    expect(lift.picture.locator(".floor.current .number")).to_have_text("2")
    lift.button("C++").click()
    lift.page.get_by_role("slider").fill("1")
    expect(tree).to_have_text(["1"])


def test_watch_plays_pauses_and_explains_no_route(visit):
    lift = visit(link([1, 1, 5, 0], 1, 4, "watch"), clock=True)
    lift.button("Play").click()
    lift.button("Pause").click()
    paused_at = lift.page.get_by_role("slider").input_value()
    lift.page.clock.run_for(5000)
    expect(lift.page.get_by_role("slider")).to_have_value(paused_at)
    lift.button("Play").click()
    left_at = lift.page.get_by_role("slider").input_value()
    lift.button("Depth-first").click()
    lift.page.clock.run_for(5000)
    lift.button("Breadth-first").click()
    expect(lift.page.get_by_role("slider")).to_have_value(left_at)
    lift.page.get_by_role("slider").fill("6")
    lift.says("floor 1 was already reached in 0 presses")
    lift.button("Step back").click()  # keys still work after a click
    press(lift, "+", "+", "+", "Space")
    lift.page.clock.run_for(1000)
    lift.says("Nothing is left to try")
    expect(lift.page.get_by_label("Speed")).to_have_value("16")


def test_watch_follows_200_floors_and_says_why_not_more(lift):
    lift.open(link([1] * 200, 1, 200, "watch"))
    lift.button("Jump to the end").click()
    lift.says("199 presses from floor 1 to floor 200")
    lift.page.goto(lift.url + link([1] * 201, 1, 200, "watch"))
    lift.says("up to 200 floors")


def test_a_second_tap_on_giving_up_presses_nothing_else(visit):
    lift = visit(sample_link("play"), viewport=PHONE)
    lift.says("Floor 1, after 0 presses")
    lift.view("Solve")
    lift.page.evaluate("() => { taps = 0; document.body.onclick = () => void taps++ }")
    lift.button("Give up and show it").dblclick(delay=50)
    assert lift.shows(3).page.evaluate("taps") == 1
    lift.open(link([0, 1, 1, 1], 2, 4, "play")).says("after 0 presses")
    press(lift, "ArrowDown")
    box = lift.button("Give up").bounding_box()
    for _ in range(3):
        lift.page.mouse.click(box["x"] + 40, box["y"] + 20)
    lift.says("The best possible is 2 presses")
    press(lift, "r")
    lift.says("Fewest: 2")


def test_a_challenge_hides_its_answer_until_the_player_arrives(visit):
    lift = visit(sample_link("play"))
    lift.says("Floor 1, after 0 presses")
    for view in ("Solve", "Watch"):
        lift.view(view)
        lift.says("its answer is hidden")
        expect(lift.page.locator("[data-presses], [data-floor], .arc, output")).to_have_count(0)
    lift.page.reload()
    lift.button("Back to Play").click()
    lift.says("unless that would leave the building")
    lift.says("Floor 1, after 0 presses")
    expect(lift.page.locator("[data-presses], [data-floor], .arc, output")).to_have_count(0)
    expect(lift.page.get_by_role("button", name="DOWN 3")).to_contain_text("Floor -2 is below")
    car = lift.picture.locator(".car")
    before = car.get_attribute("style")
    press(lift, "ArrowDown", "ArrowUp")
    lift.says("Floor 4, after 1 press")
    assert car.get_attribute("style") != before
    lift.page.reload()
    lift.says("Floor 4, after 1 press")
    lift.button("Hint").click()
    lift.says("Hint: press DOWN")
    lift.page.get_by_role("button", name="DOWN 2").click()
    lift.button("Undo").click()
    lift.says("Floor 4, after 1 press")
    lift.button("Redo").click()
    press(lift, "ArrowUp")
    lift.says("You arrived in 3 presses")
    lift.says("That is the best possible")
    assert lift.copied_link().endswith(sample_link("play"))
    lift.button("Restart").click()
    lift.view("Solve")
    lift.shows(3)


def test_play_tells_a_dead_end_and_a_detour(lift):
    lift.open(link([0, 1, 1, 1, 0], 2, 5, "play"))
    lift.says("Floor 2, after 0 presses")
    press(lift, "ArrowDown")
    lift.says("Neither button works here")
    lift.view("Watch")
    lift.page.go_back()
    lift.says("Floor 1, after 1 press")
    lift.button("Hint").click()
    lift.says("Go back 1 press, to floor 2")
    lift.button("Back to floor 2").click()
    press(lift, "ArrowUp", "ArrowDown", "ArrowUp", "ArrowUp", "ArrowUp")
    lift.says("You arrived in 5 presses")
    lift.says("The best possible is 3")


def test_new_puzzles_by_level_and_to_order(lift):
    for level, presses in {"Hard": 13, "Medium": 6, "Easy": 3}.items():
        lift.button("New puzzle").click()
        lift.button(level).click()
        lift.shows(presses)
    lift.button("New puzzle").click()
    lift.page.get_by_label("Presses").fill("30.9")
    lift.button("Make it").click()
    lift.says("“30.9” is not a whole number")
    lift.page.get_by_label("Presses").fill("40")
    lift.button("Make it").click()
    lift.says("can take 2 to 10 presses")
    lift.page.get_by_role("dialog").get_by_label("Floors").fill("200")
    lift.button("Make it").click()
    expect(lift.shows(40).page.get_by_label("Floors", exact=True)).to_have_value("200")


def test_the_picture_is_saved_whole_and_the_link_is_a_qr_code(lift):
    lift.open(link([7] * 60, 1, 57)).shows(8)
    lift.button("Share").click()
    expect(lift.page.get_by_role("img", name="QR code")).to_be_visible()
    shared = lift.url + link([7] * 60, 1, 57)
    expect(lift.page.get_by_role("textbox", name="Link")).to_have_value(shared)
    texts = ElementTree.fromstring(lift.download("Save picture (SVG)")).findall(".//{*}text")
    floors = [text.text for text in texts if text.get("class") == "number"]
    assert floors == [str(floor) for floor in range(60, 0, -1)]
    assert all(text.get("fill").startswith("rgb") for text in texts)


def test_what_watch_shows_is_a_whole_program(lift):
    lift.open(sample_link("watch")).button("Python").click()
    shown = lift.page.locator(".code").inner_text()
    lift.button("C++").click()
    assert subprocess.check_output([sys.executable, "-c", shown], input=SAMPLE, text=True) == "3\n"


def test_each_mistake_leads_to_a_building_that_shows_it(lift):
    endings = {
        "depth": ("It prints 11, which is wrong: there is a route of 5 presses", None),
        "late": ("It prints 5, which is right, but it made 5 visits", 5),
        "unmark": ("It prints 5, which is right, but it made 7 visits to floor 13", 7),
    }
    for search, (sentence, most_visits) in endings.items():
        lift.open(sample_link(f"watch&search={search}"))
        lift.button("Watch a building that shows this mistake").click()
        expect(lift.page.locator(".lesson")).to_have_count(0)
        expect(lift.picture.locator(".floor")).to_have_count(14)
        lift.button("Jump to the end").click()
        lift.says(sentence)
        visits = map(int, lift.picture.locator(".visits text").all_text_contents())
        assert max(visits, default=None) == most_visits
    lift.button("Keep the best").click()
    expect(lift.page.locator(".switched")).to_contain_text("presses[y] <= presses[x] + 1")
    expect(lift.page).to_have_url(re.compile("&search=best&"))
    lift.open(link([0, 1, 2], 2, 1, "watch&search=depth")).says("It follows UP")
    lift.page.get_by_role("slider").fill("9")
    lift.says("would reach floor 1 in 1 press, in place of 2. But that floor is marked")


def test_watch_grows_with_a_projector_and_keeps_both_counts_in_view(lift):
    def heights():
        parts = (".code .switched", ".queue span", ".tree circle", ".floor .number")
        return [lift.page.locator(part).first.bounding_box()["height"] for part in parts]

    lift.open(link([4, 1, 2] * 66, 2, 197, "watch&search=unmark")).says("It follows UP")
    lift.page.wait_for_selector(".floor")
    small = heights()
    lift.page.set_viewport_size({"width": 1920, "height": 1080})
    lift.until(lambda: all(x > 1.35 * y for x, y in zip(heights(), small, strict=True)))
    press(lift, "End")
    lift.says("Watch stops after 1000 steps")
    expect(lift.picture.locator(".car")).to_be_in_viewport(ratio=1)
    for screen in (DESK, PHONE):
        lift.page.set_viewport_size(screen)
        for count in lift.page.locator(".comparison b").all():
            expect(count).to_be_in_viewport(ratio=1)
    expect(lift.page.locator(".comparison b")).to_have_text(["130 presses", "stopped"])


def test_watch_opens_on_a_busy_queue_where_depth_first_goes_the_long_way(lift):
    lift.view("Watch")
    lift.button("Breadth-first").click()
    lift.button("Jump to the end").click()
    lift.says("5 presses from floor 10")
    expect(lift.page.locator(".lesson")).to_have_count(0)
    lift.button("Depth-first").click()
    lift.button("Jump to the end").click()
    lift.says("void dfs(int x)")
    expect(lift.page.locator(".comparison dt")).to_have_text(
        ["Breadth-first 5 presses", "Depth-first 11 presses"]
    )
    expect(lift.page.locator(".floors-passed").first).to_have_text("10→6→4→3→7→12")
    lift.button("Hide").click()
    expect(lift.page.locator("main code")).to_have_count(0)
    copied = lift.copied_link()
    expect(lift.page).to_have_url(copied)
    assert "&view=watch&search=depth&code=hidden&k=" in copied
    lift.open(sample_link("watch")).says("queue<int> q")
    lift.open(copied).says("Open calls, newest first")
    expect(lift.page.locator("main code")).to_have_count(0)
    lift.open(sample_link("watch")).says("queue<int> q")


TWENTY = [4, 5, 7, 3, 5, 4, 6, 4, 5, 7, 2, 5, 7, 6, 1, 2, 6, 5, 6, 4]


@pytest.mark.parametrize("screen", [DESK, PHONE], ids=["desk", "phone"])
def test_what_a_step_or_a_press_changes_is_in_view(lift, screen):
    def fits(*selectors):
        lift.page.evaluate("scrollTo(0, 0)")
        for selector in selectors:
            expect(lift.page.locator(f"{selector}:visible").last).to_be_in_viewport(ratio=0.99)

    lift.page.set_viewport_size(screen)
    lift.open(link([*TWENTY, 2, 7, 7, 1, 5, 1, 6, 6, 3, 4], 28, 9, "watch"))
    lift.page.get_by_role("slider").fill("36")
    fits(".queue span:first-child", ".tree circle.current", ".tree li", ".transport")
    assert lift.page.locator(".queue span").count() > 5
    lift.open(link(TWENTY, 18, 9, "watch")).says("Floor 18, the start")
    fits(".window", ".running" if screen == PHONE else ".code")
    expect(lift.page.locator(".overview")).to_have_count(0)
    lift.open(link(TWENTY, 17, 9, "play")).says("after 0 presses")
    fits(".window", ".call", ".ways-on")
    expect(lift.page.locator(".overview")).to_have_count(0)
    before = lift.button("Restart").bounding_box()
    press(lift, "ArrowDown", "ArrowDown")
    lift.says("You arrived")
    assert lift.button("Restart").bounding_box() == before
    press(lift, "r")


def test_a_challenge_can_be_given_up_and_a_hopeless_one_offers_another(lift):
    def told(goal):
        lift.open(link([2, 3, 2, 0, 2, 4, 4, 1], 1, goal, "play")).says(f"Reach floor {goal}")
        for key in ["ArrowUp", "ArrowUp", "ArrowDown"]:
            press(lift, key)
            words = lift.page.locator(".lead, .rest").all_inner_texts()
            yield [x.replace(f"floor {goal} (B)", "B") for x in words]

    assert [*told(7)] == [*told(4)]  # only the first has a route
    lift.button("Hint").click()
    lift.says("write down each floor")
    expect(lift.button("Another puzzle")).to_have_count(0)
    lift.button("Give up").click()
    lift.says("This puzzle has no route")
    expect(lift.button("Another puzzle")).to_be_visible()
    lift.view("Solve")
    lift.shows(-1).open(link([1, 1], 1, 3, "play")).says("Floor 3 does not exist")
    expect(lift.button("Another puzzle")).to_be_visible()


def test_share_asks_what_to_share(lift):
    lift.open(sample_link("watch")).page.locator(".tree").wait_for()
    lift.button("Share").click()
    for offer, view, arcs in [("The solution", "watch", 3), ("A challenge", "play", 0)]:
        lift.button(offer).click()
        assert lift.clipboard_after("Copy link") == lift.url + sample_link(view)
        expect(lift.page.get_by_role("dialog").get_by_text("Copied.")).to_be_in_viewport(ratio=1)
        assert lift.download("Save picture (SVG)").count(b'class="arc') == arcs
    lift.page.get_by_text("Tests for your school").click()
    expect(lift.button("Download zip")).to_be_in_viewport(ratio=1)
    lift.page.get_by_label("Seed").fill("9" * 20)
    lift.button("Download zip").click()
    lift.says("The seed must be")
    expect(lift.button("Download zip")).to_be_in_viewport(ratio=1)
    lift.page.get_by_label("Seed").fill("7")
    expect(lift.page.get_by_text("The seed must be")).to_have_count(0)
    with lift.page.expect_download() as download:
        lift.button("Download zip").click()
    assert download.value.suggested_filename == "strange-lift-tests-7.zip"
    archive = zipfile.ZipFile(download.value.path())
    assert archive.namelist()[-2:] == ["20.in", "20.out"]
    for number in range(1, 21):
        (case,) = cases_of(archive.read(f"{number}.in").decode())
        assert archive.read(f"{number}.out") == b"%d\n" % fewest_presses(*case)
    lift.button("Close").click()
    expect(lift.page.locator("dialog")).to_have_count(0)
    press(lift, "Space")
    lift.button("Pause").click()


def test_wechat_saves_no_file_and_is_offered_its_text_or_picture(visit):
    agent = "Mozilla/5.0 (iPhone) AppleWebKit/605.1.15 Mobile/15E148 MicroMessenger/8.0.49"
    lift = visit(user_agent=agent).shows(3)
    lift.button("Download").click()
    lift.says("cannot save this file")
    assert lift.clipboard_after("Copy the text") == "3\n"
    press(lift, "Escape")
    lift.button("Share").click()
    lift.button("Save picture (SVG)").click()
    lift.says("Press and hold the picture")
    picture = lift.page.get_by_role("img", name="strange-lift-solution.svg")
    expect(picture).to_have_js_property("naturalWidth", 960)
    assert picture.get_attribute("src").startswith("data:image/png")
    press(lift, "Escape")
    lift.page.get_by_text("Tests for your school").click()
    lift.button("Download zip").click()
    expect(lift.page.get_by_role("dialog", name=".zip")).to_contain_text("your usual browser")


def test_a_dialog_outlasts_a_double_click_and_a_drag_but_not_back(lift):
    lift.solve("2 1 2 1 1")
    dialog = lift.shows(1).page.get_by_role("dialog")
    lift.button("Share").dblclick(delay=60)
    dialog.get_by_role("heading").hover()
    lift.page.mouse.down()
    lift.page.mouse.move(5, 300)
    lift.page.mouse.up()
    expect(dialog).to_have_count(1)
    lift.page.mouse.click(5, 300)
    expect(dialog).to_have_count(0)
    lift.button("Share").click()
    expect(dialog).to_have_count(1)
    lift.page.go_back()
    expect(dialog).to_have_count(0)
    expect(lift.shows(1).input).to_have_value("2 1 2 1 1")
    lift.button("New puzzle").click()
    lift.button("Medium").click()
    lift.shows(6).button("Share").click()
    lift.button("Close").click()
    lift.page.go_back()
    lift.shows(1).page.go_back()
    lift.shows(3)


def test_the_sample_is_the_users_own_once_they_have_pasted_it(lift):
    lift.input.click()
    lift.paste(SAMPLE)
    lift.page.get_by_test_id("solve").click()
    lift.shows(3).view("Watch")
    lift.page.locator(".tree").wait_for()
    expect(lift.picture.locator(".floor")).to_have_count(5)
    lift.view("Solve")
    expect(lift.input).to_have_value(SAMPLE)


def test_back_returns_to_an_earlier_challenge_and_its_ride(visit):
    lift = visit(sample_link("play"))
    lift.page.locator(".call.up").click()
    lift.view("Solve")
    lift.open(link([1, 1, 1], 1, 3, "play")).page.locator(".call.up").click()
    lift.says("Floor 2, after 1 press")
    lift.page.reload()
    lift.says("Floor 2, after 1 press")
    lift.page.go_back()
    lift.says("its answer is hidden")
    lift.page.go_back()
    lift.says("Floor 4, after 1 press")


TRANSLATE = """() => {
    const texts = document.createTreeWalker(document.querySelector("main"), NodeFilter.SHOW_TEXT);
    const all = [];
    while (texts.nextNode()) all.push(texts.currentNode);
    for (const text of all.filter((x) => x.data.trim() && !x.parentElement.closest("svg, code"))) {
        const font = document.createElement("font");
        font.append(text.data);
        text.replaceWith(font);
    }
}"""


def test_a_translated_page_goes_on_changing(visit):
    lift = visit(sample_link("watch"))
    lift.says("Step 1 of")
    for step in (2, 3):
        lift.page.evaluate(TRANSLATE)
        lift.button("Step forward").click()
        lift.says(f"Step {step} of")
    lift.open(link([2, 1, 1, 1], 1, 4, "play")).says("Floor 1, after 0 presses")
    lift.page.evaluate(TRANSLATE)
    press(lift, "ArrowUp")
    lift.says("Floor 3, after 1 press")
