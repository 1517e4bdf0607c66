"""The page's whole interface to the solver. Each public function takes and gives plain data.

What only one view needs is imported when that view first asks, to keep start-up short.
"""

from array import array
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from .messages import Refusal
from .puzzle import Puzzle
from .reading.batch import Batch
from .search import explore, presses_of

if TYPE_CHECKING:
    from .checker.check import Check, Report
    from .checker.judge import Checking, Form

Data = dict[str, Any]

_SLICE = 0.25  # seconds of solving between two reports of progress
_LARGEST_EXACT = 10**15  # a round number that JavaScript holds exactly

_batch = Batch("")
_check: "tuple[Check, Checking[Report]]"


def start_reading(text: memoryview) -> Data:
    """Begin on a new text, given as UTF-8, and report as `read_on` does."""
    global _batch
    with text:  # frees it, so that the reader's copy needs no fresh memory
        _batch = Batch(str(text, "utf-8"))
    return _progress_of(_batch, _SLICE / 8)  # soon, so that the page has a case to draw


def read_on() -> Data:
    """Solve for a moment. The report has an `output` once the text is done with."""
    return _progress_of(_batch, _SLICE)


def load_case(index: int) -> Data:
    """One case of the text, solved in full."""
    case = _batch.cases[index]
    puzzle, span = case.load()
    return {**_solved(puzzle), "span": _span(span), "isJumpGame": case.is_jump_game}


def warm_up() -> None:
    """Solve a small batch, for the browser's optimiser to learn from."""
    rows = [" ".join([str(x * x % most) for x in range(200)]) for most in (13, 199)]
    batch = Batch("".join([f"200 {1 + 5 * x} 77\n{rows[x % 2]}\n" for x in range(40)]) + "0\n")
    while "output" not in _progress_of(batch, 0):
        pass
    _solved(batch.cases[0].load()[0])


def watch(puzzle: Data) -> Data:
    from .watch import watch

    return watch(_puzzle(puzzle))


def play(puzzle: Data) -> Data:
    from .play import buttons, hints

    up, down = buttons(_puzzle(puzzle))
    return {"up": _ints(up), "down": _ints(down), "hint": _ints(hints(up, down, puzzle["goal"]))}


def generate(order: Data) -> Data:
    """A new puzzle of a named `level`, or of so many `floors` and `presses`."""
    from .generator import LEVELS, generate

    floors, presses = LEVELS.get(order.get("level", "")) or (order["floors"], order["presses"])
    try:
        return {"puzzle": _puzzle_data(generate(floors, presses))}
    except Refusal as refusal:
        return {"error": _error(refusal)}


def start_check(form: "Form | None", strict: bool, time_limit: float) -> Data:
    """Begin a check. The reply has `inputs` to run, or at last the `report`."""
    from .checker.check import Check

    global _check
    check = Check(form or None, strict, time_limit)
    _check = check, check.steps()
    return _next_runs(next(_check[1]))


def check_on(runs: list[Data]) -> Data:
    from .checker.judge import Run

    try:
        return _next_runs(_check[1].send([Run(**run) for run in runs]))
    except StopIteration as end:
        return {"report": _report(end.value)}


def run_script(source: str, text: str, time_limit: float) -> Data:
    """For the sandbox alone."""
    from .checker.script import run_script

    return run_script(source, text, time_limit)._asdict()


def tests_to_carry(form: "Form") -> list[Data]:
    """Inputs, with their outputs, for a program that runs elsewhere."""
    from .checker.by_hand import cases_to_carry
    from .checker.judge import expected_text, input_text

    cases = cases_to_carry(form)
    tests = [cases] if form == "hdu" else [(case,) for case in cases]
    return [{"input": input_text(x, form), "output": expected_text(x)} for x in tests]


def judge_output(form: "Form", output: str) -> Data:
    from .checker.by_hand import judge_output

    try:
        report, number = judge_output(form, output)
    except Refusal as refusal:
        return {"error": _error(refusal)}
    return {"report": {**_report(report), "number": number}}


def _progress_of(batch: Batch, seconds: float) -> Data:
    if not batch.read_for(seconds):
        return {"count": len(batch.cases), "fraction": batch.fraction()}
    return {
        "count": len(batch.cases),
        "output": "\n".join([case.output() for case in batch.cases]),
        "notes": [note._asdict() for note in batch.reader.notes.values()],
        "error": batch.refusal and _error(batch.refusal),
        "agrees": batch.reader.agrees,
    }


def _next_runs(inputs: list[str]) -> Data:
    check = _check[0]
    return {"inputs": inputs, "stage": check.stage, "done": check.done, "total": check.total}


def _report(report: "Report") -> Data:
    data = report.summary()
    if failure := report.failure:
        data |= {"solved": _solved(failure.test[-1]), "testCases": len(failure.test)}
        data |= {"ending": failure.run.ending, "line": failure.run.line}
    return {**data, "cases": report.cases}


def _solved(puzzle: Puzzle) -> Data:
    came_from, route = explore(puzzle)
    data: Data = {"puzzle": _puzzle_data(puzzle), "presses": presses_of(route)}
    if puzzle.start > len(puzzle.k):  # a start that is no floor; nothing is reached from it
        return {**data, "route": route and [data["puzzle"]["start"]]}
    if route:
        return {**data, "route": _ints(route)}
    return {**data, "reached": _ints(came_from), "cameFrom": _ints(came_from.values())}


def _puzzle(data: Data) -> Puzzle:
    return Puzzle(list(data["k"]), data["start"], data["goal"])


def _puzzle_data(puzzle: Puzzle) -> Data:
    k, start, goal = puzzle
    if max(start, goal) > _LARGEST_EXACT:  # far above any building: only A = B still matters
        start, goal = min(start, _LARGEST_EXACT), min(goal, _LARGEST_EXACT - (start != goal))
    return {"k": _ints(k), "start": start, "goal": goal}


def _ints(numbers: Iterable[int]) -> "array[int]":
    return array("i", numbers)  # crosses to JavaScript as one buffer


def _span(span: tuple[int, int]) -> list[int]:
    """Offsets in the text as JavaScript counts them, in UTF-16 units."""
    text = _batch.reader.text
    return [at if text.isascii() else len(text[:at].encode("utf-16-le")) // 2 for at in span]


def _error(refusal: Refusal) -> Data:
    return {**refusal.message._asdict(), "span": refusal.span and _span(refusal.span)}
