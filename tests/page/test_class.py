"""A class in the page. The rules of who is who are tested in tests/solver/test_class_layouts.py."""

import json
from pathlib import Path

import pytest
from lift_page import DESK, PHONE
from playwright.sync_api import expect

from homework import CLASS, GOES_DEEP, NEVER_MINUS_ONE, RIGHT, cells, with_password, write, zipped

pytestmark = pytest.mark.xdist_group("python sandbox")

NO_ROUTE, ONE_PRESS = b"2 1 2\n0 0\n0\n", b"2 1 2\n1 0\n0\n"
PATIENCE = 150_000  # milliseconds
MY_OWN = "print('my own')"
PUT_IN_STORAGE = """async (stored) => {
    Object.assign(localStorage, stored.localStorage);
    Object.assign(sessionStorage, stored.sessionStorage);
    const opening = indexedDB.open("strange-lift:class");
    opening.onupgradeneeded = () => opening.result.createObjectStore("class");
    await new Promise((resolve) => (opening.onsuccess = resolve));
    const writing = opening.result.transaction("class", "readwrite");
    const store = writing.objectStore("class");
    for (const [key, value] of Object.entries(stored.indexedDB)) store.put(value, key);
    await new Promise((resolve) => (writing.oncomplete = resolve));
}"""


@pytest.fixture
def lift(lift):
    """The shared page, which is left with no class."""
    lift.open("#view=check").write_program(MY_OWN)
    yield lift
    lift.button("Clear the class").click()
    lift.button("Yes, clear it").press("Enter")
    expect(editor(lift)).to_have_text(MY_OWN)


def editor(lift):
    return lift.page.get_by_label("Your program", exact=True)


def row(lift, student):
    return lift.page.locator(f"[data-student='{student}']")


def marked(lift, headline):
    finished = lift.page.locator(".headline [aria-busy=false]")
    expect(finished).to_have_text(headline, timeout=PATIENCE)


def add_late(lift, files):
    chosen = [{"name": x, "mimeType": "text/plain", "buffer": y} for x, y in files.items()]
    lift.page.get_by_test_id("class-add").set_input_files(chosen)


def test_a_zip_is_marked_as_the_command_marks_it_and_outlives_a_reload(lift, cli, tmp_path):
    homework = zipped(CLASS, is_gbk=True)
    lift.open_programs({"hw.zip": homework})
    lift.button("Garbled names or comments? Read them as GBK").click()
    row(lift, "2").and_(lift.page.locator("[data-score]")).wait_for()
    lift.page.reload()
    marked(lift, "2 of 6 accepted.")
    assert sorted(lift.values("class", "student")) == ["10", "2", "3", "=小明", "李四", "王五"]
    expect(row(lift, "王五")).to_have_attribute("data-verdict", "no-program")
    expect(lift.page.locator(".tally b")).to_have_text(["2", "2", "1", "1"])
    expect(lift.page.locator(".alike li")).to_have_text(["=小明, 2", "10, 李四"])
    write(tmp_path, {"hw.zip": homework})
    cli("check", "hw.zip", "--gbk", "--csv", "marks.csv", cwd=tmp_path)
    sheet = cells(lift.download("Download CSV"))
    assert sorted(sheet) == sorted(cells((tmp_path / "marks.csv").read_bytes()))
    assert [line[0].lstrip("'") for line in sheet[1:]] == lift.values("class", "student")

    lift.button("Score").click()
    scores = [*map(int, lift.values("class", "score"))]
    assert scores == sorted(scores, reverse=True)
    lift.button("Student").click()
    lift.page.set_viewport_size(PHONE)
    assert lift.page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]
    lift.page.set_viewport_size(DESK)
    lift.button("Show a building for: Depth-first").click()
    lift.page.wait_for_url("**view=watch&search=depth*")
    lift.page.go_back()


def test_late_work_replaces_its_students_row_and_a_bad_zip_changes_nothing(lift, tmp_path):
    folder = write(tmp_path, {"ann/main.py": "if x\n", "bob/main.exe": "MZ"})
    lift.page.get_by_test_id("class-folder").set_input_files(folder)
    marked(lift, "0 of 2 accepted.")
    add_late(lift, {"ann.py": RIGHT.encode(), "cy.py": RIGHT.encode()})
    marked(lift, "2 of 3 accepted.")
    assert lift.values("class", "file") == ["ann.py", "", "cy.py"]
    for name, contents, words in [
        ("a.zip", with_password(zipped(CLASS)), "password"),
        ("a.zip", zipped(CLASS)[:200], "damaged"),
        ("a.rar", b"Rar!", "Unpack this archive"),
    ]:
        add_late(lift, {name: contents})
        expect(lift.error).to_contain_text(words)
    add_late(lift, {"ann.py": RIGHT.encode()})
    lift.says("Those files are in the class already.")
    lift.page.reload()
    marked(lift, "2 of 3 accepted.")
    lift.button("Undo").click()
    marked(lift, "0 of 2 accepted.")
    add_late(lift, {"ann.py": b""})
    lift.says("the earlier one stays for: ann")
    lift.open_programs({"dee.py": b"if y\n"})
    expect(lift.verdict).to_have_attribute("data-verdict", "compile-error")
    lift.button("← Back to the class").click()


def test_students_are_merged_removed_and_brought_back_and_our_failure_is_no_0(lift):
    lift.open_programs({"ann.zip": zipped({"P1135.py": NEVER_MINUS_ONE})})
    add_late(lift, {"bob.zip": zipped({"P1135.py": "import mine", "mine.py": "x = 1"})})
    add_late(lift, {"P1135.py": RIGHT.encode()})
    marked(lift, "1 of 3 accepted.")
    lift.says("These names are a guess: bob, P1135.")
    expect(row(lift, "bob").and_(lift.page.locator(":not([data-score])"))).to_have_count(2)
    lift.button("ann").click()
    lift.says("Of the pack's 20 tests, it fails: ")
    lift.page.go_back()
    lift.button("Rename or remove: ann").click()
    lift.page.go_back()
    lift.button("Rename or remove: P1135").click()
    lift.page.get_by_label("Student's name").fill("ann")
    lift.page.keyboard.press("Enter")
    marked(lift, "1 of 2 accepted.")
    lift.button("Rename or remove: bob").first.click()
    lift.button("Remove").click()
    marked(lift, "1 of 1 accepted.")
    lift.page.reload()
    lift.button("Bring back").click()
    marked(lift, "1 of 2 accepted.")
    assert lift.values("class", "student") == ["ann", "ann", "bob", "bob"]


def test_the_class_its_edits_and_the_own_tests_that_d48fdd4_stored_open_whole(lift):
    """The file is what that release left in a browser, but for its reports."""
    stored = json.loads(Path(__file__).with_name("stored-by-d48fdd4.json").read_bytes())
    lift.page.evaluate(PUT_IN_STORAGE, stored)
    lift.page.reload()
    marked(lift, "1 of 6 accepted.")
    assert lift.values("class", "student") == ["张三", "Ann Lee_11", "bob", "cy", "dee", "eve"]
    assert lift.values("class", "score") == ["50", "100", "0", "0", "0"]
    expect(row(lift, "bob")).to_have_attribute("data-verdict", "not-checked")
    lift.says("eve/old.7z")
    lift.button("Ann Lee_11").click()
    expect(editor(lift)).to_have_text("print('the teacher was here')")
    lift.button("← Back to the class").press("Enter")
    lift.button("Back to my own program").click()
    assert "2 of 2 right" in lift.check(RIGHT)
    lift.write_program(MY_OWN)
    lift.button("Remove").click()
    lift.page.get_by_test_id("tests").select_option("ours")
    lift.button("← Back to the class").press("Enter")


@pytest.mark.thorough
def test_the_teachers_tests_give_the_score_and_a_bad_one_costs_no_mark(lift):
    lift.open_programs({"ann.py": NEVER_MINUS_ONE.encode(), "bob.py": b"if x", "1.in": NO_ROUTE})
    expect(row(lift, "ann")).to_have_attribute("data-score", "0")
    expect(row(lift, "bob")).to_have_attribute("data-score", "0")
    lift.open_programs({"2.in": b"hello"})
    expect(lift.error).to_contain_text("2.in: There is no puzzle")
    assert lift.values("class", "score") == ["0", "0"]
    lift.button("Remove 2.in").click()
    tests = {"input2.txt": ONE_PRESS.decode().encode("utf-16"), "output2.txt": "7"}
    lift.open_programs({"louti.zip": zipped(tests)})
    expect(row(lift, "ann")).to_have_attribute("data-score", "50")
    expect(lift.page.locator(".afterword .changed")).to_contain_text("output2.txt")
    lift.page.reload()
    lift.button("Back to my own program").click()
    expect(lift.page.get_by_test_id("tests")).to_have_value("ours")
    lift.button("← Back to the class").press("Enter")


@pytest.mark.thorough
def test_a_report_has_its_repair_shows_progress_keeps_an_edit_and_halts_no_marking(lift):
    slip = RIGHT.replace("y <= n", "y < n")
    lift.open_programs({"ann.py": slip.encode(), "bob.py": GOES_DEEP.encode()})
    lift.button("ann").click()
    expect(lift.page.locator("[data-repair=found]")).to_be_attached(timeout=PATIENCE)
    lift.write_program(RIGHT)
    lift.page.get_by_test_id("check").click()
    expect(lift.page.locator(".outcome progress")).to_be_visible()
    expect(lift.verdict).to_have_attribute("data-verdict", "accepted")
    lift.view("Play")
    lift.page.go_back()
    expect(lift.verdict).to_be_visible()
    lift.page.go_back()
    marked(lift, "0 of 2 accepted.")
    assert lift.values("class", "verdict") == ["wrong-answer", "wrong-answer"]
    lift.button("ann").click()
    expect(editor(lift)).to_contain_text("y <= n")
    lift.button("Back to their version").press("Enter")
    expect(editor(lift)).to_contain_text("y < n")
    lift.button("← Back to the class").press("Enter")
