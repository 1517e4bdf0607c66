"""Does the checker give plain g++'s verdict on traps/, and on styles/ however they are varied?"""

import argparse
import json
import os
import subprocess
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from threading import Thread
from typing import NamedTuple

from playwright.sync_api import Page, expect, sync_playwright

from ..build import install
from ..build.steps import CACHE, DIST, SOLVER
from ..server import Handler, Server
from .outside_judge.program import verdicts
from .variations import FAULTS, HABITS, Variation

STYLES = Path(__file__).parents[2] / "tests" / "programs" / "styles"
TRAPS = STYLES.with_name("traps")
# The plain judge has more memory than we give, and takes a file's ending at its word.
_NOT_COMPARED = ("touches_400_mb.cpp", "cpp_saved_as.c")
KEPT = CACHE / "differential"  # the sources of disagreements
PATIENCE_MS = 300_000

# The findings that can say why two verdicts differ. After one of these, a run may do anything:
UNDEFINED_BEHAVIOUR = {"out-of-bounds", "no-return", "unset-variable"}
# These say why g++ fails a program. None excuses our failing one that g++ accepts.
REFUSED_HABITS = {
    *("missing-include", "name-clash", "windows-only"),
    *("gnu-keyword", "pasted-text", "uses-files"),
}


class Trial(NamedTuple):
    style: Path
    variation: str
    source: str

    @property
    def name(self) -> str:
        return f"{self.style.stem}+{self.variation}{self.style.suffix}"


class Report(NamedTuple):
    """What the checker said. Where it gave no verdict, its error stands in for one."""

    verdict: str
    findings: list[str]
    failing_input: str


Check = Callable[[Path], Report]


def _varied(style: Path, variations: list[Variation], seed: int) -> list[Trial]:
    source, found = style.read_text("utf-8"), []
    for vary in variations:
        if varied := vary(source, Random(f"{seed} {style.name} {vary.__name__}")):
            found.append(Trial(style, vary.__name__, varied))
    return found


def trials(seed: int = 1, only: str = "", count: int | None = None) -> list[Trial]:
    """Each trap, and each style as written, with one habit and with one fault.

    Or all whose name has `only`."""
    random, chosen = Random(seed), []
    for style in sorted(STYLES.iterdir()):
        as_written = Trial(style, "as_written", style.read_text("utf-8"))
        habits, faults = _varied(style, HABITS, seed), _varied(style, FAULTS, seed)
        if only:
            chosen += [x for x in (as_written, *habits, *faults) if only in x.name]
        else:
            chosen += [as_written, random.choice(habits), random.choice(faults)]
    for trap in sorted(TRAPS.glob("*.c*")):
        trial = Trial(trap, "trap", trap.read_text("utf-8"))
        if only in trial.name and trap.name not in _NOT_COMPARED:
            chosen.append(trial)
    return chosen if count is None else random.sample(chosen, min(count, len(chosen)))


def in_page(page: Page, file: Path) -> Report:
    """The page shows Check, in English."""
    verdict = page.locator("[data-testid=verdict][data-verdict]")
    error = page.locator("[data-testid=error]:visible")
    page.get_by_label("Your program", exact=True).fill("")  # which outdates the last report
    expect(verdict.or_(error)).to_have_count(0)
    page.get_by_test_id("program-file").set_input_files(file)
    verdict.or_(error).first.wait_for(timeout=PATIENCE_MS)
    if verdict.count() == 0:
        return Report(f"no verdict ({error.inner_text()})", [], "")
    findings = page.get_by_test_id("findings").locator("[data-finding]")
    return Report(
        str(verdict.get_attribute("data-verdict")),
        findings.evaluate_all("all => all.map((x) => x.dataset.finding)"),
        "".join(page.get_by_test_id("failing-input").all_text_contents()),
    )


def at_command(file: Path) -> Report:
    command = [sys.executable, "-m", "strange_lift", "check", "--json", str(file)]
    settings = os.environ | {"PYTHONPATH": str(SOLVER)}
    done = subprocess.run(command, capture_output=True, text=True, env=settings)
    if not done.stdout:
        return Report(f"no verdict ({done.stderr.strip()})", [], "")
    said = json.loads(done.stdout)
    return Report(said["verdict"], [x["code"] for x in said["findings"]], said.get("input", ""))


def is_explained(report: Report, plain: set[str]) -> bool:
    """Whether the report says why its verdict is not g++'s."""
    if report.verdict == "compile-error":
        return False
    if "compile-error" in plain:
        return bool(REFUSED_HABITS.intersection(report.findings))
    if report.verdict == "accepted" and REFUSED_HABITS.intersection(report.findings):
        return True
    return bool(UNDEFINED_BEHAVIOUR.intersection(report.findings))


def _both_verdicts(trial: Trial, check: Check) -> tuple[Report, set[str]]:
    """g++ gets the checker's failing input too, so that a weaker suite is no disagreement."""
    with TemporaryDirectory() as folder:
        file = Path(folder, "program" + trial.style.suffix)
        file.write_bytes(trial.source.encode())
        report = check(file)
        form = "hdu" if trial.style.stem.endswith("_hdu") else "single"
        return report, verdicts(file, form, report.failing_input)


def compare(chosen: list[Trial], check: Check) -> list[Trial]:
    """Print each difference and a count, and give the trials whose difference has no reason."""
    disagreements, explained = [], 0
    for trial in chosen:
        report, plain = _both_verdicts(trial, check)
        if report.verdict in plain:
            continue
        if is_explained(report, plain):
            explained += 1
            label = "Explained"
        else:
            disagreements.append(trial)
            label = "DISAGREES"
        theirs = " and ".join(sorted(plain))
        print(f"{label} {trial.name}: g++ {theirs}, we {report.verdict} {report.findings}")
    same = len(chosen) - explained - len(disagreements)
    print(
        f"Of {len(chosen)} programs, {same} get g++'s verdict, {explained} differ and say why,"
        f" and {len(disagreements)} disagree"
    )
    return disagreements


def compare_in_page(page: Page, url: str, chosen: list[Trial]) -> list[Trial]:
    page.goto(url + "#view=check")
    return compare(chosen, partial(in_page, page))


def _compare_in_dist(chosen: list[Trial]) -> list[Trial]:
    server = Server(("127.0.0.1", 0), partial(Handler, directory=DIST))
    Thread(target=server.serve_forever, daemon=True).start()
    path = install.browser(sys.executable) or None
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, channel="chromium")
        page = browser.new_page(locale="en-GB")
        return compare_in_page(page, f"http://localhost:{server.server_port}/", chosen)


def main() -> None:
    parser = argparse.ArgumentParser("python -m tools.bench.differential", description=__doc__)
    parser.add_argument("--only", default="", help="every PROGRAM+VARIATION whose name has this")
    parser.add_argument("--slice", type=int, help="this many of them, at random")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--command", action="store_true", help="check there, not in dist/")
    options = parser.parse_args()
    chosen = trials(options.seed, options.only, options.slice)
    if not chosen:
        parser.error("no program is chosen")
    disagreements = compare(chosen, at_command) if options.command else _compare_in_dist(chosen)
    if disagreements:
        KEPT.mkdir(parents=True, exist_ok=True)
        for trial in disagreements:
            (KEPT / trial.name).write_bytes(trial.source.encode())
        sys.exit(f"Their sources are in {KEPT}")


if __name__ == "__main__":
    main()
