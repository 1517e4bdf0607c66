import io
import zipfile

import pytest
from lift_page import link
from playwright.sync_api import expect

from gallery import BFS, CPP_BFS, MARKS_LEFT_OVER, NO_VISITED_SET, WRONG, program
from oracle import fewest_presses


@pytest.fixture
def lift(lift):
    lift.open("#view=check").button("Python, here").click()
    lift.page.get_by_label("Input form").select_option("")
    return lift


def start(lift, source):
    lift.page.get_by_label("Your Python program").click()
    lift.page.keyboard.press("ControlOrMeta+a")
    lift.page.keyboard.insert_text(source)
    lift.button("Check my program").click()


def check(lift, source):
    start(lift, source)
    verdict = lift.page.locator(".verdict")
    expect(verdict).to_be_visible(timeout=90_000)
    return verdict.inner_text()


def evidence(lift):
    return lift.page.locator(".evidence pre").all_inner_texts()


def test_a_failure_is_drawn_named_and_one_click_from_watch(lift):
    assert "never goes above floor B" in check(lift, program(WRONG["bounded by B"][0], "hdu"))
    assert evidence(lift) == ["3 3 1\n0 1 1\n0", "2", "-1"]
    expect(lift.picture.locator(".badge.down")).to_have_text(["1", "2"])
    assert lift.clipboard_after("Copy link to it") == lift.url + link([0, 1, 1], 3, 1)
    expect(lift.page).to_have_url(lift.url + link([0, 1, 1], 3, 1, "check"))
    lift.button("Watch the right search").click()
    lift.says("Floor 3, the start, joins the queue")


def test_right_programs_pass_however_they_read_and_end(lift):
    libraries = "import heapq, math, typing, bisect, functools, itertools, queue, decimal, random\n"
    for reading in [
        "import sys\nn, a, b, *k = map(int, sys.stdin.buffer.read().split())\n"
        "sys.stdout.write(str(solve(n, a, b, [0] + k)))\nexit()\nprint('too late')",
        "n, a, b, *k = map(int, open(0).read().split())\nimport os\n"
        "import atexit\natexit.register(os.write, 1, b'%d' % solve(n, a, b, [0] + k))\nquit(0)",
        "import sys, threading\nsys.setrecursionlimit(10**6)\nthreading.stack_size(2**26)\n"
        "main = lambda: print(solve(*map(int, input().split()), [0, *map(int, input().split())]))\n"
        "if __name__ == '__main__':\n    threading.Thread(target=main).start()",
    ]:
        assert "Accepted" in check(lift, libraries + BFS + reading)


def test_each_run_starts_afresh(lift):
    spoiler = "import builtins\nassert 'x' not in dir() + dir(builtins)\nx = builtins.x = 1\n"
    tail = "builtins.input = builtins.open = None\n"
    assert "Accepted" in check(lift, spoiler + program(BFS, "single") + tail)
    assert "left over from an earlier case" in check(lift, program(MARKS_LEFT_OVER, "hdu"))


def test_errors_point_at_the_users_own_line(lift):
    assert "JSONDecodeError" in check(lift, "import json\n\njson.loads('<b>')\n")
    lift.button("Go to line 3").click()
    assert lift.page.evaluate("getSelection().toString()") == "json.loads('<b>')"
    assert "SyntaxError" in check(lift, "x = 1\nif x\n")
    expect(lift.button("Go to line 2")).to_be_visible()


def test_cpp_is_sent_to_the_other_mode_and_no_example_overwrites_it(lift):
    start(lift, CPP_BFS)
    expect(lift.error).to_contain_text("Choose “Any language”")
    expect(lift.button("Load an example")).to_be_hidden()


def test_a_search_that_never_ends_is_named(lift):
    assert "no visited set" in check(lift, program(NO_VISITED_SET, "single"))
    assert evidence(lift)[1] == "-1"


def test_programs_that_resist_the_time_limit_or_flood_are_ended(lift, complaints):
    lift.page.get_by_label("Input form").select_option("single")
    assert "Time limit" in check(lift, "sum(range(10**9)) + sum(range(10**12))")
    assert "Time limit" in check(lift, "try:\n    while True: pass\nexcept:\n    print(0)")
    assert "far too much" in check(lift, "while True: print('x' * 999)")
    assert complaints == []
    assert "Runtime error" in check(lift, "import os\nos.abort()")
    complaints.clear()  # Pyodide logs its own death


def test_stop_ends_a_check_and_the_next_one_works(lift):
    start(lift, "while True: pass")
    lift.says("Asking the program")
    lift.button("Stop").click()
    assert "Accepted" in check(lift, program(BFS, "single"))


def test_the_draft_survives_a_reload_but_is_not_run_or_linked(lift):
    check(lift, "print('my secret')")
    lift.page.reload()
    expect(lift.page.get_by_label("Your Python program")).to_have_text("print('my secret')")
    expect(lift.button("Check my program")).to_be_visible()
    expect(lift.page.locator(".verdict")).to_have_count(0)
    assert "secret" not in lift.page.url + lift.clipboard_after("Copy link")


ATTEMPTS = """async (url) => {
    const attempts = {
        fetch: () => fetch(url, {mode: "no-cors"}),
        import: () => import(url + ".js"),
        request: () => { const x = new XMLHttpRequest(); x.open("GET", url, false); x.send(); },
        socket: () => new Promise((open, fail) =>
            Object.assign(new WebSocket(url.replace("http", "ws")), {onopen: open, onerror: fail})),
        caches: () => caches.keys(),
        database: () => indexedDB.open("x"),
        files: () => navigator.storage.getDirectory(),
    };
    const worked = [];
    for (const [name, attempt] of Object.entries(attempts)) {
        try { await attempt(); worked.push(name); } catch {}
    }
    return worked;
}"""


def test_a_program_reaches_neither_the_network_nor_the_sites_storage(visit, host, complaints):
    lift = visit("#view=check")
    target = host.url + "leak"
    source = f"""import js
request = js.XMLHttpRequest.new()
request.open("GET", "{target}", False)
request.send()"""
    assert "Runtime error" in check(lift, source)
    solver, sandbox = sorted(lift.page.workers, key=lambda worker: worker.url.startswith("data:"))
    assert sandbox.evaluate(ATTEMPTS, target) == []
    assert not [path for path in host.requests if "leak" in path]
    # The same attempts do work outside the sandbox, so their failure above means something.
    assert {"fetch", "request", "caches", "database"} <= {*solver.evaluate(ATTEMPTS, target)}
    assert len([path for path in host.requests if "leak" in path]) >= 4
    complaints.clear()


def test_nothing_runs_if_the_sandboxs_policy_did_not_arrive(visit, host, complaints):
    host.faults[".html"] = "missing"
    lift = visit("#view=check")
    start(lift, "print(0)")
    expect(lift.error).to_contain_text("Could not download sandbox")
    assert len(lift.page.workers) == 1
    host.faults.clear()
    lift.button("Retry").click()
    assert "Wrong answer" in check(lift, "print(0)")
    complaints.clear()


def test_check_works_offline_once_it_has_been_used(visit, host, complaints):
    lift = visit("#view=check", service_workers="allow")
    check(lift, "print(0)")
    lift.wait_until_offline_ready()
    host.stop()
    lift.page.reload()
    assert "Accepted" in check(lift, "import fractions\n" + program(BFS, "hdu"))
    complaints.clear()


def answers(text):
    lines = text.splitlines()
    for head, row in zip(lines[::2], lines[1::2], strict=False):
        yield fewest_presses([*map(int, row.split())], *map(int, head.split()[1:]))


def test_output_from_any_language_is_judged(lift):
    lift.button("Any language").click()
    right = list(answers(lift.clipboard_after("Copy input")))
    for printed, words in [(right, "Accepted"), ([max(x, 0) for x in right], "printing 0 when")]:
        lift.page.get_by_label("Paste what it printed").fill("\n".join(map(str, printed)))
        lift.button("Check this output").click()
        lift.says(words)
    assert evidence(lift)[1:] == ["-1", "0"]


def test_teachers_get_a_zip_of_numbered_tests(lift):
    lift.button("Any language").click()
    lift.page.get_by_label("Input form").select_option("single")
    archive = zipfile.ZipFile(io.BytesIO(lift.download("Zip of .in and .out")))
    assert archive.namelist()[:3] == ["01.in", "01.out", "02.in"]
    for name in archive.namelist()[::2]:
        (answer,) = answers(archive.read(name).decode())
        assert archive.read(name.replace(".in", ".out")) == b"%d\n" % answer
