"""A slice of the blame benchmark, and proof that it would notice a false sentence or repair."""

import subprocess
import sys
from pathlib import Path

import pytest

from tools.bench.blame.examining import judge_repair
from tools.bench.blame.planting import with_one_fault
from tools.bench.blame.truths import grade

PROGRAMS = {wrong.name: wrong for wrong in with_one_fault()}
TOP_BOUND = PROGRAMS["array_queue.top-bound.c"]
NEVER_UP = {"code": "never-tries", "variant": "up", "floor": 1, "to": 2}


def report_of(finding):
    failure = {"input": "2 1 2\n1 1\n0\n", "expected": "1\n"}
    return {"verdict": "wrong-answer", "format": "hdu", "findings": [finding], **failure}


def test_a_seeded_slice_has_no_false_sentence():
    command = [sys.executable, "-m", "tools.bench.blame", "--slice", "2", "--pairs", "0"]
    done = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    assert "  false: 0 of 2 " in done.stdout
    assert "specific: 0 " not in done.stdout


@pytest.mark.xdist_group("blame")  # these share their runs
@pytest.mark.parametrize(
    ("fault", "true", "false"),
    [
        ("top-bound", {"code": "no-top-floor"}, {"code": "no-first-floor"}),
        ("top-bound", NEVER_UP, {**NEVER_UP, "floor": 2, "variant": "down", "to": 1}),
        ("top-bound", {"code": "misses-routes"}, {"code": "too-few"}),
        ("top-bound", {"code": "no-top-floor"}, {"code": "leftover"}),
        ("top-bound", {"code": "no-top-floor"}, {"code": "one-press"}),
        ("lost-pop", {"code": "endless-loop", "line": 20}, {"code": "endless-loop", "line": 10}),
        (
            "lost-pop",
            {"code": "circles", "variant": "one", "floors": "1"},
            {"code": "circles", "floors": "1, 2"},
        ),
        (
            "small-array",
            {"code": "out-of-bounds", "line": 41, "index": 100, "size": 100},
            {"code": "out-of-bounds", "line": 40, "index": 100, "size": 100},
        ),
    ],
)
def test_the_runs_tell_a_true_sentence_from_a_false_one(fault, true, false):
    unlabelled = PROGRAMS[f"array_queue.{fault}.c"]._replace(kinds=())
    assert grade(true, report_of(true), unlabelled) != "false"
    assert grade(false, report_of(false), unlabelled) == "false"


@pytest.mark.xdist_group("blame")
def test_advice_for_a_fault_that_is_not_there_is_false():
    finding = {"code": "no-top-floor"}
    assert grade(finding, report_of(finding), TOP_BOUND) == "specific"
    assert grade(finding, report_of(finding), TOP_BOUND._replace(kinds=("lost-pop",))) == "false"


@pytest.mark.parametrize("finding", [{"code": "new"}, {"code": "crash", "variant": "new"}])
def test_a_sentence_with_no_truth_test_stops_the_benchmark(finding):
    with pytest.raises(LookupError, match="No truth test"):
        grade(finding, report_of(finding), TOP_BOUND)


@pytest.mark.xdist_group("blame")
def test_a_repair_is_run_before_it_counts():
    assert judge_repair(TOP_BOUND, TOP_BOUND.right_source) == ("on the line", "")
    assert judge_repair(TOP_BOUND, PROGRAMS["array_queue.small-array.c"].source)[0] == "false"
