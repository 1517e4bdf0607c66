"""Time the page from a wrong C++ program to its repair, or to "none", beside the last release.

Every time starts at choosing the file, with Clang started."""

import argparse
import time
from pathlib import Path
from random import Random
from statistics import median
from typing import NamedTuple

from playwright.sync_api import expect, sync_playwright

from ..build.steps import CACHE, ROOT
from .hosts import serve_with_release
from .native import native_compile
from .visit import Visit, visiting

PROGRAMS = ROOT / "tests" / "programs"
RIGHT = PROGRAMS / "right_bfs.cpp"
_ENDED = "[data-repair], [data-verdict=accepted]"
_GIVE_UP_AFTER = 90  # seconds


class Wait(NamedTuple):
    outcome: str  # "found", "none", "accepted" or "unfinished"
    seconds: float


def wait_for_repair(visit: Visit, file: Path) -> Wait:
    page = visit.page
    ended = page.locator(_ENDED)
    page.get_by_label("Your program", exact=True).fill("")  # which outdates the last report
    expect(ended).to_have_count(0)
    began = time.perf_counter()
    page.get_by_test_id("program-file").set_input_files(file)
    while not ended.count():
        if time.perf_counter() - began > _GIVE_UP_AFTER:
            return Wait("unfinished", _GIVE_UP_AFTER)
        page.wait_for_timeout(100)
    return Wait(ended.get_attribute("data-repair") or "accepted", time.perf_counter() - began)


def print_row(outcome: str, ours: list[Wait], theirs: list[Wait], native: float) -> None:
    """Each side's own programs with that outcome."""
    site, release = ([x.seconds for x in side if x.outcome == outcome] for side in (ours, theirs))
    if not site or not release:
        return
    cells = [f"{median(x):.1f} (of {len(x)}; at most {max(x):.1f})" for x in (site, release)]
    ratios = [f"{median(site) / baseline:.2f}" for baseline in (median(release), native)]
    print("|", " | ".join([outcome, *cells, *ratios]), "|")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--folder", type=Path, default=PROGRAMS / "beginners")
    parser.add_argument("--slice", type=int, default=20, help="so many of its programs, by seed")
    arguments = parser.parse_args()
    files = sorted(arguments.folder.glob("*.cpp"))
    files = Random(1).sample(files, min(arguments.slice, len(files)))
    urls = serve_with_release(CACHE / "bench-repairs")

    ours, theirs, native = [], [], []
    with sync_playwright() as driver, visiting(driver) as site, visiting(driver) as release:
        for visit, url in ((site, urls["site"]), (release, urls["release"])):
            visit.page.goto(url + "#view=check")
            visit.check(RIGHT.read_text())
            visit.settle()
        for file in files:
            ours.append(wait_for_repair(site, file))
            theirs.append(wait_for_repair(release, file))
            native.append(native_compile(RIGHT) / 1000)
            print(file.name, *(f"{x.outcome} {x.seconds:.1f}" for x in (ours[-1], theirs[-1])))
    print("| Repair | Site (s) | Release (s) | Over the release | Over g++ -O2 |")
    print("| --- | --: | --: | --: | --: |")
    for outcome in ("found", "none"):
        print_row(outcome, ours, theirs, median(native))


if __name__ == "__main__":
    main()
