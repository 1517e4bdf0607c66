"""What a program prints beside its answers, or in their place."""

import re
from collections import defaultdict

from ...judge.endings import Run
from ...judge.verdicts import answer, lines
from ...puzzle import Puzzle
from ...text.plain import excerpt
from ..evidence import Evidence
from ..finding import Finding, finding
from .crashes import is_erratic
from .files import wrong_files

_NUMBER = r"-?[0-9]+"


def quoted(output: str) -> str:
    return excerpt(" ".join(output.split()))


def _outputs(evidence: Evidence) -> list[str]:
    """None, if another fault explains whatever they are."""
    if not evidence.survey.outputs or is_erratic(evidence) or wrong_files(evidence):
        return []
    return list(evidence.survey.outputs.values())


def no_output(evidence: Evidence) -> Finding | None:
    is_silent = not any(run.output.strip() for run in evidence.runs.values())
    return finding("no-output") if _outputs(evidence) and is_silent else None


def no_number(evidence: Evidence) -> Finding | None:
    words = [output for output in _outputs(evidence) if output.strip()]
    if words and not any(re.search(_NUMBER, run.output) for run in evidence.runs.values()):
        return finding("no-number", got=quoted(words[0]))
    return None


def constant(evidence: Evidence) -> Finding | None:
    """The whole text is the same, in every run of one case."""
    runs = [run for test, run in evidence.runs.items() if len(test) == 1]
    results = {(run.ending, run.output.strip()) for run in runs}
    if not _outputs(evidence) or len(results) > 1 or not runs[0].output.strip():
        return None
    return finding("constant", got=quoted(runs[0].output))


def is_about_no_answer(evidence: Evidence) -> bool:
    return bool(no_output(evidence) or no_number(evidence) or constant(evidence))


def _holds_answer(case: Puzzle, text: str) -> bool:
    return str(answer(case)) in re.findall(_NUMBER, text)


def extra_output(evidence: Evidence) -> Finding | None:
    """Most outputs that are more than a number hold the right answer, or a known mistake's."""
    if evidence.ignores_closing_zero and evidence.form == "hdu":
        return None  # it answers the 0 too
    wordy = {}
    for case, output in evidence.survey.outputs.items():
        if re.search(_NUMBER, output) and not re.fullmatch(_NUMBER, "\n".join(lines(output))):
            wordy[case] = output
    right = [output for case, output in wordy.items() if _holds_answer(case, output)]
    is_mostly_right = 2 * len(right) > len(wordy) or (right and evidence.survey.models)
    if not is_mostly_right or constant(evidence) or is_erratic(evidence):
        return None
    strays = (_stray_line(case, run) for case, run in evidence.traced_prints.items())
    line = next(filter(None, strays), 0)
    if all(re.fullmatch(rf"\s+{_NUMBER}\s*", output) for output in right):
        return finding("extra-output", "blank", line)
    is_numbers = all(re.fullmatch(r"[-0-9\s]+", output) for output in right)
    return finding("extra-output", "numbers" if is_numbers else "", line, got=quoted(right[0]))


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
