"""Sentences about what a program prints, and how it goes from case to case."""

import re
from itertools import chain

from ...outside_judge.buildings import LOW, NO_ROUTE, as_input, from_input
from ...outside_judge.program import Program, Trial
from ...outside_judge.runner import KEPT_CHARACTERS
from ..models import READINGS
from .claim import Claim, always, mostly, same_floor, truth

PRINTING = r"print|cout|puts|putchar|write|input\(.+\)|<<"


def _quotes(got: object, output: str) -> bool:
    """A quotation may be cut short, and its lines joined."""
    return "".join(str(got).rstrip("….").split()) in "".join(output.split())


def _prints(claim: Claim, got: str) -> bool:
    outputs = (claim.program.run(text).output for text in claim.inputs())
    low_outputs = (trial.run.output for trial in claim.low())
    return any(_quotes(got, output) for output in chain(outputs, low_outputs))


def _says(trial: Trial, got: str) -> bool:
    return _quotes(got, trial.text) if got.endswith("…") else trial.text.split() == got.split()


def _line_prints(claim: Claim) -> bool:
    return "line" not in claim.finding or re.search(PRINTING, claim.line) is not None


@truth("extra-output", "extra-output.numbers")
def _extra_output(claim: Claim) -> bool:
    """Beside a mistake in the search, it speaks only of the building that is shown."""
    trials = claim.program.each([claim.shown]) if claim.also_says(*READINGS) else claim.low()
    ended = (trial for trial in trials if trial.ended)
    there = always(str(trial.expected) in trial.numbers for trial in ended)
    has_more = any(trial.text != str(trial.expected) for trial in claim.low())
    return there and has_more and _prints(claim, claim.finding["got"]) and _line_prints(claim)


@truth("extra-output.blank")
def _blank_output(claim: Claim) -> bool:
    trials = chain(claim.program.batches(), claim.low())
    before = any(re.search(r"^\s+\S", trial.run.output, re.MULTILINE) for trial in trials)
    return before and _line_prints(claim)


@truth("no-line-breaks")
def _no_line_breaks(claim: Claim) -> bool:
    ended = (batch for batch in claim.program.batches() if batch.ended)
    return always("\n" not in x.text and len(x.text) >= len(x.cases) for x in ended)


@truth("no-output")
def _no_output(claim: Claim) -> bool:
    return always(trial.text == "" for trial in claim.everywhere())


@truth("returns-answer")
def _returns_answer(claim: Claim) -> bool:
    silent = (trial for trial in claim.low() if trial.expected and not trial.text)
    ends_there = "line" not in claim.finding or re.search("return|exit", claim.line) is not None
    return ends_there and mostly(x.run.status == x.expected % 256 for x in silent)


@truth("returns-answer.call")
def _drops_answer(claim: Claim) -> bool:
    is_dropped = re.search(rf"(^|[;:{{)])\s*\(?{claim.finding['name']}\s*\(", claim.line)
    return is_dropped is not None and _no_output(claim)


@truth("closes-output")
def _closes_output(claim: Claim) -> bool:
    """Without that call, it prints more."""
    program, closing = claim.program, r"fclose\s*\(\s*stdout\s*\)"
    kept_open = Program(re.sub(closing, "0", program.source), program.suffix, program.form)
    outputs = [one.run(claim.report["input"]).output for one in (program, kept_open)]
    return re.search(closing, claim.line) is not None and len(outputs[0]) < len(outputs[1])


@truth("no-number")
def _no_number(claim: Claim) -> bool:
    return always(not x.numbers for x in claim.low()) and _prints(claim, claim.finding["got"])


@truth("constant")
def _constant(claim: Claim) -> bool:
    return always(_says(trial, str(claim.finding["got"])) for trial in claim.everywhere())


def _without_route(claim: Claim) -> list[Trial]:
    return [trial for trial in claim.low() if trial.expected == NO_ROUTE]


@truth("no-route-answer", "no-route-answer.nothing")
def _no_route_answer(claim: Claim) -> bool:
    """The advice is to print -1, so it must be a program that never does."""
    trials = _without_route(claim)
    prints_it = any(_says(trial, str(claim.finding.get("got") or "")) for trial in trials)
    return prints_it and all(trial.number != NO_ROUTE for trial in trials)


@truth("no-minus-one", "no-minus-one.nothing")
def _no_minus_one(claim: Claim) -> bool:
    got = str(claim.finding.get("got") or "")
    return always(_says(trial, got) for trial in _without_route(claim) if trial.ended)


@truth("no-minus-one.varied")
def _varied_no_minus_one(claim: Claim) -> bool:
    """A stray number may differ from one build to the next, so the quoted one is not compared."""
    return always(trial.number != -1 for trial in _without_route(claim) if trial.ended)


@truth("already-there", "already-there.nothing")
def _already_there(claim: Claim) -> bool:
    got = str(claim.finding.get("got") or "")
    return any(not trial.right and _says(trial, got) for trial in claim.low(same_floor))


@truth("zero-overwrites")
def _zero_overwrites(claim: Claim) -> bool:
    staying = claim.low(lambda x: same_floor(x) and x.k[x.goal - 1] == 0)
    leaving = claim.low(lambda x: same_floor(x) and x.k[x.goal - 1] != 0)
    return always(x.number == 1 for x in staying) and any(x.number != 1 for x in leaving)


@truth("exit-status")
def _exit_status(claim: Claim) -> bool:
    failed = [trial for trial in claim.low() if not trial.ended]
    status = claim.finding["status"] % 256
    return always(x.run.status == status and [x.text] == x.expected_words for x in failed)


@truth("keeps-running")
def _keeps_running(claim: Claim) -> bool:
    run = claim.program.run(claim.report["input"])
    return run.ran_away and run.output.split() == claim.report["expected"].split()


@truth("keeps-running.waits")
def _waits(claim: Claim) -> bool:
    """Our own limit is on the processor's time, so it cannot show a wait."""
    is_late = claim.report["verdict"] == "time-limit"
    return is_late and re.search(r"(?i)sleep|pause|wait", claim.line) is not None


@truth("floods-errors")
def _floods_errors(claim: Claim) -> bool:
    return any(len(claim.program.run(text).errors) >= KEPT_CHARACTERS for text in claim.inputs())


@truth("first-case-only")
def _first_case_only(claim: Claim) -> bool:
    """Cases after the first add nothing to what it prints."""
    ended = (batch for batch in claim.program.batches() if batch.ended)
    return always(x.text != "" and x.text == claim.program.trial(x.building).text for x in ended)


@truth("leftover")
def _leftover(claim: Claim) -> bool:
    right_alone = always(x.right for x in claim.program.each(from_input(claim.report["input"])))
    witness = claim.program.run(claim.report["input"])
    fails_shown = witness.status != 0 or witness.output.split() != claim.report["expected"].split()
    return right_alone and (fails_shown or any(not x.right for x in claim.program.batches()))


def _three_cases(claim: Claim, form: str) -> Trial:
    return Trial(LOW[-3:], claim.program.run(as_input(LOW[-3:], form)))


@truth("no-closing-zero")
def _no_closing_zero(claim: Claim) -> bool:
    """A closing 0 changes what it does, and with no such 0 it answers each case."""
    open_ended, closed = _three_cases(claim, "single"), _three_cases(claim, "hdu")
    reads_many = open_ended.ended and len(open_ended.numbers) >= len(open_ended.cases)
    return reads_many and closed.run != open_ended.run


@truth("file-layout")
def _file_layout(claim: Claim) -> bool:
    cases = from_input(claim.report["input"])
    as_given = Trial(cases, claim.program.run(claim.report["input"]))
    return claim.program.trial(*cases).right and not as_given.right


@truth("needs-closing-zero")
def _needs_closing_zero(claim: Claim) -> bool:
    return _three_cases(claim, "hdu").right and not _three_cases(claim, "single").right
