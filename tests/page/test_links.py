import base64
import zlib
from random import Random

import pytest
from lift_page import SAMPLE, link, sample_link
from playwright.sync_api import expect

from oracle import case_text, fewest_presses


def packed(text):
    return base64.urlsafe_b64encode(zlib.compress(text.encode(), wbits=-15)).decode().rstrip("=")


def test_a_copied_link_shows_a_friend_the_same(lift, visit):
    lift.solve("4 3 1\n1 1 1 2")
    copied = lift.shows(2).copied_link()
    assert copied == lift.url + "#n=4&a=3&b=1&k=1,1,1,2"
    expect(lift.page).to_have_url(copied)
    assert visit(copied.removeprefix(lift.url)).shows(2).route() == [3, 2, 1]


def test_any_puzzle_that_fits_survives_the_trip(lift):
    random, forms = Random(8), set()
    for floors in [1, 2, 30, 200, 640, 660, 700, 1500, 9000]:
        k = random.choices([*range(1, 100), 0, 999_999_999], [1] * 100 + [0.1], k=floors)
        case = k, random.randint(1, floors), random.randint(1, floors + 1)
        lift.solve(case_text(*case))
        copied = lift.shows(fewest_presses(*case)).copied_link()
        head, is_packed, value = copied.partition("&z=")
        forms.add(is_packed)
        assert bool(is_packed) == (len(copied.split("#")[0] + link(*case)) > 2000)
        if is_packed:
            unpacked = zlib.decompress(base64.urlsafe_b64decode(value + "=="), wbits=-15)
            assert f"{head}&k={unpacked.decode()}".endswith(link(*case))
        lift.open("#other").open(copied)
        expect(lift.input).to_have_value(case_text(*case) + "0\n")
    assert forms == {"", "&z="}


def test_links_of_every_release_and_hand_typed_ones_open(lift):
    for fragment, text in {
        "#n=2&a=1&b=2&k=1,0": "2 1 2\n1 0",
        "#k=3%2C3%2C1&utm=x&b=2&a=3": "3 3 2\n3 3 1",
        "#n=5&a=1&b=4&z=M9Yx1jHUMdIxBQA": "5 1 4\n3 3 1 2 5",
        "#n=2&a=1&b=2&k=1,1.": "2 1 2\n1 1",
        "#n=2&a=1&b=2&k=1,2).": "2 1 2\n1 2",
        "#n=5&a=1&b=4&z=M9Yx1jHUMdIxBQA）。": "5 1 4\n3 3 1 2 5",
        "#k=1,3&a=1&b=2>": "2 1 2\n1 3",
        "#a=9&b=9&k=12345678901234567890": "1 9 9\n999999999",
    }.items():
        lift.page.goto(lift.url + fragment)
        expect(lift.input).to_have_value(text + "\n0\n")
    assert lift.shows(0).route() == [9]


def test_a_damaged_link_says_so_and_shows_no_answer(lift):
    for fragment, words in {
        "#n=5&a=1&b=5&k=3,3,1,": "cut short: it has 3 of its 5 floors",
        "#n=5&a=1&b=5": "its “k” is missing",
        "#a=1&b=2&k=1,1...": "“1...” is not a valid value",
        "#n=5&a=": "its “a” is missing",
        "#n=2&a=1&b=2&k=1,1,1": "it lists 3 floors",
        "#a=0&b=1&k=1": "“0” is not a valid value for “a”",
        "#a=1&b=1&k=1,-1": "“-1” is not a valid value for “k”",
        "#a=1&b=1&z=" + packed("1,2,3," * 500)[:-4]: "cannot be unpacked",
        "#a=1&b=1&z=" + packed("1," * 30_000_000): "limit of 1,000,000 floors",
        "#a=1&b=1&z=" + packed("1" * 70_000_000): "64 MB",
        "#n=2000000000&a=1&b=1&k=1": "limit of 1,000,000 floors",
        "#a=1&b=1&k=" + "1," * 50_000: "limit of 100,000 characters",
    }.items():
        lift.page.goto(lift.url + fragment)
        expect(lift.error).to_contain_text(words)
        assert lift.answer.get_attribute("data-presses") is None
    expect(lift.input).to_have_value(SAMPLE)


def test_back_and_forward_bring_back_the_text_and_the_view(lift):
    two_cases = "Input\n2 1 2\n1 1\n1 1 1\n0\n"
    lift.solve(two_cases)
    lift.shows(1).solve("3 3 1\n1 1 1")
    lift.shows(2).view("Play")
    expect(lift.page).to_have_url(lift.url + link([1, 1, 1], 3, 1, "play"))
    lift.page.go_back()
    lift.shows(2).page.go_back()
    expect(lift.shows(1).input).to_have_value(two_cases)
    lift.page.go_back()
    lift.shows(3).page.go_forward()
    lift.shows(1)


@pytest.mark.thorough
def test_a_run_of_edits_is_one_step_back_and_spares_safari(visit):
    counter = """window.writes = 0;
        for (const name of ["pushState", "replaceState"]) {
            const write = history[name].bind(history);
            history[name] = (...values) => (writes++, write(...values));
        }"""
    lift = visit(sample_link(), script=counter, clock=True).shows(3)
    for jump in range(105):
        lift.page.get_by_label("K of floor 3").fill(str(jump))
        lift.shows(3)
    lift.page.clock.run_for(2000)
    expect(lift.page).to_have_url(lift.url + link([3, 3, 104, 2, 5], 1, 5))
    assert lift.page.evaluate("writes") < 100
    lift.page.go_back()
    expect(lift.input).to_have_value(SAMPLE)


def test_text_survives_a_reload_even_unsolved_or_wrong(lift):
    lift.input.fill("half a thought 5 1")
    lift.page.reload()
    expect(lift.error).to_contain_text("no puzzle")
    expect(lift.input).to_have_value("half a thought 5 1")


def test_each_edit_paste_and_example_is_undone_by_itself(lift):
    texts = [SAMPLE]
    steps = [
        lambda: lift.page.get_by_label("K of floor 1").fill("4"),
        lambda: lift.page.get_by_label("K of floor 2").fill("1"),
        lambda: lift.button("Add a floor").click(),
        lambda: lift.button("Add a floor").click(),
        lambda: lift.input.fill("2 1 2\n1 1"),
        lambda: lift.input.fill("2 1 2\n1 1\n1 1 1\n0"),  # with the same link
        lambda: lift.page.get_by_label("Examples").select_option(label="No route"),
    ]
    for step in steps:
        step()
        expect(lift.input).not_to_have_value(texts[-1])
        texts.append(lift.input.input_value())
    for text in texts[-2::-1]:
        lift.page.go_back()
        expect(lift.input).to_have_value(text)


def test_history_entries_of_format_version_1_open_whole(lift):
    entry = {"text": "2 1 2\n1 1\n3 1 3\n1 1 1\n", "index": 1}
    lift.page.evaluate("x => history.pushState(x, '', '#n=3&a=1&b=3&k=1,1,1')", entry)
    lift.open(sample_link()).shows(3).page.go_back()
    expect(lift.shows(2).input).to_have_value(entry["text"])
