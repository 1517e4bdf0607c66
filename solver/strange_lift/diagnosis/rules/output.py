"""What a program prints beside its answers, or in their place."""

import re
from collections import defaultdict

from ...judge.endings import Run
from ...judge.verdicts import answer
from ...puzzle import Puzzle
from ...source.inputs import prints
from ...source.names import value_of
from ...source.tree import Call, Function, Node, Return, Simple, called
from ...text.plain import excerpt
from ..evidence import Evidence
from ..finding import Finding, finding
from ..survey import is_wordy

_NUMBER = r"-?[0-9]+"
_STATUSES = 256  # a system keeps only the last byte of one
_FEWEST_RETURNED = 3  # answers
_MOST = 0.9


def quoted(output: str) -> str:
    return excerpt(" ".join(output.split()))


def returns_answer(evidence: Evidence) -> Finding | None:
    """Where it prints nothing, its exit status is mostly the answer. A status of 0 is no sign."""
    runs = evidence.survey.runs
    silent = [case for case, run in runs.items() if answer(case) and not run.output.strip()]
    returned = sum(_has_returned(runs[case], answer(case)) for case in silent)
    if evidence.run.output.strip() or returned < max(_FEWEST_RETURNED, _MOST * len(silent)):
        return None
    source, line = evidence.source, evidence.traced.line
    is_return = any(source.line_of(node) == line for node in source.root.walk(Return))
    return finding("returns-answer", line=line if is_return or source.language == "python" else 0)


def _has_returned(run: Run, number: int) -> bool:
    return run.fault == "exit-status" and (run.status - number) % _STATUSES == 0


def drops_answer(evidence: Evidence) -> Finding | None:
    """Nothing in it prints, and what a function has worked out is not used."""
    source = evidence.source
    if not evidence.survey.outputs or not evidence.is_silent():
        return None
    if any(map(prints, source.root.walk(Node))):
        return None
    for function in source.root.walk(Function):
        values = [node.value for node in function.walk(Return) if node.value]
        if all(value_of(source, value) is not None for value in values):
            continue
        for call in source.root.walk(Call):
            is_dropped = isinstance(call.parent, Simple) and not function.holds(call)
            if is_dropped and called(call) == function.word:
                return finding("returns-answer", "call", source.line_of(call), name=function.word)
    return None


def no_output(evidence: Evidence) -> Finding | None:
    return finding("no-output") if evidence.survey.outputs and evidence.is_silent() else None


def no_number(evidence: Evidence) -> Finding | None:
    words = [output for output in evidence.survey.outputs.values() if output.strip()]
    if words and not any(re.search(_NUMBER, run.output) for run in evidence.runs.values()):
        return finding("no-number", got=quoted(words[0]))
    return None


def constant(evidence: Evidence) -> Finding | None:
    """The whole text is the same, in every run of one case."""
    runs = [run for test, run in evidence.runs.items() if len(test) == 1]
    results = {(run.ending, run.output.strip()) for run in runs}
    if not evidence.survey.outputs or len(results) > 1 or not runs[0].output.strip():
        return None
    return finding("constant", got=quoted(runs[0].output))


def _holds_answer(case: Puzzle, text: str) -> bool:
    return str(answer(case)) in re.findall(_NUMBER, text)


def extra_output(evidence: Evidence) -> Finding | None:
    """Most outputs that are more than a number hold the right answer, or a known mistake's."""
    wordy = {}
    for case, output in evidence.survey.outputs.items():
        if re.search(_NUMBER, output) and is_wordy(output):
            wordy[case] = output
    right = [output for case, output in wordy.items() if _holds_answer(case, output)]
    is_mostly_right = 2 * len(right) > len(wordy) or (right and evidence.survey.models)
    if not is_mostly_right:
        return None
    strays = (_stray_line(case, run) for case, run in evidence.traced_prints.items())
    line = next(filter(None, strays), 0)
    if all(re.fullmatch(rf"\s+{_NUMBER}\s*", output) for output in right):
        return finding("extra-output", "blank", line)
    is_numbers = all(re.fullmatch(r"[-0-9\s]+", output) for output in right)
    example = evidence.run.output if evidence.run.output in right else right[0]
    return finding("extra-output", "numbers" if is_numbers else "", line, got=quoted(example))


def _stray_line(case: Puzzle, run: Run) -> int:
    """The first line that prints what is not the answer; 0 if this run cannot tell."""
    printed: dict[int, str] = defaultdict(str)
    for printing in run.trace.printings:
        printed[printing.line] += printing.text
    if not _holds_answer(case, run.output):
        return 0
    is_answer_seen = False
    for line, text in printed.items():
        if text.rstrip() == str(answer(case)):
            is_answer_seen = True
        elif text.strip() or not is_answer_seen:
            return line
    return 0
