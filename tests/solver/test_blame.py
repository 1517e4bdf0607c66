"""A slice of the blame benchmark, and proof that it would notice a false sentence or repair."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from findings import BUILT, QUICK, c
from tools.bench.blame.examining import judge_repair
from tools.bench.blame.planting import WrongProgram, with_one_fault
from tools.bench.blame.truths import TRUTHS, grade
from tools.build.steps import SOLVER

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


def test_every_sentence_has_a_truth_test():
    catalogue = json.loads((SOLVER / "strange_lift/wording/en/findings.json").read_bytes())
    sentences = {key.removeprefix("finding.") for key in catalogue if key.startswith("finding.")}
    assert sentences == TRUTHS.keys() - {"verdict-line"}


def built(name):
    return BUILT[name][:2]


def quick(name):
    return "py", QUICK[name][0]


SAMPLE = "5 1 5\n3 3\n1 2 5\n"


@pytest.mark.thorough
@pytest.mark.parametrize(
    ("program", "sentence", "values"),
    [
        (built("bare main"), "bare-main", {"line": 8}),
        (built("typeof"), "gnu-keyword", {"line": 13}),
        (built("an attribute"), "optimize-pragma.attribute", {"line": 3}),
        (built("a header of its own"), "own-header", {"line": 1, "name": "lift.h"}),
        (built("a capital"), "windows-only.header-name", {"line": 1, "cure": "stdio.h"}),
        (built("closes before flushing"), "closes-output", {"line": 17}),
        (built("returns the answer"), "returns-answer", {"line": 17}),
        (built("a full queue"), "out-of-bounds.queue", {"line": 6, "index": 205, "size": 205}),
        (built("a misspelt file"), "wrong-files.other", {"name": "lift.in", "names": "lfit.in"}),
        (built("a huge array"), "big-array.unnamed", {}),
        (built("touches 40 MB"), "much-memory", {"megabytes": 32}),
        (quick("drops what it returns"), "returns-answer.call", {"line": 17, "name": "solve"}),
        (quick("Python 2's input, caught"), "python-2", {"line": 2, "name": "raw_input"}),
        (quick("a relative import"), "missing-module.own", {"line": 1}),
        (quick("infinity"), "file-layout", {}),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_sentence_is_true_of_its_program_and_false_of_a_right_one(program, sentence, values):
    code, _, variant = sentence.partition(".")
    finding = {"code": code, "variant": variant, **values}
    report = {"verdict": "wrong-answer", "format": "single", "findings": [], "input": SAMPLE}
    for (suffix, source), is_true in ((program, True), (c(), False)):
        wrong = WrongProgram(f"main.{suffix}", source, "single")
        assert (grade(finding, report, wrong) != "false") == is_true


@pytest.mark.parametrize("finding", [{"code": "new"}, {"code": "crash", "variant": "new"}])
def test_a_sentence_with_no_truth_test_stops_the_benchmark(finding):
    with pytest.raises(LookupError, match="No truth test"):
        grade(finding, report_of(finding), TOP_BOUND)


@pytest.mark.xdist_group("blame")
def test_a_repair_is_run_before_it_counts():
    assert judge_repair(TOP_BOUND, TOP_BOUND.right_source) == ("on the line", "")
    assert judge_repair(TOP_BOUND, PROGRAMS["array_queue.small-array.c"].source)[0] == "false"
