"""Each program is told what is true of it, and no more."""

import json
import re

import pytest

from findings import BUILT, ELSEWHERE, QUICK, c
from in_process import check
from oracle import listed
from strange_lift.judge.endings import ended
from strange_lift.toolchain import compiler
from strange_lift.toolchain.requests import Facts
from strange_lift.wording import say
from tools.build.steps import SOLVER

WAITED_FOR = {"never moves on", "a bare except", "logs for ever", "sleeps"}
WAITED_FOR |= {"reads for ever", "asks for too much at once"}


def told(report):
    """Every finding must have its words."""
    names = []
    for code, variant, line, sentence, label, *_ in report.findings:
        assert say(sentence.code, **sentence.values) != say(label)
        names.append(code + (f".{variant}" if variant else "") + (f"@{line}" if line else ""))
    return " ".join(names)


@pytest.mark.parametrize("name", QUICK)
def test_a_python_program(name):
    source, wanted, *options = QUICK[name]
    assert told(check(source, **dict(*options))) == wanted


@pytest.mark.parametrize("name", listed(BUILT, *BUILT.keys() - WAITED_FOR))
def test_a_program_that_is_built_and_traced(check_built, name):
    language, source, wanted, *options = BUILT[name]
    assert told(check_built(language, source, **dict(*options)).report) == wanted


def test_every_code_has_a_program():
    catalogue = json.loads((SOLVER / "strange_lift/wording/en/findings.json").read_bytes())
    wanted = [row[1] for row in QUICK.values()] + [row[2] for row in BUILT.values()]
    tested = {re.split("[.@]", name)[0] for names in wanted for name in names.split()}
    codes = {key.split(".")[1] for key in catalogue if not key.startswith("advice.")}
    assert codes == tested | ELSEWHERE


def test_no_name_of_a_programs_collides_with_ours(check_built):
    names = "int open[9], write, close, raise, getenv, strcmp, mmap, dlsym, lseek, watch, begin;"
    reading = 'freopen("a.in", "r", stdin); scanf("%d%d%d'
    language, source = c("void reach", f"{names}\nvoid reach", 'scanf("%d%d%d', reading)
    report = check_built(language, source).report
    assert (report.verdict, told(report)) == ("accepted", "uses-files@10")


def test_a_compilers_warning_comes_only_with_a_failure(check_built):
    harmless = ("reach(a, 0);", "if (head = 0) a = 1; reach(a, 0);")
    assert check_built(*c(*harmless)).report.warnings == []
    (warning,) = check_built(*c(*harmless, "x > n", "x >= n")).report.warnings
    assert (warning.variant, warning.line) == ("assignment", 11)


@pytest.mark.parametrize(
    ("words", "kind", "name"),
    [
        ("'b' was not declared in this scope", "unknown-name", "b"),
        ("use of undeclared identifier 'b'", "unknown-name", "b"),
        ("comparisons like 'X<=Y<=Z' do not have their mathematical meaning", "chain", ""),
        ("chained comparison 'X < Y < Z' does not behave the same", "chain", ""),
        ("reference to 'rank' is ambiguous", "name-in-use", "rank"),
        ("'int y1 [5]' redeclared as different kind of entity", "name-in-use", "y1"),
        ("redefinition of 'time' as different kind of symbol", "name-in-use", "time"),
        ("'conio.h' file not found", "no-header", "conio.h"),
        ("call to undeclared library function 'abs' with type", "undeclared-function", "abs"),
        ("expected ';' after expression", "no-semicolon", ""),
    ],
)
def test_the_words_of_gcc_and_clang_are_read_alike(words, kind, name):
    assert compiler.remarks(f"main.cpp:7:1: error: {words}") == [(7, True, kind, name)]


def test_a_compilers_breakdown_is_told_from_quoted_source():
    assert compiler.breakdown("g++: internal compiler error: Killed")
    assert not compiler.breakdown('main.c:1:1: error: x\n    1 | puts("out of memory")')


@pytest.mark.parametrize(
    ("facts", "ending", "fault"),
    [
        ({"death": "Segmentation fault"}, "crashed", "bad-memory"),
        ({"death": "index out of bounds"}, "crashed", "bad-memory"),  # Firefox
        ({"death": "Out of bounds memory access"}, "crashed", "bad-memory"),  # WebKit
        ({"death": "remainder by zero"}, "crashed", "divides-by-zero"),
        ({"death": "Division by zero"}, "crashed", "divides-by-zero"),
        ({"death": "too much recursion"}, "out-of-stack", None),
        ({"death": "Maximum call stack size exceeded"}, "out-of-stack", None),
        ({"notes": "null\n", "limit_exceeded": "time"}, "crashed", "null-pointer"),
        ({"notes": "stopped time\n"}, "timed-out", None),  # though it went on to finish
        ({"notes": "stray 1 x\nat", "errors": "MemoryError"}, "finished", None),
        ({"status": 3}, "crashed", "exit-status"),
    ],
)
def test_how_a_run_ended(facts, ending, fault):
    run = ended(Facts("", 0, **facts))
    assert (run.ending, run.fault) == (ending, fault)
