"""Faults of memory and arithmetic, and Python's exceptions, each at its line."""

import re

from ...judge.endings import Fault, Stray
from ...judge.verdicts import has_answered
from ...source.inputs import SCANNERS
from ...source.names import is_whole_number, value_of
from ...source.reach import reachable
from ...source.shadows import hidden_globals
from ...source.tree import AnyNode, Assign, Binary, Call, Function, Node, arguments_of, called
from ..evidence import Evidence
from ..finding import Finding, finding

_EXCEPTIONS: tuple[Fault, ...] = (
    "bad-index",
    "bad-key",
    "reads-past-end",
    "unset-name",
    "misreads",
    "unpacks",
    "wrong-type",
)
_DIVISIONS = ("/", "%", "//", "/=", "%=", "//=")
_PYTHON_2_ERROR = (
    r"NameError: name '(raw_input|xrange)'|"
    r"AttributeError: module 'sys' has no attribute '(maxint)'|"
    r"ModuleNotFoundError: No module named '(Queue)'"
)
_OWN_RAW_INPUT = r"raw_input\s*=|(def|as) raw_input"
_LONGEST_QUOTE = 30  # characters of source


def _crash_line(evidence: Evidence, *faults: Fault) -> int:
    """Only if the plain program crashed, and the traced copy did so in one of these ways."""
    if evidence.has_crashed() and evidence.traced.fault in faults:
        return evidence.traced.line
    return 0


def _nodes_on(evidence: Evidence, line: int, *kinds: type[AnyNode]) -> list[AnyNode]:
    source = evidence.source
    return [node for node in source.root.walk(*kinds) if source.line_of(node) == line]


def scanf_address(evidence: Evidence) -> Finding | None:
    source = evidence.source
    if not evidence.test:
        return None
    for call in reachable(source):
        if called(call) in SCANNERS:
            for argument in arguments_of(call):
                if is_whole_number(source, argument):
                    name = source.text_of(argument)
                    return finding("scanf-address", line=source.line_of(argument), name=name)
    return None


def no_return(evidence: Evidence) -> Finding | None:
    """If the traced copy saw it happen; or, where there is no such copy, if it can."""
    source = evidence.source
    for run in evidence.all_traced():
        if line := run.trace.falling_line:
            functions = source.root.walk(Function)
            names = [one.word for one in functions if source.line_at(one.end - 1) == line]
            if len(names) == 1 and names[0]:
                return finding("no-return", line=line, name=names[0])
            return finding("no-return", "unnamed", line)
    for remark in evidence.remarks:
        is_untraced = evidence.built.is_runnable and not source.is_parsed()
        if remark.kind == "no-return" and is_untraced and source.language == "cpp":
            return finding("no-return", "may", remark.line)
    return None


def unset_variable(evidence: Evidence) -> Finding | None:
    variable = evidence.unset_variable
    if not variable:
        return None
    return finding("unset-variable", line=evidence.source.line_of(variable), name=variable.word)


def shadowed(evidence: Evidence) -> Finding | None:
    if not evidence.test:
        return None
    source = evidence.source
    for local, use in hidden_globals(source)[:1]:
        return finding(
            "shadowed", line=source.line_of(local), name=local.word, use=source.line_of(use)
        )
    return None


def empty_container(evidence: Evidence) -> Finding | None:
    if evidence.run.fault == "takes-from-empty" and evidence.run.line:
        return finding("empty-container", line=evidence.run.line)
    for run in evidence.all_traced():
        if run.trace.empty_line:
            return finding("empty-container", line=run.trace.empty_line)
    return None


def _outside(stray: Stray) -> Finding:
    variant = ""
    if stray.size < 0:
        variant = "unsized"
    elif stray.size == 0:
        variant = "empty"
    elif stray.at < 0:
        variant = "below"
    return finding("out-of-bounds", variant, stray.line, index=stray.at, size=max(stray.size, 0))


def crash_outside_array(evidence: Evidence) -> Finding | None:
    """A harmless look outside an array does not explain a division by zero."""
    strays = evidence.traced.trace.strays or evidence.run.trace.strays
    is_other_crash = evidence.run.fault in ("exit-status", "divides-by-zero")
    if not evidence.has_crashed() or not strays or is_other_crash:
        return None
    at_the_crash = [stray for stray in strays if stray.line == evidence.traced.line]
    return _outside((at_the_crash or strays)[0])


def out_of_bounds(evidence: Evidence) -> Finding | None:
    """In the failing run; or in any, of a program that passes by luck."""
    stray = evidence.failing_stray() if evidence.test else evidence.first_stray()
    return _outside(stray) if stray else None


def harmless_stray(evidence: Evidence) -> Finding | None:
    """In any other run, it is no cause of the failure."""
    stray = evidence.first_stray()
    return _outside(stray) if stray else None


def divides_by_zero(evidence: Evidence) -> Finding | None:
    line = _crash_line(evidence, "divides-by-zero")
    if line:
        divisors = _divisors_on(evidence, line)
        if len(divisors) == 1 and len(divisors[0]) <= _LONGEST_QUOTE:
            return finding("divides-by-zero", "named", line, divisor=divisors[0])
        return finding("divides-by-zero", line=line)
    if evidence.run.fault == "divides-by-zero":
        return finding("divides-by-zero", "somewhere")
    return None


def _divisors_on(evidence: Evidence, line: int) -> list[str]:
    """Those that could be 0."""
    source = evidence.source
    divisors = set()
    for node in _nodes_on(evidence, line, Node):
        match node:
            case Binary(right=divisor) | Assign(value=divisor) if node.word in _DIVISIONS:
                if not value_of(source, divisor):
                    divisors.add(source.text_of(divisor))
    return list(divisors)


def null_pointer(evidence: Evidence) -> Finding | None:
    if evidence.run.fault != "null-pointer":
        return None
    if line := _crash_line(evidence, "null-pointer"):
        return finding("null-pointer", line=line)
    return finding("null-pointer", "somewhere")


def python_2(evidence: Evidence) -> Finding | None:
    """A bare `except` hides the error, and the program then prints nothing."""
    run, source = evidence.run, evidence.source
    if error := re.match(_PYTHON_2_ERROR, run.complaint):
        return finding("python-2", line=run.line, name=error[error.lastindex or 0])
    if source.language != "python" or not evidence.test or not evidence.is_silent():
        return None
    for call in source.root.walk(Call):
        if called(call) == "raw_input" and not re.search(_OWN_RAW_INPUT, source.text):
            return finding("python-2", line=source.line_of(call), name="raw_input")
    return None


def missing_module(evidence: Evidence) -> Finding | None:
    run = evidence.run
    if run.fault != "missing-module":
        return None
    if name := re.search(r"(?:'|import of )(\w+)", run.complaint):
        return finding("missing-module", line=run.line, name=name[1])
    return finding("missing-module", "own", run.line)


def exception(evidence: Evidence) -> Finding | None:
    run = evidence.run
    if run.fault == "unpacks-one":
        variant = "closing-zero" if has_answered(evidence.test, run) else ""
        return finding("unpacks", variant, run.line)
    if run.fault in _EXCEPTIONS and run.line:
        return finding(run.fault, line=run.line)
    return None


def exit_status(evidence: Evidence) -> Finding | None:
    run = evidence.run
    if run.fault == "exit-status" and has_answered(evidence.test, run):
        return finding("exit-status", line=_line_of_exit(evidence), status=run.status)
    return None


def _line_of_exit(evidence: Evidence) -> int:
    return evidence.traced.line if evidence.traced.status == evidence.run.status else 0


def crash(evidence: Evidence) -> Finding | None:
    """Any other: at least say where, and in plain words."""
    if not evidence.has_crashed() or not evidence.source.text:
        return None
    if line := _crash_line(evidence, "bad-memory", "null-pointer"):
        return finding("crash", "memory", line)
    if line := _crash_line(evidence, "other"):
        return finding("crash", line=line)
    if evidence.run.fault == "bad-memory":
        return finding("crash", "memory-somewhere")
    return None
