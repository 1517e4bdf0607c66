"""Check's view, with Python programs. test_check_cpp.py has C and C++."""

import pytest
from isolation import ATTEMPTS
from lift_page import DESK, PHONE, WHOLE_PYTHON, link
from playwright.sync_api import expect

from gallery import BFS, DEPTH_FIRST, MARKS_LEFT_OVER, NO_VISITED_SET, WRONG, first_does, program

pytestmark = pytest.mark.xdist_group("python sandbox")

RIGHT = program(BFS, "hdu")
NO_TOP_FLOOR = program(WRONG["no top floor"][0], "hdu")


@pytest.fixture
def lift(lift):
    return lift.open("#view=check")


def evidence(lift):
    return [text.strip() for text in lift.page.locator(".evidence pre").all_inner_texts()]


def test_a_failure_is_drawn_named_and_one_press_from_the_clipboard_and_watch(lift):
    assert "never goes above floor B" in lift.check(program(WRONG["bounded by B"][0], "hdu"))
    assert evidence(lift) == ["3 3 1\n0 1 1\n0", "2", "-1"]
    ride, shortest = (lift.picture.nth(x).locator(".badge.down") for x in (0, 1))
    expect(ride).to_have_text(["\N{MULTIPLICATION SIGN}"])
    expect(shortest).to_have_text(["1", "2"])
    assert lift.clipboard_after("Copy input") == "3 3 1\n0 1 1\n0\n"
    assert lift.copied_link() == lift.url + "#view=check"
    lift.button("Share").click()
    lift.button("The solution").click()
    assert lift.clipboard_after("Copy link") == lift.url + link([0, 1, 1], 3, 1)
    lift.button("Close").click()
    lift.button("Watch the right search").click()
    lift.says("Floor 3, the start, joins the queue")


@pytest.mark.parametrize("screen", [DESK, PHONE], ids=["desk", "phone"])
def test_the_ride_is_the_programs_own_and_the_evidence_is_in_view(lift, screen):
    lift.page.set_viewport_size(screen)
    assert "as a depth-first search does" in lift.check(program(DEPTH_FIRST, "hdu"))
    assert evidence(lift)[0] == "4 3 1\n0 1 1 2\n0"
    assert lift.values("ride", "floor") == ["3", "4", "2", "3", "1"]
    for part in (lift.verdict, lift.page.locator(".evidence")):
        expect(part).to_be_in_viewport(ratio=1)
    symptom = lift.page.locator("[data-finding=long-way]")
    expect(symptom).to_be_hidden()
    lift.page.get_by_text("Also seen (1)").click()
    expect(symptom).to_contain_text("floor 2 the long way, in 2 presses", use_inner_text=True)
    lift.button("Watch this mistake, step by step").click()
    lift.says("Depth-first search begins at floor 3")


def test_right_programs_pass_however_they_read_and_end(lift):
    libraries = "import heapq, math, typing, bisect, functools, itertools, queue, decimal, random\n"
    answers = """
def answers(words):
    numbers = map(int, words)
    while n := next(numbers):
        yield solve(n, next(numbers), next(numbers), [0, *itertools.islice(numbers, n)])
"""
    for reading in [
        "import sys\nfor x in answers(sys.stdin.buffer.read().split()):\n"
        "    sys.stdout.write(f'{x}\\n')\nexit()\nprint('too late')",
        "said = b''.join(b'%d\\n' % x for x in answers(open(0).read().split()))\n"
        "import atexit, os\natexit.register(os.write, 1, said)\nquit(0)",
        "import sys, threading, resource\nsys.setrecursionlimit(10**6)\n"
        "threading.stack_size(2**26)\nresource.setrlimit(resource.RLIMIT_STACK, (2**29, -1))\n"
        "words = (word for _ in itertools.count() for word in input().split())\n"
        "main = lambda: print(*answers(words), sep='\\n')\n"
        "if __name__ == '__main__':\n    threading.Thread(target=main).start()",
    ]:
        assert "Accepted" in lift.check(libraries + BFS + answers + reading)
    files = "import sys\nsys.stdin, sys.stdout = open('a.in'), open('a.out', 'w')\n"
    assert "named files (a.in, a.out)" in lift.check(files + RIGHT)
    expect(lift.verdict).to_have_attribute("data-verdict", "accepted")
    expect(lift.page.locator(".report.doubtful")).to_contain_text("a judge may refuse it")


def test_a_pass_on_one_input_offers_the_suite_and_long_output_keeps_its_end(lift):
    lift.page.set_viewport_size(PHONE)
    lift.page.get_by_test_id("tests").select_option("typed")
    lift.page.get_by_test_id("own-input").fill("3 1 2\n1 1 1\n0")
    chatty = "import sys\nfor x in range(900): print(x); print(-x, file=sys.stderr)\n"
    lift.check(chatty + RIGHT)
    for name, last in (("got", "899\n1"), ("errors", "-899")):
        shown, whole = (lift.page.get_by_test_id(x).first for x in (name, f"whole-{name}"))
        assert shown.inner_text().startswith("0\n")
        assert shown.inner_text().endswith(last)
        assert "\n…\n" in shown.inner_text()
        assert shown.evaluate("x => x.offsetWidth > 280 && x.scrollHeight <= x.clientHeight")
        assert "450\n" in whole.text_content()
    order = lift.page.locator(".report [data-testid]").evaluate_all(
        "all => all.map((x) => x.dataset.testid)"
    )
    assert order.index("own-run") < order.index("failing-input") < order.index("findings")

    lift.check(NO_TOP_FLOOR)
    expect(lift.page.locator(".report.doubtful")).to_contain_text("on your own tests alone")
    lift.button("Run all our tests").click()
    expect(lift.verdict).to_have_attribute("data-verdict", "wrong-answer")


def test_a_program_runs_on_the_puzzle_on_typed_input_and_on_files(lift):
    tests = lift.page.get_by_test_id("tests")
    tests.select_option("puzzle")
    assert "1 of 1 right" in lift.check(RIGHT)
    assert evidence(lift) == ["5 1 5\n3 3 1 2 5\n0", "3", "3"]
    assert lift.values("ride", "floor")[:3] == ["1", "4", "2"]

    tests.select_option("typed")
    expect(lift.verdict).to_have_count(0)
    lift.page.get_by_test_id("own-input").fill("样例输入\n4 1 4\n1 2 0 0")
    assert "top floor" in lift.check("import sys; print('<b>', file=sys.stderr)\n" + NO_TOP_FLOOR)
    assert evidence(lift)[:4] == ["4 1 4\n1 2 0 0\n0", "2", "-1", "<b>"]
    assert evidence(lift)[4].startswith("2 ")

    lift.write_program(RIGHT)
    lift.open_programs({"8.in": b"2 1 2\r\n1 0\r\n0\r\n", "8.out": b"5"})
    lift.says("8.out says 5 for case 1, but the right answer is 1")
    expect(lift.verdict).to_have_attribute("data-verdict", "accepted")
    lift.open_programs({"9.in": b"2 1 x"})
    expect(lift.error).to_contain_text("In 9.in")
    assert lift.stored_program() == RIGHT
    lift.button("Remove").click()
    tests.select_option("ours")


def test_contest_files_must_have_the_right_names(lift):
    files = "import sys\nsys.stdin, sys.stdout = open('lift.in'), open('lift.out', 'w')\n"
    lift.open_options()
    lift.page.get_by_label("Require contest files").check()
    assert "never lift.in" in lift.check(files.replace("lift.in", "lfit.in") + RIGHT)
    assert "Accepted" in lift.check(files + RIGHT)
    lift.page.get_by_label("Require contest files").uncheck()


def test_a_program_has_what_the_first_answer_does_without(lift):
    assert "RuntimeError: 42 1 3 b5e7ccdd CIRCLED TIMES" in lift.check(WHOLE_PYTHON)


def test_each_run_starts_afresh(lift):
    spoiler = "import builtins, re\nassert 'x' not in dir() + dir(builtins) + dir(re)\n"
    tail = "x = builtins.x = re.x = 1\nbuiltins.input = builtins.open = None\n"
    assert "Accepted" in lift.check(spoiler + RIGHT + tail)
    assert "something is left over" in lift.check(program(MARKS_LEFT_OVER, "hdu"))


def test_errors_point_at_the_users_own_line(lift):
    assert "JSONDecodeError" in lift.check("import json\n\njson.loads('<b>')\n")
    lift.button("Line 3").click()
    assert lift.page.evaluate("getSelection().toString()") == "json.loads('<b>')"
    assert "SyntaxError" in lift.check("x = 1\nif x\n")
    expect(lift.verdict).to_have_attribute("data-verdict", "compile-error")
    expect(lift.verdict).to_have_attribute("data-line", "2")
    expect(lift.page.locator(".cm-lintRange-error")).to_have_text("if x")
    assert evidence(lift) == []


def test_a_phone_shows_the_whole_of_a_crashs_message(lift):
    lift.page.set_viewport_size(PHONE)
    assert "NameError" in lift.check("a_name_so_long_that_it_would_not_fit_on_one_line")
    assert lift.page.locator("pre.text").first.evaluate("x => x.scrollWidth <= x.clientWidth")


def test_java_is_sent_to_the_command_line_and_no_example_overwrites_it(lift):
    lift.write_program("public class Main {\n  public static void main(String[] a) {}\n}")
    lift.page.get_by_test_id("check").click()
    expect(lift.error).to_contain_text("command line")
    expect(lift.page.get_by_test_id("example")).to_have_count(0)


def test_a_verdict_goes_stale_when_the_program_or_an_option_changes(lift):
    assert "Accepted" in lift.check(RIGHT)
    lift.open_options()
    lift.page.get_by_label("Also try").check()
    expect(lift.verdict).to_have_count(0)
    lift.page.get_by_label("Also try").uncheck()
    expect(lift.verdict).to_have_attribute("data-format", "hdu")
    lift.write_program("print(5)")
    expect(lift.verdict).to_have_count(0)
    lift.says("have changed")


def test_a_search_that_never_ends_is_named_with_its_loop(lift):
    assert "Mark each floor" in lift.check(program(NO_VISITED_SET, "hdu"))
    assert lift.values("findings", "finding") == ["no-visited", "endless-loop"]
    assert lift.values("findings", "line") == ["5"]
    assert evidence(lift)[1] == "-1"


@pytest.mark.thorough
def test_programs_that_resist_their_limits_are_ended(lift):
    lift.open_options()
    lift.page.get_by_label("Input form").select_option("hdu")
    assert "Time limit" in lift.check(first_does("sum(range(10**12))"))
    assert "Time limit" in lift.check(first_does("try:", "  while 1: pass", "except: pass"))
    assert "Time limit" in lift.check(first_does("import time; time.sleep(60)"))
    assert "Time limit" in lift.check(first_does("big = [0] * 10**5", "while 1 not in big: pass"))
    assert "far too much" in lift.check(first_does("while True: print('x' * 999)"))
    assert "out of memory" in lift.check(first_does("while k: k += k"))
    lift.page.get_by_label("Input form").select_option("")


@pytest.mark.thorough
def test_a_program_that_kills_its_python_gets_a_verdict(visit, complaints):
    lift = visit("#view=check")
    lift.open_options()
    lift.page.get_by_label("Input form").select_option("hdu")
    assert "Runtime error" in lift.check(first_does("import os; os.abort()"))
    assert evidence(lift)[0] == "1 1 1\n1\n0"
    lift.close()
    complaints.clear()  # Pyodide logs its own death


def test_a_check_can_be_stopped_or_lose_its_python_and_the_next_one_works(lift):
    lift.write_program("while True: pass")
    lift.page.get_by_test_id("check").dblclick()
    lift.says("Asking the program")
    lift.button("Stop").click()
    lift.says("You stopped the check")
    lift.page.get_by_test_id("check").click()
    lift.says("Asking the program")
    lift.worker().evaluate("setTimeout(close)")
    expect(lift.error).to_contain_text("Python stopped unexpectedly")
    expect(lift.button("Stop")).to_be_hidden()
    assert "Accepted" in lift.check(RIGHT)


def test_a_second_tap_on_check_or_stop_presses_nothing_else(lift):
    """Check clears the report, so a phone's page gets shorter and slides under the finger."""
    lift.page.set_viewport_size(PHONE)
    lift.check(NO_TOP_FLOOR)
    lift.write_program("while True: pass")
    lift.page.get_by_test_id("check").evaluate("x => x.scrollIntoView()")
    lift.page.evaluate("window.pressed = []")
    lift.page.evaluate("addEventListener('click', (x) => pressed.push(x.target.textContent))")
    lift.page.get_by_test_id("check").dblclick(delay=60)
    lift.button("Stop").dblclick(delay=60)
    assert lift.page.evaluate("pressed") == ["Check", "Stop"]


def test_the_program_survives_a_reload_and_an_older_tab_but_is_not_run_or_linked(lift):
    lift.check("print('my secret')")
    assert "secret" not in lift.page.url + lift.copied_link()
    newer = lift.page.context.new_page()
    newer.goto(lift.url + "#view=check")
    expect(newer.get_by_label("Your program")).to_have_text("print('my secret')")
    expect(newer.get_by_test_id("verdict")).to_have_count(0)
    newer.get_by_label("Your program").fill("print('newer')")
    newer.close()
    expect(lift.page.get_by_label("Your program", exact=True)).to_have_text("print('newer')")


def test_a_file_is_read_in_the_encoding_that_it_names(lift):
    source = "#!/usr/bin/python\n# -*- coding: gbk -*-\n楼层 = '乗'\n" + RIGHT
    lift.open_programs({"a.py": source.encode("gbk")})
    expect(lift.verdict).to_have_attribute("data-verdict", "accepted", timeout=150_000)
    assert lift.stored_program() == source


def test_a_file_that_is_no_program_leaves_the_users_own(lift):
    lift.write_program("print('my own')")
    for contents, words in ((b"5 1 5\n3 3 1 2 5\n", "not a source file"), (b"\n", "is empty")):
        lift.open_programs({"data.txt": contents})
        expect(lift.error).to_contain_text(words)
    expect(lift.page.get_by_label("Your program", exact=True)).to_have_text("print('my own')")
    lift.open_programs({"homework.txt": b"print(0)"})
    lift.says("Wrong answer")


def test_a_program_reaches_neither_the_network_nor_the_sites_storage(visit, host, complaints):
    host.faults[".html"] = "missing"
    lift = visit("#view=check")
    lift.write_program("print(0)")
    lift.page.get_by_test_id("check").click()
    expect(lift.error).to_contain_text("Could not download sandbox")  # its policy did not arrive
    assert not [worker for worker in lift.page.workers if worker.url.startswith("data:")]
    host.faults.clear()
    lift.button("Retry").click()
    lift.says("Wrong answer")

    target = host.url + "leak"
    source = f"""import js
request = js.XMLHttpRequest.new()
request.open("GET", "{target}", False)
request.send()"""
    assert "Runtime error" in lift.check(source)
    assert lift.worker("data:").evaluate(ATTEMPTS, target) == []
    assert not [path for path in host.requests if "leak" in path or "llvm" in path]
    # The same attempts do work outside the sandbox, so their failure above means something.
    worked = lift.worker("/solver-worker").evaluate(ATTEMPTS, target)
    assert {"fetch", "request", "caches", "database"} <= {*worked}
    assert len([path for path in host.requests if "leak" in path]) >= 4
    lift.close()
    complaints.clear()
