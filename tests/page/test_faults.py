import re

import pytest
from lift_page import LiftPage, sample_link
from playwright.sync_api import expect

from homework import RIGHT, zipped
from tools.build.steps import DIST

TEXT = "my sample\n4 3 1\n1 1 1 2"


@pytest.fixture
def broken_visit(visit, host, complaints):
    """The browser logs a failed download, but nothing may go uncaught."""

    def broken_visit(file, fault, fragment=""):
        host.faults[file] = fault
        return visit(fragment, clock=fault in ("stalled", "slow"))

    yield broken_visit
    complaints[:] = [x for x in complaints if not isinstance(x, str)]


def names_its_cause(lift, cause):
    """Lets the page's time run on, until the other files have arrived."""

    def is_named():
        lift.page.clock.run_for(9000)
        return re.search(cause, lift.error.text_content())

    lift.until(is_named)


def retry_succeeds(lift, host):
    host.faults.clear()
    lift.button("Retry").click()
    expect(lift.shows(2).error).to_be_hidden()
    expect(lift.input).to_have_value(TEXT)


@pytest.mark.parametrize("file", ["pyodide.asm.wasm", "any.whl"])
def test_a_failed_download_names_its_cause_and_can_be_retried(broken_visit, host, file):
    lift = broken_visit(file, "cut")
    lift.input.fill(TEXT)
    expect(lift.error).to_contain_text(re.compile(f"{file}.*cut short"))
    for fault, cause in [("missing", "error 404"), ("truncated", "cut short")]:
        host.faults[file] = fault
        lift.button("Retry").click()
        expect(lift.error).to_contain_text(re.compile(f"{file}.*{cause}"))
    retry_succeeds(lift, host)


@pytest.mark.parametrize("file", ["pyodide.asm.wasm", "any.whl"])
def test_a_stalled_download_is_named_and_can_be_retried(broken_visit, host, file):
    def has_retried():
        """In one step, as a late byte of another file takes the message away again."""
        lift.page.clock.run_for(9000)
        return lift.error.evaluate(
            """(error, cause) => RegExp(cause).test(error.textContent)
                && (error.querySelector("button").click(), true)""",
            f"{file}.*stalled",
        )

    lift = broken_visit(file, "stalled")
    lift.input.fill(TEXT)
    lift.until(lambda: any(file in path for path in host.requests))
    names_its_cause(lift, f"{file}.*stalled")
    host.faults.clear()
    lift.until(has_retried)
    expect(lift.shows(2).error).to_be_hidden()
    expect(lift.input).to_have_value(TEXT)


def test_a_scrambled_file_is_an_error_and_is_fetched_again(broken_visit, host):
    files = [".wasm", "stdlib.zip", ".whl", ".asm.mjs"]
    host.faults.update(dict.fromkeys(files, "scrambled"))
    lift = broken_visit(files[0], "scrambled")
    lift.input.fill(TEXT)
    while files:
        expect(lift.error).to_contain_text(re.compile(f"({'|'.join(files)}) arrived damaged"))
        files.remove(named := next(x for x in files if f"{x} arrived" in lift.error.text_content()))
        del host.faults[named]
        lift.button("Retry").click()
    expect(lift.shows(2).error).to_be_hidden()
    expect(lift.input).to_have_value(TEXT)


@pytest.mark.parametrize("fault", ["missing", "stalled"])
@pytest.mark.parametrize("script", ["solver-worker", "unpack-worker"])
def test_the_workers_own_script_can_fail_too(broken_visit, host, script, fault):
    lift = broken_visit(script, fault)
    lift.input.fill(TEXT)
    names_its_cause(lift, "worker")
    retry_succeeds(lift, host)


def test_a_slow_download_is_never_given_up(broken_visit, host):
    lift = broken_visit(".wasm", "slow", sample_link())
    expect(lift.page.get_by_label("K of floor 5")).to_have_value("5")  # drawn without Python
    for _ in range(4):
        before = lift.answer.inner_text()
        host.drips.release()
        expect(lift.answer).not_to_have_text(before, use_inner_text=True)
        lift.page.clock.run_for(3000)
        assert not lift.error.is_visible()
    host.drips.release(6)
    lift.shows(3)


def test_a_stall_that_ends_needs_no_retry(broken_visit, host):
    lift = broken_visit(".wasm", "stalled")
    names_its_cause(lift, "stalled")
    host.release.set()
    expect(lift.shows(3).error).to_be_hidden()


@pytest.mark.parametrize("death", ["self.close()", "{ throw new Error('out of memory') }"])
def test_a_worker_that_dies_in_mid_solve_is_replaced(lift, host, death):
    lift.worker().evaluate(f"() => {{ self.onmessage = () => {death} }}")
    lift.input.fill(TEXT)
    expect(lift.error).to_contain_text("Python stopped")
    retry_succeeds(lift, host)


def test_a_batch_that_died_with_its_worker_is_read_again(lift):
    lift.solve("5 1 5\n3 3 1 2 5\n4 3 1\n1 1 1 2\n2 1 2\n0 0\n0\n")
    lift.shows(3).worker().evaluate("setTimeout(close)")
    expect(lift.error).to_contain_text("Python stopped")
    lift.view("Play")  # which starts another
    lift.says("Floor 1, after 0 presses")
    lift.view("Solve")
    lift.button("Next case").click()
    expect(lift.shows(2).error).to_be_hidden()


# WebKit may run finalizers and timers while a worker waits for a file. Here all wait for just that.
INTERRUPTS_A_READ = """{
    const due = [];
    self.FinalizationRegistry = class {
        constructor(finalize) { this.finalize = finalize; }
        register(_, held) { due.push(() => this.finalize(held)); }
        unregister() {}
    };
    self.setTimeout = (act, _, ...values) => due.push(() => act(...values));
    self.clearTimeout = (timer) => delete due[timer - 1];
    const read = FileReaderSync.prototype.readAsArrayBuffer;
    FileReaderSync.prototype.readAsArrayBuffer = function (blob) {
        self.hasRead = true;
        for (const act of due.splice(0)) act?.();
        return read.call(this, blob);
    };
}"""


def test_nothing_calls_python_while_it_reads_a_zip(visit, host):
    host.edit = lambda script: INTERRUPTS_A_READ.encode() + script
    host.faults["solver-worker"] = "edited"
    lift = visit("#view=check")
    lift.open_programs({"hw.zip": zipped({"ann.py": RIGHT})})
    expect(lift.page.locator("[data-student=ann]")).to_be_visible()
    assert lift.worker().evaluate("hasRead")


def test_the_first_answer_needs_little_from_any_host(visit, host):
    host.faults[".pack"] = "gzipped"  # a host that compresses again does no harm
    visit().shows(3)
    files = {path.removeprefix("/some/course/") or "index.html" for path in host.requests}
    assert 2e6 < sum((DIST / file).stat().st_size for file in files) <= 2.6e6


def test_on_plain_http_a_damaged_file_is_still_told_from_a_whole_one(browser):
    def serve(route):
        file = DIST / (route.request.url.removeprefix(site) or "index.html")
        if damaged and damaged in file.name:
            return route.fulfill(body=file.read_bytes()[::-1])
        return route.fulfill(path=file)

    site, damaged = "http://school.test/", ".whl"  # which only `serve` answers
    with browser.new_context(locale="en-GB") as context:
        context.route(f"{site}**", serve)
        lift = LiftPage(context.new_page(), site).open("")
        assert not lift.page.evaluate("isSecureContext")
        expect(lift.error).to_contain_text(".whl arrived damaged")
        damaged = ""
        lift.button("Retry").click()
        lift.shows(3)


@pytest.mark.thorough
def test_only_check_waits_for_the_checker_whose_download_can_be_retried(broken_visit, host):
    host.faults.update({"python-tables": "missing", "python-libraries": "missing"})
    lift = broken_visit("checker.whl", "cut", sample_link("watch"))
    lift.says("Breadth-first search begins")
    lift.view("Solve")
    lift.solve("Sample Input\narr = [4,2,3,0,3,1,2], start = 5")
    expect(lift.output).to_have_text("true")
    lift.solve("样例输入\n\uff14 \uff13 \uff11\n1\u30001 1 2")
    lift.shows(2)
    assert not [path for path in host.requests if any(file in path for file in host.faults)]

    host.faults = {"checker.whl": "cut"}
    lift.view("Check")
    lift.write_program("print(0)")
    lift.page.get_by_test_id("check").click()
    expect(lift.error).to_contain_text(re.compile("checker.whl.*cut short"))
    host.faults["checker.whl"] = "stalled"
    lift.button("Retry").click()
    lift.says("Downloading Python")
    host.release.set()
    expect(lift.verdict).to_have_attribute("data-verdict", "wrong-answer", timeout=90_000)


def test_the_name_and_the_rule_show_before_any_script(browser, host):
    host.faults[".js"] = "stalled"
    with browser.new_context(locale="zh-CN") as context:
        page = context.new_page()
        page.goto(host.url, wait_until="commit")
        expect(page.locator("body")).to_have_text(
            re.compile("^奇怪的电梯\\s+每层楼.*？$"), use_inner_text=True
        )


def test_a_slow_answer_never_replaces_a_newer_one(lift):
    worker = lift.hold_replies("result?.presses === 1")
    lift.input.fill("2 1 2\n1 1")
    lift.button("Cancel").wait_for()
    lift.solve(TEXT)
    lift.shows(2)
    worker.evaluate("sendLate()")
    lift.view("Play")  # its reply comes after the late one
    lift.says("Floor 3, after 0 presses")
    lift.view("Solve")
    assert lift.shows(2).route() == [3, 2, 1]


def test_a_view_that_fails_to_download_can_be_retried(broken_visit, host):
    lift = broken_visit(
        next(DIST.glob("assets/play-view*.js")).name, "missing", sample_link("play")
    )
    expect(lift.error).to_contain_text("did not download")
    host.faults.clear()
    lift.button("Retry").click()
    lift.says("Floor 1, after 0 presses")


def test_a_page_that_cannot_start_says_why(visit, broken_visit):
    def only_sentence(lift):
        return lift.page.locator("body").inner_text().split("\n")[0]

    assert "turn JavaScript on" in only_sentence(visit(java_script_enabled=False))
    assert "too old" in only_sentence(visit(script="delete window.DecompressionStream"))
    assert "switched off" in only_sentence(visit(script="delete window.WebAssembly"))
    assert "cannot run from a file" in only_sentence(visit((DIST / "index.html").as_uri()))
    assert "did not download" in only_sentence(broken_visit(".js", "missing"))


def test_the_policy_allows_no_other_host(lift, complaints):
    elsewhere = lift.url.replace("localhost", "127.0.0.1") + "elsewhere"
    fetch = "url => fetch(url, {mode: 'no-cors'}).then(() => 'sent', () => 'refused')"
    assert lift.page.evaluate(fetch, elsewhere) == "refused"
    assert "Content Security Policy" in complaints[0]
    complaints.clear()
