"""A run at the command is limited by the work that it does, and not by the clock."""

import os
import subprocess
import sys

import pytest

from one_run import facts_of
from strange_lift.judge.endings import ended
from strange_lift.judge.program import Setting
from strange_lift.runners import process, script
from strange_lift.runners.machine import machine

WORK = "import time\nwhile time.process_time() < {}: pass\n"


@pytest.fixture
def brief(monkeypatch):
    """0.3 s of the processor, and as long to wait."""
    monkeypatch.setattr(process, "MAX_WAITING", 0)
    with machine(0.3) as this_machine:
        yield this_machine


def test_a_program_that_gets_a_sliver_of_the_processor_still_ends(brief):
    """It is runnable for seconds, and so is not waiting."""
    core = min(os.sched_getaffinity(0))
    pinned = f"import os\nos.sched_setaffinity(0, [{core}])\n"
    busy = [sys.executable, "-IS", "-c", pinned + WORK.format(10)]
    others = [subprocess.Popen(busy, start_new_session=True) for _ in range(6)]
    try:
        facts = facts_of(brief, pinned + WORK.format(0.2) + "print(1)")
    finally:
        for other in others:
            other.kill()
            other.wait()
    assert (facts.output, ended(facts).ending) == ("1\n", "finished")
    assert 0.6 < facts.effort < 1


def test_a_nap_is_no_work_but_a_program_that_only_waits_is_stopped(brief):
    assert facts_of(brief, "import time\ntime.sleep(0.4)").limit_exceeded is None
    assert facts_of(brief, "import time\ntime.sleep(999)").limit_exceeded == "time"
    assert facts_of(brief, "import time\nwhile 1: time.sleep(0.01)").limit_exceeded == "time"


def test_the_work_of_children_counts(brief):
    child = WORK.format(0.2).replace("\n", "\n        ")
    source = f"import os\nfor _ in range(6):\n    if not os.fork():\n        {child}os._exit(0)\n"
    assert facts_of(brief, source + "    os.wait()").limit_exceeded == "time"


def test_a_stopped_program_keeps_what_it_has_printed(brief):
    facts = facts_of(brief, "print(3)\nwhile True: pass")
    assert (facts.output, ended(facts).ending) == ("3\n", "timed-out")


def test_memory_counts_once_it_is_touched():
    source = (
        "char a[900 << 20];\n"
        "int main() {{ for (int i = 0; i < {} << 20; i += 99) a[i] = 1; puts(a + 1); }}"
    )
    with machine(10) as this_machine:
        assert 40 <= facts_of(this_machine, source.format(40), "c").megabytes < 50
        assert facts_of(this_machine, source.format(270), "c").limit_exceeded == "memory"


def test_a_traced_run_that_is_out_of_steps_names_its_loop():
    deep = "import sys\nsys.setrecursionlimit(10**6)\ndef f(n):\n  if n: return f(n - 1)\n"
    stuck = "  for _ in 'ab': pass\n  while True:\n    for _ in 'ab': pass\nf(10_000)"
    with machine(10) as this_machine:
        facts = facts_of(this_machine, deep + stuck, setting=Setting(50_000, is_tracing=True))
    assert ended(facts).loop_line == 6


def test_imports_are_found_among_many_blank_lines():
    script.prepare("\n" * 190_000 + "import os as o, colorsys\nfrom netrc import netrc")
    assert {"colorsys", "netrc"} <= sys.modules.keys()
