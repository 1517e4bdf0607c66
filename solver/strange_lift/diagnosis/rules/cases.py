"""Cases that are each right alone, and fail together."""

from ...judge.endings import TOO_COSTLY
from ...judge.verdicts import expected_text, lines
from ..evidence import Evidence
from ..finding import Finding, finding


def _printed(evidence: Evidence) -> list[str] | None:
    if evidence.is_each_right_alone and evidence.run.ending == "finished":
        return lines(evidence.run.output)
    return None


def _expected(evidence: Evidence) -> list[str]:
    return lines(expected_text(evidence.test))


def blank_lines(evidence: Evidence) -> Finding | None:
    printed = _printed(evidence)
    if not printed or [line for line in printed if line] != _expected(evidence):
        return None
    return finding("extra-output", "blank", _line_of_second_break(evidence))


def _line_of_second_break(evidence: Evidence) -> int:
    for run in evidence.traced_prints.values():
        breaks = 0
        for printing in run.trace.printings:
            breaks += printing.text.count("\n")
            if breaks > 1:
                return printing.line
    return 0


def no_line_breaks(evidence: Evidence) -> Finding | None:
    printed = _printed(evidence)
    if not printed or len(printed) > 1:
        return None
    if printed[0].replace(" ", "") == "".join(_expected(evidence)):
        return finding("no-line-breaks")
    return None


def first_case_only(evidence: Evidence) -> Finding | None:
    printed = _printed(evidence)
    if printed and printed == _expected(evidence)[:1] == lines(evidence.with_more_cases.output):
        return finding("first-case-only")
    return None


def leftover(evidence: Evidence) -> Finding | None:
    """Not if it only prints too few lines or too many, or if tall cases only add up their time."""
    if not evidence.is_each_right_alone:
        return None
    printed = _printed(evidence)
    if printed is not None and len(printed) != len(evidence.test):
        return None
    if evidence.run.ending in TOO_COSTLY and not evidence.is_low():
        return None
    return finding("leftover")


def answers_closing_zero(evidence: Evidence) -> Finding | None:
    is_hdu = evidence.form == "hdu"
    return finding("no-closing-zero") if is_hdu and evidence.ignores_closing_zero else None


def no_closing_zero(evidence: Evidence) -> Finding | None:
    return finding("no-closing-zero") if evidence.ignores_closing_zero else None
