"""Findings that one run, or a few, can show."""

import re

from ..text.plain import excerpt
from .form import PROBES
from .judge import Checking, Judge, Run, Test, expected_text, lines
from .report import Finding
from .suite import LOW

_MOST_STRAYS = 3
_EXCEPTIONS = {
    "IndexError": "bad-index",
    "KeyError": "bad-key",
    "EOFError": "reads-past-end",
    "NameError": "unset-name",
    "UnboundLocalError": "unset-name",
    "ValueError: invalid literal for int": "misreads",
    "ValueError: not enough values": "unpacks",
    "ValueError: too many values": "unpacks",
}


def of_any_program(judge: Judge) -> list[Finding]:
    """These come with Accepted too."""
    runs = judge.runs.values()
    strays = {stray.line: stray for run in reversed(runs) for stray in reversed(run.strays)}
    findings = [
        Finding(
            "out-of-bounds", {"line": line, "index": at, "size": size}, line, _kind_of(at, size)
        )
        for line, at, size in sorted(strays.values())[:_MOST_STRAYS]
    ]
    if names := dict.fromkeys(name for run in runs for name in run.files):
        findings.append(Finding("uses-files", {"names": ", ".join(map(excerpt, [*names][:4]))}))
    return findings


def _kind_of(index: int, size: int) -> str:
    """An array whose length is a variable has no size that the runner can tell."""
    return "unsized" if not size else "below" if index < 0 else ""


def of_failure(test: Test, run: Run) -> list[Finding]:
    """What the way that a run ended says."""
    if run.ending in ("timed-out", "flooded") and run.line and len(test[-1].k) <= LOW:
        return [Finding("endless-loop", {"line": run.line}, run.line)]
    if run.ending != "crashed":
        return []
    has_answered = lines(run.output) == lines(expected_text(test))
    for words, code in _EXCEPTIONS.items():
        if run.line and run.complaint.startswith(words):
            is_at_zero = has_answered and run.complaint.endswith("(expected 3, got 1)")
            return [Finding(code, {"line": run.line}, run.line, "closing-zero" * is_at_zero)]
    status = re.fullmatch(r"\(exit status (-?\d+)\)|SystemExit: (-?\d+)", run.complaint)
    if status and has_answered:
        return [Finding("exit-status", {"status": status[1] or status[2]})]
    return []


def of_several_cases(judge: Judge, test: Test) -> Checking[list[Finding]]:
    """Why cases that are each right alone fail together."""
    if len(test) == 1:
        return []
    for case in test[:4]:
        if (yield from judge.fails((case,))):
            return []
    run, expected = judge.runs[test], lines(expected_text(test))
    printed = lines(run.output)
    if run.ending == "finished":
        if [line for line in printed if line] == expected:
            return [Finding("extra-output", {}, variant="blank")]
        if "".join(run.output.split()) == "".join(expected):
            return [Finding("no-line-breaks", {})]
        if printed == expected[:1]:
            longer = yield from judge.run((test[0], *PROBES))
            return [Finding("first-case-only", {})] if lines(longer.output) == printed else []
        if len(printed) != len(expected):
            return []
    return [Finding("leftover", {})] if len(test) <= 4 and run.ending != "timed-out" else []
