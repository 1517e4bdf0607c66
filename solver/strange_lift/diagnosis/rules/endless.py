"""Runs on low buildings that had to be stopped."""

from ...judge.verdicts import has_answered
from ...source.inputs import readings
from ...source.names import bytes_of
from ...source.tree import Call, Function, Loop, Node, Variable, called
from ..evidence import Evidence
from ..finding import Finding, finding

_WAITS = ("sleep", "Sleep", "usleep", "sleep_for")
_STACK_BYTES = 8 << 20


def floods_errors(evidence: Evidence) -> Finding | None:
    if evidence.run.is_noisy and evidence.run.ending in ("timed-out", "flooded-errors"):
        return finding("floods-errors")
    return None


def keeps_running(evidence: Evidence) -> Finding | None:
    if evidence.run.ending != "timed-out":
        return None
    waits = [call for call in evidence.source.root.walk(Call) if called(call) in _WAITS]
    if len(waits) == 1 and evidence.traced.ending == "timed-out" and not evidence.traced.is_busy():
        return finding("keeps-running", "waits", evidence.source.line_of(waits[0]))
    return finding("keeps-running") if has_answered(evidence.test, evidence.run) else None


def endless_loop(evidence: Evidence) -> Finding | None:
    line = _line_of_stuck_loop(evidence)
    return finding("endless-loop", line=line) if line else None


def _line_of_stuck_loop(evidence: Evidence) -> int:
    is_stuck = evidence.has_run_away() and evidence.run.ending != "out-of-stack"
    line = evidence.traced.loop_line
    if not is_stuck or not evidence.is_low() or not evidence.traced.has_run_away():
        return 0
    loops = evidence.source.root.walk(Loop)
    return line if line in map(evidence.source.line_of, loops) else 0


def big_local_array(evidence: Evidence) -> Finding | None:
    if not evidence.has_run_away() or evidence.traced.ending != "out-of-stack":
        return None
    source = evidence.source
    for variable in source.root.walk(Variable):
        is_on_stack = variable.inside(Function) and "static" not in variable.type
        if is_on_stack and bytes_of(source, variable) >= _STACK_BYTES:
            return finding("big-array", "local", source.line_of(variable), name=variable.word)
    return None


def endless_recursion(evidence: Evidence) -> Finding | None:
    """An optimiser can turn it into a loop, so only the traced copy need run out of stack."""
    if not evidence.has_run_away() or evidence.traced.ending != "out-of-stack":
        return None
    source = evidence.source
    calls = [call for call in source.root.walk(Call) if _is_recursive(evidence, call)]
    if calls and evidence.is_low():
        return finding("endless-recursion", line=source.line_of(calls[0]), name=called(calls[0]))
    return None


def _is_recursive(evidence: Evidence, call: Node) -> bool:
    """It is in the function that it calls, and that is where the stack ran out."""
    function, source = call.inside(Function), evidence.source
    if not function or function.word != called(call):
        return False
    return source.line_of(function) <= evidence.traced.line <= source.line_at(function.end)


def never_ends(evidence: Evidence) -> Finding | None:
    if "none" not in evidence.survey.circles_stuck_in():
        return None
    if evidence.run.ending == "out-of-memory" and not evidence.traced.is_busy():
        return None  # it may only have asked for too much at once
    source, line = evidence.source, _line_of_stuck_loop(evidence)
    reading_loops = (loop for reading in readings(source) for loop in reading.above(Loop))
    if line in map(source.line_of, reading_loops):
        return finding("never-ends", "input", line)
    return finding("never-ends", line=line)
