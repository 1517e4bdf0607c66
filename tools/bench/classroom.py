"""Mark a class in the page, beside the last release, and print how long it took and what it cost.

Every time starts at choosing the files, with Clang started."""

import argparse
import re
import sys
import time
from contextlib import suppress
from pathlib import Path
from statistics import median
from typing import Any, NamedTuple, cast

from playwright.sync_api import Playwright, sync_playwright

from ..build.steps import CACHE, ROOT, emptied
from .hosts import serve_with_release
from .visit import Visit, visiting

FOLDER = CACHE / "bench-class"
CLASS_SIZE, YEAR_SIZE = 30, 300
_GIVE_UP_AFTER = 3600  # seconds

_UNITS = (
    "to the last score (s)",
    "processor time to the last score (s)",
    "to the last reason (s)",
    "peak memory (MB)",
    "longest task over 50 ms (ms)",
)
_SCORES = "[...document.querySelectorAll('tr[data-score]')].map((row) => row.dataset.score)"
_IS_DONE = "Boolean(document.querySelector('.headline [aria-busy=false]'))"
_WATCH_TASKS = """() => {
    window.longestTask = 0;
    new PerformanceObserver((tasks) => {
        longestTask = Math.max(longestTask, ...tasks.getEntries().map((task) => task.duration));
    }).observe({ type: "longtask" });
}"""


class Marking(NamedTuple):
    to_last_score: float
    processor_seconds: float
    to_last_reason: float
    megabytes: float
    longest_task: float  # milliseconds
    scores: list[str]


def write_class(programs: list[Path], size: int) -> list[Path]:
    """The programs in turn. A last comment makes each file differ."""
    folder = emptied(FOLDER / f"class-{size}")
    for number in range(size):
        program = programs[number % CLASS_SIZE % len(programs)]
        sign = "#" if program.suffix == ".py" else "//"
        file = folder / f"{number:03}{program.suffix}"
        file.write_bytes(program.read_bytes() + f"\n{sign} {number}\n".encode())
    return sorted(folder.iterdir())


def mark(playwright: Playwright, url: str, warm_up: str, files: list[Path]) -> Marking:
    with visiting(playwright) as visit:
        page = visit.page
        page.goto(url + "#view=check")
        visit.check(warm_up)
        visit.settle()
        page.evaluate(_WATCH_TASKS)
        began, spent, sizes = time.perf_counter(), processor_seconds(visit), [0.0]

        def seconds_until(condition: str) -> float:
            while not page.evaluate(condition):
                assert time.perf_counter() - began < _GIVE_UP_AFTER, "the marking has stopped"
                unchecked = page.locator("tr[data-verdict=not-checked]").all_inner_texts()
                assert not unchecked, unchecked
                sizes.append(megabytes(visit))
                page.wait_for_timeout(500)
            return time.perf_counter() - began

        page.get_by_test_id("program-file").set_input_files(files)
        to_last_score = seconds_until(f"{_SCORES}.length === {len(files)}")
        spent = processor_seconds(visit) - spent
        to_last_reason = seconds_until(_IS_DONE)
        longest_task, scores = page.evaluate("longestTask"), page.evaluate(_SCORES)
        return Marking(to_last_score, spent, to_last_reason, max(sizes), longest_task, scores)


def processes(visit: Visit) -> list[dict[str, Any]]:
    session = visit.browser.new_browser_cdp_session()
    listing = session.send("SystemInfo.getProcessInfo")
    session.detach()
    return list(listing["processInfo"])


def processor_seconds(visit: Visit) -> float:
    return sum(float(process["cpuTime"]) for process in processes(visit))


def megabytes(visit: Visit) -> float:
    """That the page's processes have to themselves, workers and sandboxes included. Linux only."""
    kilobytes = 0
    for pid in (process["id"] for process in processes(visit) if process["type"] == "renderer"):
        with suppress(OSError):  # it has ended
            status = Path(f"/proc/{pid}/status").read_text()
            kilobytes += sum(map(int, re.findall(r"RssAnon:\s*(\d+)", status)))
    return kilobytes * 1024 / 1e6


def print_rows(name: str, ours: list[Marking], baseline: list[Marking]) -> None:
    for at, unit in enumerate(_UNITS):
        figure, base = (median(cast(float, one[at]) for one in side) for side in (ours, baseline))
        ratio = f"{figure / base:.2f}" if base else ""
        print(f"| {name}: {unit} | {figure:,.0f} | {base:,.0f} | {ratio} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=1, help="of the class of 30")
    parser.add_argument("--year", type=int, default=YEAR_SIZE, help="the large class; 0 for none")
    arguments = parser.parse_args()

    urls = serve_with_release(FOLDER)
    folder = ROOT / "tests" / "programs"
    programs = sorted(file for file in folder.iterdir() if file.suffix in (".c", ".cpp", ".py"))
    warm_up = (folder / "right_bfs.cpp").read_text()
    files = write_class(programs, CLASS_SIZE)

    with sync_playwright() as playwright:
        theirs, ours = [], []
        for number in range(1, arguments.rounds + 1):
            print(f"Round {number} of {arguments.rounds}", file=sys.stderr)
            theirs.append(mark(playwright, urls["release"], warm_up, files))
            ours.append(mark(playwright, urls["site"], warm_up, files))
        print("| Measure | Site | Baseline | Ratio |\n| --- | --: | --: | --: |")
        print_rows(f"{CLASS_SIZE} programs, against the release", ours, theirs)
        if arguments.year:
            year = mark(playwright, urls["site"], warm_up, write_class(programs, arguments.year))
            print_rows(f"{arguments.year} programs, against {CLASS_SIZE}", [year], ours)
    for marking in ours:
        assert marking.scores == theirs[0].scores, (marking.scores, theirs[0].scores)


if __name__ == "__main__":
    main()
