import re

import pytest
from lift_page import sample_link
from playwright.sync_api import expect

from tools.steps import DIST

TEXT = "my sample\n4 3 1\n1 1 1 2"
CAUSES = {
    "missing": "error 404",
    "cut": "cut short",
    "truncated": "cut short",
    "stalled": "stalled",
}


@pytest.fixture
def broken_visit(visit, host, complaints):
    """The browser logs a failed download, but nothing may go uncaught."""

    def broken_visit(file, fault, fragment=""):
        host.faults[file] = fault
        return visit(fragment)

    yield broken_visit
    complaints[:] = [x for x in complaints if not isinstance(x, str)]


def retry_succeeds(lift, host):
    host.faults.clear()
    lift.button("Retry").click()
    expect(lift.shows(2).error).to_be_hidden()
    expect(lift.input).to_have_value(TEXT)


@pytest.mark.parametrize("fault", CAUSES)
@pytest.mark.parametrize("file", ["pyodide.asm.wasm", "python_stdlib.zip", "any.whl"])
def test_a_failed_download_names_its_cause_and_can_be_retried(broken_visit, host, file, fault):
    lift = broken_visit(file, fault)
    lift.input.fill(TEXT)
    expect(lift.error).to_contain_text(re.compile(f"{file}.*{CAUSES[fault]}"), timeout=10_000)
    retry_succeeds(lift, host)


@pytest.mark.parametrize("file", [".wasm", ".zip", ".whl", ".asm.mjs"])
def test_a_scrambled_file_is_an_error_and_is_fetched_again(broken_visit, host, file):
    lift = broken_visit(file, "scrambled")
    lift.input.fill(TEXT)
    expect(lift.error).to_contain_text("Python stopped")
    retry_succeeds(lift, host)


@pytest.mark.parametrize("fault", ["missing", "stalled"])
def test_the_workers_own_script_can_fail_too(broken_visit, host, fault):
    lift = broken_visit(next(DIST.glob("assets/python-worker*")).name, fault)
    lift.input.fill(TEXT)
    expect(lift.error).to_contain_text("worker")
    retry_succeeds(lift, host)


def test_a_slow_download_is_never_given_up(broken_visit):
    lift = broken_visit(".wasm", "slow", sample_link())
    expect(lift.page.get_by_label("K of floor 5")).to_have_value("5")  # drawn without Python
    lift.page.wait_for_timeout(10_000)
    assert not lift.error.is_visible()
    lift.shows(3)


def test_a_stall_that_ends_needs_no_retry(broken_visit, host):
    lift = broken_visit(".wasm", "stalled")
    expect(lift.error).to_contain_text("stalled")
    host.release.set()
    expect(lift.shows(3).error).to_be_hidden()


@pytest.mark.parametrize("death", ["self.close()", "{ throw new Error('out of memory') }"])
def test_a_worker_that_dies_in_mid_solve_is_replaced(lift, host, death):
    lift.page.workers[0].evaluate(f"() => {{ self.onmessage = () => {death} }}")
    lift.solve(TEXT)
    expect(lift.error).to_contain_text("Python stopped")
    retry_succeeds(lift, host)


def test_a_slow_answer_never_replaces_a_newer_one(lift):
    worker = lift.page.workers[0]
    worker.evaluate("""() => {
        const post = self.postMessage;
        self.postMessage = (message) => {
            if (message.result?.presses === 1) self.sendLate = () => post(message);
            else post(message);
        };
    }""")
    lift.solve("2 1 2\n1 1")
    lift.button("Cancel").wait_for()
    lift.solve(TEXT)
    lift.shows(2)
    worker.evaluate("sendLate()")
    lift.page.wait_for_timeout(300)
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
    assert "cannot run from a file" in only_sentence(visit((DIST / "index.html").as_uri()))
    assert "did not download" in only_sentence(broken_visit(".js", "missing"))


def test_the_policy_allows_no_other_host(lift, host, complaints):
    elsewhere = host.url.replace("localhost", "127.0.0.1") + "elsewhere"
    fetch = "url => fetch(url, {mode: 'no-cors'}).then(() => 'sent', () => 'refused')"
    assert lift.page.evaluate(fetch, elsewhere) == "refused"
    assert "Content Security Policy" in complaints[0]
    complaints.clear()
