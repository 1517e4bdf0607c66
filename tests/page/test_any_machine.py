"""A busy machine only takes longer to give the same verdict, findings and repair."""

import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from json import loads

import pytest
from playwright.sync_api import expect

from gallery import WRONG, bfs, program
from oracle import PROGRAMS

BUSY_PROCESSES_A_CORE = 6
PATIENCE_MS = 900_000

# About 0.4 s of the processor in the run that has seven such buildings.
DAWDLE = "dist[a] = 0\n    for turn in range(600_000 if n == 100 else 0): a = a * n // n"
SLICE = {
    "right_but_slow.py": program(bfs("dist[a] = 0", DAWDLE), "hdu"),
    "marks_and_ends.py": program(WRONG["no top floor"][0], "hdu"),
    "no_top_floor.cpp": (PROGRAMS / "repairs/no_top_floor.cpp").read_text(),
    "tries_every_route.cpp": (PROGRAMS / "repairs/tries_every_route.cpp").read_text(),
}
VERDICTS = ["accepted", "wrong-answer", "wrong-answer", "time-limit"]


@contextmanager
def busy_machine():
    """Each has a session of its own, or Linux would schedule them all as one."""
    spin = f"import os\nwhile os.getppid() == {os.getpid()}: pass"
    count = BUSY_PROCESSES_A_CORE * len(os.sched_getaffinity(0))
    command = [sys.executable, "-c", spin]
    spinners = [subprocess.Popen(command, start_new_session=True) for _ in range(count)]
    try:
        yield
        assert all(spinner.poll() is None for spinner in spinners)
    finally:
        for spinner in spinners:
            spinner.kill()
            spinner.wait()


def at_command(file):
    command = [sys.executable, "-m", "strange_lift", "check", "--repair", "--json", file]
    return loads(subprocess.run(command, capture_output=True).stdout)


def in_page(lift, file):
    """The verdict, and all that the report says, with the repair shown."""
    lift.write_program("")
    expect(lift.verdict).to_have_count(0)
    lift.open_programs({file.name: file.read_bytes()})
    expect(lift.verdict).to_be_visible(timeout=PATIENCE_MS)
    verdict = lift.verdict.get_attribute("data-verdict")
    if verdict != "accepted":
        search = lift.page.locator("[data-repair]")
        expect(search).to_have_attribute("data-repair", "found", timeout=PATIENCE_MS)
        for shown in (".diff", ".diff .added"):
            lift.page.get_by_test_id("hint").click()
            expect(lift.page.locator(shown).first).to_be_visible()
    return {"verdict": verdict, "text": lift.page.locator(".report").inner_text()}


def reports(lift, files):
    with ThreadPoolExecutor(1) as beside:
        commands = beside.map(at_command, files)
        return {"page": [in_page(lift, file) for file in files], "command": list(commands)}


@pytest.mark.busy
@pytest.mark.timeout(1800)
def test_a_busy_machine_gives_the_same_reports(visit, whole_browser, cli, tmp_path):
    files = [tmp_path / name for name in SLICE]
    for file in files:
        file.write_text(SLICE[file.name])
    lift = visit("#view=check", browser=whole_browser)

    quiet = reports(lift, files)
    with busy_machine():
        busy = reports(lift, files)

    assert busy == quiet
    assert [report["verdict"] for report in quiet["page"]] == VERDICTS
    assert [report["verdict"] for report in quiet["command"]] == VERDICTS
    assert all(report["repair"] for report in quiet["command"][1:])
