"""Faults of memory and arithmetic, and Python's exceptions, each at its line."""

import re

from ...judge.endings import Fault, Stray
from ...judge.verdicts import has_answered
from ...source.k_table import SCANNERS
from ...source.names import is_whole_number, value_of
from ...source.reach import reachable
from ...source.shadows import hidden_globals
from ...source.tree import AnyNode, Assign, Binary, Function, Node, arguments_of, called
from ..evidence import Evidence
from ..finding import Finding, finding
from . import habits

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
_LONGEST_QUOTE = 30  # characters of source


def is_erratic(evidence: Evidence) -> bool:
    """A fault is known after which anything may happen, so its behaviour points to no cause."""
    causes = (scanf_address, no_return, unset_variable, habits.mixed_streams, habits.windows_only)
    if evidence.run.fault == "missing-module" or shadowed(evidence):
        return True
    return any(cause(evidence) for cause in causes)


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
    if not variable or scanf_address(evidence) or habits.mixed_streams(evidence):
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
        if run.trace.empty_line and not is_erratic(evidence):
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
    if not evidence.has_crashed() or not strays or is_other_crash or _is_spoilt(evidence):
        return None
    at_the_crash = [stray for stray in strays if stray.line == evidence.traced.line]
    return _outside((at_the_crash or strays)[0])


def out_of_bounds(evidence: Evidence) -> Finding | None:
    stray = evidence.first_stray()
    return _outside(stray) if stray and not _is_spoilt(evidence) else None


def _is_spoilt(evidence: Evidence) -> bool:
    """What it does with its indexes follows from an earlier fault."""
    return is_erratic(evidence) or bool(evidence.traced.trace.empty_line)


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
    if evidence.run.fault != "null-pointer" or _is_explained(evidence):
        return None
    if line := _crash_line(evidence, "null-pointer"):
        return finding("null-pointer", line=line)
    return finding("null-pointer", "somewhere")


def _is_explained(evidence: Evidence) -> bool:
    return bool(_is_spoilt(evidence) or crash_outside_array(evidence))


def exception(evidence: Evidence) -> Finding | None:
    run = evidence.run
    if run.fault == "missing-module":
        name = "".join(re.findall(r"'(\w+)", run.complaint)[:1])
        return finding("missing-module", line=run.line, name=name)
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
    others = (empty_container, divides_by_zero, null_pointer, exception, exit_status)
    if not evidence.has_crashed() or _is_explained(evidence) or not evidence.source.text:
        return None
    if any(rule(evidence) for rule in others):
        return None
    if line := _crash_line(evidence, "bad-memory", "null-pointer"):
        return finding("crash", "memory", line)
    if line := _crash_line(evidence, "other"):
        return finding("crash", line=line)
    if evidence.run.fault == "bad-memory":
        return finding("crash", "memory-somewhere")
    return None
