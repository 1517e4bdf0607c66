"""Take each measure several times, the site and the baseline in turn, and print the medians."""

import argparse
import shutil
import subprocess
import sys
import time
from collections import defaultdict
from pathlib import Path
from random import Random
from statistics import median

from playwright.sync_api import Playwright, sync_playwright

from ..build.steps import CACHE, DIST, PYODIDE, ROOT, WEB, emptied, run
from .differential import at_command
from .hosts import CachingHandler, SlowHandler, as_sent, serve
from .native import native_compile
from .visit import Visit, visiting

FOLDER = CACHE / "bench"
PROGRAMS = ROOT / "tests" / "programs"
RIGHT = PROGRAMS / "right_bfs.cpp"
LINK = "#n=5&a=1&b=5&k=3,3,1,2,5"
TIMED_PARTS = ("visits", "chains", "batches", "edits", "checks", "command", "bytes")
# Each is a module of this package, with a report and an exit status of its own.
MODULE_PARTS = {"repairs": [], "classroom": [], "differential": [], "blame": ["--repair"]}
PARTS = [*TIMED_PARTS, *MODULE_PARTS]

samples: dict[str, dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))


def write_batch(longest: int) -> Path:
    random, file = Random(longest), FOLDER / f"0..{longest}"
    with file.open("w") as text:
        for _ in range(10_000):
            print(200, random.randint(1, 200), random.randint(1, 200), file=text)
            print(*random.choices(range(longest + 1), k=200), file=text)
        print(0, file=text)
    return file


def measure_visits(playwright: Playwright, side: str, url: str, slow_url: str) -> None:
    with visiting(playwright) as visit:
        measure_start(visit, side, url)
    with visiting(playwright) as visit:
        answered = visit.open(slow_url + LINK)["answered"]
    samples["First visit at 10 Mbit/s (ms)"][side].append(answered)


def measure_start(visit: Visit, side: str, url: str) -> None:
    times = visit.open(url + LINK)
    samples["First visit, to a link's answer (ms)"][side].append(times["answered"])
    samples["First visit, to the building drawn (ms)"][side].append(
        times.get("drawn", times["answered"])
    )
    visit.settle()
    samples["Repeat visit, to a link's answer (ms)"][side].append(
        visit.open(url + LINK)["answered"]
    )
    visit.settle()


def measure_download(playwright: Playwright, side: str, url: str) -> None:
    asked: set[str] = set()
    with visiting(playwright) as visit:
        visit.page.on("request", lambda request: asked.add(request.url.split("#")[0]))
        visit.open(url + LINK)
    paths = [x.removeprefix(url) or "index.html" for x in asked if x.startswith(url)]
    sizes = {x: len(as_sent(FOLDER / side / x)) / 1e3 for x in paths}
    own = (size for x, size in sizes.items() if not x.startswith("runtime/"))
    samples["Downloaded before the answer (kB)"][side].append(sum(sizes.values()))
    if side == "site":
        samples["Of that, the page's own files (kB)"][side].append(sum(own))


def measure_batch(playwright: Playwright, urls: dict[str, str], file: Path) -> None:
    row, outputs = samples[f"10,000 cases, K in {file.name} (ms)"], set()
    for side, url in urls.items():
        with visiting(playwright) as visit:
            visit.open(url + LINK)
            visit.settle()
            milliseconds, output = visit.solve_file(file)
        row[side].append(milliseconds)
        outputs.add(output)
    if (FOLDER / "plain").exists():
        began = time.perf_counter()
        with file.open() as text:
            outputs.add(subprocess.check_output(FOLDER / "plain", stdin=text, text=True).strip())
        row["C++"].append(1000 * (time.perf_counter() - began))
    assert len(outputs) == 1, "the solvers disagree"


def measure_edits(visit: Visit, url: str) -> None:
    k = ",".join(map(str, Random(0).choices(range(1, 13), k=200)))
    visit.open(f"{url}#n=200&a=1&b=200&k={k}")
    visit.settle()
    longest = 0.0
    for jump in range(20, 50):
        visit.type_k(jump)
        times = visit.answered()
        samples["An edit at 200 floors, to the new route (ms)"]["site"].append(
            times["laidOut"] - times["asked"]
        )
        longest = max(longest, times["longestTask"])
    samples["Longest task over 50 ms in those edits (ms)"]["site"].append(longest)


def measure_chains(playwright: Playwright, side: str, url: str) -> None:
    for floors in (100_000, 1_000_000):
        with visiting(playwright) as visit:
            measure_chain(visit, side, url, floors)


def measure_chain(visit: Visit, side: str, url: str, floors: int) -> None:
    file = FOLDER / "chain"
    file.write_text(f"{floors} 1 {floors}\n{'1 ' * floors}\n")
    visit.open(url + LINK)
    visit.settle()
    milliseconds, output = visit.solve_file(file)
    assert output == str(floors - 1)
    samples[f"A chain of {floors:,} floors (ms)"][side].append(milliseconds)
    if sys.platform == "linux":
        samples[f"Peak memory with {floors:,} floors (MB)"][side].append(visit.peak_megabytes())


def measure_checks(visit: Visit, url: str, rounds: int) -> None:
    """Here the baseline is `g++ -O2`, merely compiling the same program."""
    right = RIGHT.read_text()
    visit.open(url + LINK)
    visit.page.goto(url + "#view=check")
    first = samples["A first check of C++, with Clang's download and start (ms)"]
    first["site"].append(visit.check(right))
    for number in range(rounds):
        visit.settle()
        row = samples["A check after an edit, against g++ -O2 (ms)"]
        row["site"].append(visit.check(f"{right}int edit{number};"))
        row["baseline"].append(native_compile(RIGHT))
    for number in range(rounds):
        visit.open(url + LINK)
        visit.page.goto(url + "#view=check")
        row = samples["A later visit's first check, against g++ -O2 (ms)"]
        row["site"].append(visit.check(f"{right}int visit{number};"))
        visit.settle()
        row["baseline"].append(native_compile(RIGHT))


def measure_command() -> None:
    began = time.perf_counter()
    verdict = at_command(RIGHT).verdict
    row = samples["A check at the command, against g++ -O2 (ms)"]
    row["site"].append(1000 * (time.perf_counter() - began))
    row["baseline"].append(native_compile(RIGHT))
    assert verdict == "accepted"


def print_table() -> None:
    print("| Measure | Site | Baseline | Ratio | C++ |\n| --- | --: | --: | --: | --: |")
    for name, row in samples.items():
        site, baseline, cpp = (
            median(row[x]) if row[x] else None for x in ("site", "baseline", "C++")
        )
        cells = ["" if x is None else f"{x:,.0f}" for x in (site, baseline, cpp)]
        ratio = f"{site / baseline:.2f}" if site and baseline else ""
        print(f"| {name} | {cells[0]} | {cells[1]} | {ratio} | {cells[2]} |")


def measure(parts: list[str], rounds: int) -> None:
    shutil.copytree(DIST, emptied(FOLDER) / "site")
    shutil.copytree(WEB / "bench", FOLDER / "baseline")
    shutil.copytree(PYODIDE, FOLDER / "baseline" / "pyodide")
    if shutil.which("c++"):
        run("c++", "-O2", "-o", FOLDER / "plain", Path(__file__).with_name("plain.cpp"))
    batches = [write_batch(200), write_batch(12)] if "batches" in parts else []
    urls = serve(CachingHandler, FOLDER, "site", "baseline")
    slow_urls = serve(SlowHandler, FOLDER, "site", "baseline")
    for file in FOLDER.glob("baseline/pyodide/*.*"):
        as_sent(file)  # so that no visit waits for gzip

    with sync_playwright() as playwright:
        for number in range(1, rounds + 1):
            print(f"Round {number} of {rounds}", file=sys.stderr)
            for side, url in urls.items():
                if "visits" in parts:
                    measure_visits(playwright, side, url, slow_urls[side])
                if "chains" in parts:
                    measure_chains(playwright, side, url)
            for file in batches:
                measure_batch(playwright, urls, file)
            if "command" in parts:
                measure_command()
        if "edits" in parts:
            with visiting(playwright) as visit:
                measure_edits(visit, urls["site"])
        if "checks" in parts:
            with visiting(playwright) as visit:
                measure_checks(visit, urls["site"], rounds)
        if "bytes" in parts:
            for side, url in urls.items():
                measure_download(playwright, side, url)


def passes(part: str) -> bool:
    print(f"\n== {part}", flush=True)
    command = [sys.executable, "-m", f"{__package__}.{part}", *MODULE_PARTS[part]]
    return subprocess.run(command).returncode == 0


def main() -> None:
    parser = argparse.ArgumentParser(prog="build.py bench")
    parser.add_argument("--rounds", type=int, default=7, help="of each timed part (default 7)")
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS, help="these parts")
    arguments = parser.parse_args()
    if arguments.rounds < 1:
        parser.error("--rounds must be at least 1")

    if timed := [part for part in TIMED_PARTS if part in arguments.only]:
        measure(timed, arguments.rounds)
        print_table()
    failed = [part for part in MODULE_PARTS if part in arguments.only and not passes(part)]
    if failed:
        sys.exit(f"Failed: {', '.join(failed)}")


main()
