"""Watch, Play, New puzzle and Share."""

from xml.etree import ElementTree

from lift_page import link, sample_link
from playwright.sync_api import expect


def press(lift, *keys):
    for key in keys:
        lift.page.keyboard.press(key)


def test_a_step_shows_building_queue_code_and_sentence_together(lift):
    lift.open(sample_link("watch"))
    line, tree = lift.page.locator("[aria-current=step]"), lift.page.locator(".tree .mark-text")
    lift.says("Floor 1, the start, joins the queue")
    press(lift, "ArrowRight", "ArrowRight")
    lift.says("UP reaches floor 4 for the first time, in 1 press.")
    expect(line).to_have_text("queue.append(to)")
    expect(lift.page.locator(".queue li")).to_have_text(["4"])
    expect(lift.picture.locator(".floor.queued")).to_have_text(["4 1 2"], use_inner_text=False)
    expect(lift.picture.locator(".floor.unseen")).to_have_count(3)
    expect(tree).to_have_text(["1", "4"])
    lift.button("Step forward").click()
    lift.says("DOWN would reach floor -2")
    expect(line).to_have_text("continue")
    press(lift, "End")
    lift.says("3 presses from floor 1 to floor 5")
    expect(lift.page.locator(".tree .traced")).to_have_count(3)
    press(lift, "ArrowLeft", "ArrowLeft")
    lift.says("floor 2 was reached from floor 4")
    lift.page.get_by_role("slider").fill("1")
    expect(tree).to_have_text(["1"])


def test_watch_plays_pauses_and_explains_no_route(visit):
    lift = visit(link([1, 1, 5, 0], 1, 4, "watch"), clock=True)
    lift.button("Play").click()
    lift.button("Pause").click()
    paused_at = lift.page.get_by_role("slider").input_value()
    lift.page.clock.run_for(5000)
    expect(lift.page.get_by_role("slider")).to_have_value(paused_at)
    lift.page.get_by_role("slider").fill("6")
    lift.says("floor 1 was already reached in 0 presses")
    lift.page.get_by_role("slider").blur()
    press(lift, "+", "+", "+", "Space")
    lift.page.clock.run_for(1000)
    lift.says("The queue is empty")
    expect(lift.page.get_by_label("Speed")).to_have_value("16")


def test_watch_follows_200_floors_and_says_why_not_more(lift):
    lift.open(link([1] * 200, 1, 200, "watch"))
    lift.button("Jump to the end").click()
    lift.says("199 presses from floor 1 to floor 200")
    lift.page.goto(lift.url + link([1] * 201, 1, 200, "watch"))
    lift.says("up to 200 floors")


def test_a_challenge_hides_its_answer_until_the_player_arrives(lift):
    lift.open(sample_link("play"))
    lift.says("Floor 1, after 0 presses")
    expect(lift.page.locator("[data-presses], [data-floor], .arc, output")).to_have_count(0)
    expect(lift.page.get_by_role("button", name="DOWN 3")).to_contain_text("Floor -2 is below")
    car = lift.picture.locator(".car")
    before = car.get_attribute("style")
    press(lift, "ArrowDown", "ArrowUp")
    lift.says("Floor 4, after 1 press")
    assert car.get_attribute("style") != before
    lift.button("Hint").click()
    lift.says("Hint: press DOWN")
    lift.page.get_by_role("button", name="DOWN 2").click()
    lift.button("Undo").click()
    lift.says("Floor 4, after 1 press")
    lift.button("Redo").click()
    press(lift, "ArrowUp")
    lift.says("You arrived in 3 presses")
    lift.says("That is the best possible")
    assert lift.clipboard_after("Copy link").endswith(sample_link("play"))


def test_play_tells_a_dead_end_and_a_detour(lift):
    lift.open(link([0, 1, 1, 1, 0], 2, 5, "play"))
    lift.says("Floor 2, after 0 presses")
    press(lift, "ArrowDown")
    lift.says("The goal is out of reach from here")
    lift.view("Watch")
    lift.page.go_back()
    lift.says("Floor 1, after 1 press")
    lift.button("Restart").click()
    press(lift, "ArrowUp", "ArrowDown", "ArrowUp", "ArrowUp", "ArrowUp")
    lift.says("You arrived in 5 presses")
    lift.says("The best possible is 3")


def test_new_puzzles_by_level_and_to_order(lift):
    for level, presses in {"Hard": 13, "Medium": 6, "Easy": 3}.items():
        lift.button("New puzzle").click()
        lift.button(level).click()
        lift.shows(presses)
    lift.button("New puzzle").click()
    lift.page.get_by_label("Presses").fill("40")
    lift.button("Make it").click()
    lift.says("can take 3 to 10 presses")
    lift.page.get_by_role("spinbutton", name="Floors").fill("200")
    lift.button("Make it").click()
    lift.shows(40).says("200 floors")


def test_the_picture_is_saved_whole_and_the_link_is_a_qr_code(lift):
    lift.open(link([7] * 60, 1, 57)).shows(8)
    lift.button("Share").click()
    expect(lift.page.get_by_role("img", name="QR code")).to_be_visible()
    expect(lift.page.get_by_role("textbox", name="Link")).to_have_value(lift.page.url)
    texts = ElementTree.fromstring(lift.download("Save picture (SVG)")).findall(".//{*}text")
    floors = [text.text for text in texts if text.get("class") == "number"]
    assert floors == [str(floor) for floor in range(60, 0, -1)]
    assert all(text.get("fill").startswith("rgb") for text in texts)
