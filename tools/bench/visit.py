"""One visit to a page in a browser that has never seen it, timed by web/bench/stopwatch.js."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Playwright

from ..build.install import BROWSER_SETTING
from ..build.steps import WEB


class Visit:
    def __init__(self, playwright: Playwright) -> None:
        self.browser = playwright.chromium.launch(
            executable_path=os.environ[BROWSER_SETTING] or None, channel="chromium"
        )
        self.page = self.browser.new_page(viewport={"width": 1280, "height": 800})
        self.page.add_init_script(path=WEB / "bench" / "stopwatch.js")
        self.page.wait_for_timeout(500)  # for the browser's own start to finish

    def open(self, url: str) -> dict[str, float]:
        self.page.goto("about:blank")
        self.page.goto(url)
        return self.answered()

    def answered(self) -> dict[str, float]:
        """Wait for the answer, and give the stopwatch's times in milliseconds."""
        times: dict[str, float] = self.page.evaluate("""async () => {
            while (!times.answered) await new Promise((resolve) => setTimeout(resolve, 50));
            return times;
        }""")
        return times

    def settle(self) -> None:
        """Let the work that follows a first answer end: offline caching, and wasm optimisation."""
        self.page.wait_for_timeout(2500)

    def solve_file(self, file: Path) -> tuple[float, str]:
        self.page.get_by_test_id("file-input").set_input_files(file)
        times = self.answered()
        output = self.page.get_by_test_id("judge-output").text_content() or ""
        return times["answered"] - times["asked"], output

    def type_k(self, jump: int) -> None:
        """From inside the page, and a moment later, so that Playwright's own work is not timed."""
        script = """(field, value) => {
            times.answered = 0;
            setTimeout(() => Object.assign(field, {value}).dispatchEvent(new Event("input")), 100);
        }"""
        self.page.locator("#k-1").evaluate(script, jump)

    def check(self, source: str) -> float:
        """Milliseconds from pressing Check to Accepted."""
        self.page.get_by_label("Your program", exact=True).fill(source)
        milliseconds: float = self.page.evaluate("""async () => {
            const began = performance.now();
            document.querySelector("[data-testid=check]").click();
            do {
                await new Promise((resolve) => setTimeout(resolve, 20));
                if (performance.now() - began > 120_000) throw new Error(document.body.innerText);
            } while (!document.querySelector("[data-verdict=accepted]"));
            return performance.now() - began;
        }""")
        return milliseconds

    def peak_megabytes(self) -> float:
        """Of the page's process, its worker included. Linux only."""
        listing = self.browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")
        pages = (x["id"] for x in listing["processInfo"] if x["type"] == "renderer")
        statuses = "".join(Path(f"/proc/{pid}/status").read_text() for pid in pages)
        return max(map(int, re.findall(r"VmHWM:\s*(\d+)", statuses))) * 1024 / 1e6


@contextmanager
def visiting(playwright: Playwright) -> Iterator[Visit]:
    visit = Visit(playwright)
    try:
        yield visit
    finally:
        visit.browser.close()
