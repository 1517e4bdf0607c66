"""Runs on low buildings that had to be stopped."""

from collections import Counter

from ...judge.endings import RUNAWAY
from ...judge.suite import LOW
from ...judge.verdicts import has_answered
from ...source.names import bytes_of
from ...source.tree import Call, Function, Loop, Node, Variable, called
from ..evidence import Evidence
from ..finding import Finding, finding
from ..survey import circle_in
from .crashes import is_erratic

_WAITS = ("sleep", "Sleep", "usleep", "sleep_for")
_FAR_PAST_THE_TOP = 4 * LOW  # an index that no floor of a low building, or K, could give
_STACK_BYTES = 8 << 20


def floods_errors(evidence: Evidence) -> Finding | None:
    if evidence.run.is_noisy and evidence.run.ending in ("timed-out", "flooded-errors"):
        return finding("floods-errors")
    return None


def _hangs_at_the_end(evidence: Evidence) -> bool:
    return evidence.run.ending == "timed-out" and has_answered(evidence.test, evidence.run)


def keeps_running(evidence: Evidence) -> Finding | None:
    if not _hangs_at_the_end(evidence):
        return None
    waits = [call for call in evidence.source.root.walk(Call) if called(call) in _WAITS]
    if len(waits) == 1 and not evidence.traced.loop_line:
        return finding("keeps-running", "waits", evidence.source.line_of(waits[0]))
    return finding("keeps-running")


def endless_loop(evidence: Evidence) -> Finding | None:
    is_stuck = evidence.has_run_away() and evidence.run.ending != "out-of-stack"
    line = evidence.traced.loop_line
    if not is_stuck or not evidence.is_low() or evidence.traced.ending not in RUNAWAY:
        return None
    if any(evidence.source.line_of(loop) == line for loop in evidence.source.root.walk(Loop)):
        return finding("endless-loop", line=line)
    return None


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
    if calls and evidence.is_low() and not big_local_array(evidence):
        return finding("endless-recursion", line=source.line_of(calls[0]), name=called(calls[0]))
    return None


def _is_recursive(evidence: Evidence, call: Node) -> bool:
    """It is in the function that it calls, and that is where the stack ran out."""
    function, source = call.inside(Function), evidence.source
    if not function or function.word != called(call):
        return False
    return source.line_of(function) <= evidence.traced.line <= source.line_at(function.end)


def _overruns_a_queue(evidence: Evidence) -> bool:
    """A queue in an array does not run for ever: it runs off its end."""
    strays = evidence.traced.trace.strays
    return any(stray.at == stray.size >= _FAR_PAST_THE_TOP for stray in strays)


def _stuck_by_circle(evidence: Evidence) -> Counter[str]:
    """How many runs of the survey got stuck, on each kind of building."""
    runs = evidence.survey.runs
    if not runs or is_erratic(evidence) or _hangs_at_the_end(evidence) or big_local_array(evidence):
        return Counter()
    endings = (*RUNAWAY, "crashed") if _overruns_a_queue(evidence) else RUNAWAY
    return Counter(circle_in(case) for case, run in runs.items() if run.ending in endings)


def never_ends(evidence: Evidence) -> Finding | None:
    """One such run may be a busy machine's fault."""
    is_queue_full = _overruns_a_queue(evidence)
    if _stuck_by_circle(evidence)["none"] > 1 and not is_queue_full:
        return finding("never-ends")
    return None


def _is_stuck_without_zeros(evidence: Evidence) -> bool:
    runs = evidence.survey.runs
    return any(0 not in case.k and run.ending != "finished" for case, run in runs.items())


def no_visited(evidence: Evidence) -> Finding | None:
    stuck = _stuck_by_circle(evidence)
    if stuck["round"] and not stuck["none"] and _is_stuck_without_zeros(evidence):
        return finding("no-visited")
    return None


def stuck_on_zero(evidence: Evidence) -> Finding | None:
    stuck = _stuck_by_circle(evidence)
    if stuck["zero"] and not stuck["none"] and not _is_stuck_without_zeros(evidence):
        return finding("stuck-on-zero")
    return None
