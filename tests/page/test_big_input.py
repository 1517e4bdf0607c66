"""Files, batches and tall buildings."""

from random import Random

from lift_page import SAMPLE
from playwright.sync_api import expect

from oracle import case_text, fewest_presses


def test_files_as_windows_saves_them(lift):
    for floors, encoding in enumerate(["utf-8-sig", "utf-16", "gbk"], 5):
        text = "样例输入\n" + case_text([1] * floors, 1, floors)
        lift.choose_file(text.replace("\n", "\r\n").encode(encoding))
        lift.shows(floors - 1)


def test_a_dropped_file_is_solved(lift):
    drop = lift.page.evaluate_handle("""() => {
        const drop = new DataTransfer();
        drop.items.add(new File(["2 1 2 1 1"], "dropped.txt"));
        return drop;
    }""")
    lift.input.dispatch_event("drop", {"dataTransfer": drop})
    lift.shows(1)


def test_a_file_past_the_limit_is_refused_and_the_text_kept(lift, tmp_path):
    with (tmp_path / "huge").open("wb") as file:
        file.truncate(64_000_001)
    lift.page.get_by_test_id("file-input").set_input_files(tmp_path / "huge")
    expect(lift.error).to_contain_text("64 MB")
    expect(lift.input).to_have_value(SAMPLE)


def test_any_case_of_a_batch_can_be_seen_and_shared(lift):
    random = Random(3)
    kinds = [(random.choices(range(13), k=200), 1 + x, 200 - x) for x in range(40)]
    answers = [fewest_presses(*case) for case in kinds] * 250
    lift.choose_file("".join(case_text(*case) for case in kinds) * 250)
    lift.says("of 10,000")
    assert lift.output.text_content() == "\n".join(map(str, answers))
    expect(lift.input).to_have_value("")
    lift.page.get_by_label("Case", exact=True).fill("9990")
    lift.says("from floor 30")
    expect(lift.output.locator("mark")).to_have_text(str(answers[9989]))
    lift.output.scroll_into_view_if_needed()
    expect(lift.output.locator("mark")).to_be_in_viewport()
    copied = lift.copied_link()
    lift.open("#other").open(copied).shows(answers[9989]).says("from floor 30")


def test_a_long_batch_shows_progress_and_can_be_cancelled(lift):
    lift.hold_replies("result?.batch")  # so it cannot end before Cancel is pressed
    lift.choose_file("2 1 2 1 1 " * 100_000)
    lift.says("cases so far")
    lift.button("Cancel").click()
    lift.says("Cancelled")
    lift.worker().evaluate("stopHolding()")
    lift.solve("1 1 1\n0")
    expect(lift.shows(0).output).to_have_text("0")


def test_the_screen_has_the_first_lines_and_a_download_has_all(lift):
    lift.choose_file("1 1 2\n1\n" * 100_001)
    expect(lift.notes.get_by_role("listitem")).to_contain_text(["100,001 times in all"])
    assert lift.output.text_content().split() == ["-1"] * 100_000
    assert lift.download("Download") == b"-1\n" * 100_001


def test_a_million_floors_take_no_more_elements_than_a_thousand(lift):
    def elements(floors):
        lift.choose_file(case_text([1] * floors, 1, floors))
        expect(
            lift.shows(floors - 1).page.get_by_label("K of floor 1", exact=True)
        ).to_be_in_viewport()
        return lift.page.locator("main *").count()

    assert elements(1000) == elements(1_000_000)
    lift.page.locator(".window").evaluate("window => window.scrollTo(0, 0)")
    expect(lift.page.get_by_label("K of floor 1,000,000")).to_be_in_viewport()
    expect(lift.picture.locator(".badge").get_by_text("999999")).to_be_in_viewport()


def test_a_puzzle_too_big_for_a_link_is_offered_as_a_file(lift):
    text = case_text(Random(1).choices(range(1000), k=200_000), 7, 7)
    lift.choose_file(text)
    lift.shows(0).button("Share").click()
    lift.says("too big for a link")
    assert lift.download("Save puzzle file").decode() == text + "0\n"
    lift.until(lambda: not lift.page.url.partition("#")[2])


MANY = "2 1 2\n1 1\n" + "3 1 3\n1 1 1\n" * 19_999


def test_an_open_file_stays_the_input_through_solve_back_and_a_reload(lift):
    lift.choose_file(MANY, "many.in")
    lift.shows(1).page.get_by_test_id("solve").click()
    lift.shows(1).page.get_by_label("K of floor 1").fill("0")
    lift.shows(-1).solve("1 1 1 0")
    lift.shows(0).page.go_back()
    lift.shows(-1).page.reload()
    lift.shows(-1).says("of 20,000")
    lift.says("From many.in")
    lift.page.go_back()
    lift.shows(1).says("of 20,000")
    expect(lift.input).to_have_value("")


def test_a_long_input_that_cannot_be_stored_says_so_before_and_after(visit):
    lift = visit(script="indexedDB.open = () => { throw new Error('denied') }").shows(3)
    lift.choose_file(MANY)
    expect(lift.shows(1).notes).to_contain_text("would not store")
    lift.page.reload()
    expect(lift.notes).to_contain_text("no longer stored")


def test_a_paste_replaces_the_untouched_sample_and_a_huge_one_stays_out_of_the_box(lift):
    lift.input.click()
    lift.paste("4 1 4\n1 2 1 1\n")
    expect(lift.shows(2).input).to_have_value("4 1 4\n1 2 1 1\n")
    lift.page.keyboard.press("ControlOrMeta+End")
    lift.paste(MANY)
    lift.says("of 20,001")
    expect(lift.input).to_have_value("")
    lift.page.go_back()
    expect(lift.input).to_have_value("4 1 4\n1 2 1 1\n")
