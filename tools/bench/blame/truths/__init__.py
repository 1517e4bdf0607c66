"""For each sentence that the checker can say, a test of whether it is true of a program.

A sentence is named as in the catalogue, less `finding.`. One with no test is an error.
"""

from typing import Literal

from ..planting import WrongProgram
from . import answers, crashes, output, rides, source, work
from .advice import CURES, SYMPTOMS, VAGUE, advice_fits
from .claim import TRUTHS, Claim, Finding, Report, truth

__all__ = ["TRUTHS", "Finding", "Grade", "Report", "answers", "grade", "output", "rides", "source"]

Grade = Literal["specific", "vague", "false"]


@truth("verdict-line")
def _verdict_line(claim: Claim) -> bool:
    if claim.report["verdict"] == "compile-error":
        syntax_error = rf"main\.py:{claim.finding['line']}: "
        return claim.compiler_complains("error") or claim.run_complains(syntax_error)
    return work.endless_loop(claim) or crashes.crash(claim)


def claims_of(report: Report) -> list[Finding]:
    """Its findings. A verdict's line that none of them gives is a claim too."""
    findings: list[Finding] = report["findings"]
    if report.get("line") in [None, *(finding.get("line") for finding in findings)]:
        return findings
    return [*findings, {"code": "verdict-line", "line": report["line"]}]


def sentence_of(finding: Finding) -> str:
    if finding.get("variant"):
        return f"{finding['code']}.{finding['variant']}"
    return str(finding["code"])


def _points_elsewhere(table: dict[str, set[str]], finding: Finding, wrong: WrongProgram) -> bool:
    """Of a program whose faults are not known, only the runs can be judged."""
    kinds = table.get(finding["code"])
    return bool(kinds and wrong.kinds and kinds.isdisjoint(wrong.kinds))


def _blames_a_right_print(finding: Finding, wrong: WrongProgram) -> bool:
    if finding["code"] != "extra-output" or "line" not in finding or not wrong.right_source:
        return False
    return finding["line"] not in wrong.planted.lines


def grade(finding: Finding, report: Report, wrong: WrongProgram) -> Grade:
    sentence = sentence_of(finding)
    if sentence not in TRUTHS:
        raise LookupError(f"No truth test for {sentence}, which is said of {wrong.name}")
    if _points_elsewhere(CURES, finding, wrong) or _blames_a_right_print(finding, wrong):
        return "false"
    program = wrong._replace(form=report["format"] or wrong.form).program
    claim = Claim(finding, report, program)
    if not TRUTHS[sentence](claim) or not advice_fits(claim):
        return "false"
    if {sentence, finding["code"]} & VAGUE or _points_elsewhere(SYMPTOMS, finding, wrong):
        return "vague"
    return "specific"
