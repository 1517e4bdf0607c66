"""Edits that are made outright, with no trial, because the evidence calls for them.

rule.py          what such a rule is
compiling.py     slips that a compiler refuses
habits.py        what works elsewhere, but not on a judge
declarations.py  sizes and types
"""

from collections.abc import Iterator

from ...diagnosis.evidence import Evidence
from ...diagnosis.finding import Finding
from ...source.tree import Change
from . import compiling, declarations, habits
from .rule import DirectRule

_DEFINED = [one for module in (habits, compiling, declarations) for one in vars(module).values()]
DIRECT_RULES = [one for one in _DEFINED if isinstance(one, DirectRule)]


def direct_edits(
    evidence: Evidence, findings: list[Finding]
) -> Iterator[tuple[DirectRule, list[Change]]]:
    for rule in DIRECT_RULES:
        seen = [finding for finding in findings if finding.code in rule.cures]
        if changes := sorted(set(rule.changes(evidence, seen))):
            yield rule, changes
