"""Each rule of the repair has a program that is repaired with it, and is not without it."""

import re

import pytest

import in_process
from oracle import listed
from repairing import SLIPS, assert_right, changes, slip
from strange_lift.check.steps import Check
from strange_lift.judge.task import Task
from strange_lift.repair import direct, edits
from strange_lift.repair.search import Search
from strange_lift.runners.machine import machine
from tools.build.steps import SOLVER

RULES = {rule.suggest.__name__: rule for rule in edits.RULES}
RULES |= {rule.changes.__name__: rule for rule in direct.DIRECT_RULES}
QUICK = ("off_by_one", "lost_colon", "python_2", "lost_import", "misspelt_name")


@pytest.fixture(scope="module")
def workspace():
    with machine(1) as this_machine, this_machine.workspace() as opened:
        yield opened


def searcher(name, workspace):
    """Checks the program once. What it gives searches for a repair, with the rules of that time."""
    source, language, files = slip(name)

    def drive(steps):
        if language == "python":
            return in_process.drive(steps, width=50)
        return workspace.drive(steps, lambda: None)

    check = Check(Task(source, language, SLIPS[name].get("format"), files=files))
    assert drive(check.steps()).verdict != "accepted"
    return lambda: drive(Search(check.builder, check.evidence).steps())


def test_every_rule_has_a_program_and_declares_real_findings():
    assert len(RULES) == len(edits.RULES) + len(direct.DIRECT_RULES)
    assert RULES.keys() - SLIPS.keys() == set()
    findings = (SOLVER / "strange_lift/wording/en/findings.json").read_text(encoding="utf-8")
    codes = {code for rule in RULES.values() for code in rule.cures}
    assert {code for code in codes if not re.search(f'finding.{code}[."]', findings)} == set()


@pytest.mark.parametrize("name", listed(RULES, *QUICK))
def test_the_rule_is_needed(name, workspace, monkeypatch, tmp_path):
    search, (_, language, files) = searcher(name, workspace), slip(name)
    found = search()
    assert changes(found) or found.lines
    form = SLIPS[name].get("format", "single")
    assert_right(found.source, language, form, tmp_path, files)
    for module, rules in ((edits, "RULES"), (direct, "DIRECT_RULES")):
        others = [rule for rule in getattr(module, rules) if rule is not RULES[name]]
        monkeypatch.setattr(module, rules, others)
    assert search().source == ""
