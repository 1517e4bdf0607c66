"""Mends to what a C or C++ program declares: sizes and types."""

import re

from ..diagnosis.evidence import Evidence
from ..diagnosis.finding import Finding
from ..limits import JUDGE_FLOORS
from ..source import tree
from ..source.names import declared_in, meaning_of, shape, value_of, variable_of
from ..source.shadows import hidden_globals
from ..source.tree import Change, Node, Source, called
from .edit import removal
from .edits.values import ROOMY
from .outline import distinct

# An array with fewer places is for the two buttons, or the like.
_TOO_FEW_FOR_FLOORS = range(10, JUDGE_FLOORS + 1)
_TOO_FEW_FOR_PRESSES = range(JUDGE_FLOORS + 1, 2 * ROOMY + 1)
_ROOM_FOR_PRESSES = 5 * ROOMY
_HEAP = re.compile(r"priority_queue\s*<\s*(pair\s*<[^<>]*>|\w+)(?=\s*>)")


def void_function(evidence: Evidence, found: Finding) -> list[Change]:
    """If nobody uses its value. Otherwise the search looks for the value to return."""
    source, name = evidence.source, found.sentence.values.get("name")
    function = next((one for one in source.root.walk(tree.Function) if one.word == name), None)
    if not function:
        return []
    for call in source.root.walk(tree.Call):
        is_passed_on = isinstance(call.parent, tree.Return) and function.holds(call)
        if called(call) == name and not isinstance(call.parent, tree.Simple) and not is_passed_on:
            return []
    if any(statement.value for statement in function.walk(tree.Return)):
        return [Change(function.end - 1, function.end - 1, "    return 0;\n")]
    head = re.compile(rf"\b{re.escape(function.word)}\b").search(source.text, function.start)
    return [Change(function.start, head.start(), "void ")] if head else []


def bigger_arrays(evidence: Evidence, _: Finding) -> list[Change]:
    """Every array that is too small for the floors, once any has been seen to overflow."""
    source = evidence.source
    strays = [stray for run in evidence.all_traced() for stray in run.trace.strays]
    overflowed = {one.size for one in strays if 0 < one.size <= one.at < one.size + JUDGE_FLOORS}
    lacks_floors = any(size in _TOO_FEW_FOR_FLOORS for size in overflowed)
    heights = [len(case.k) for case in evidence.single_failures()]
    is_only_tall = min(heights, default=JUDGE_FLOORS) >= _TOO_FEW_FOR_FLOORS.start
    is_filled_up = all(stray.at == stray.size for stray in strays[:1])
    lacks_presses = is_only_tall and is_filled_up and not evidence.heights.copes_without_crossings
    changes = set()
    for length in (size.length for size in source.root.walk(tree.Size) if size.length):
        value, place = value_of(source, length), _definition(source, length)
        if value is None and overflowed and isinstance(length, tree.Name) and variable_of(length):
            changes.add(Change(length.end, length.end, " + 1"))
        elif lacks_floors and value in _TOO_FEW_FOR_FLOORS:
            changes.add(Change(place.start, place.end, str(ROOMY)))
        elif lacks_presses and value in overflowed and value in _TOO_FEW_FOR_PRESSES:
            changes.add(Change(place.start, place.end, str(_ROOM_FOR_PRESSES)))
    return sorted(changes)


def _definition(source: Source, length: Node) -> Node:
    """Of the constant that a length is made of, if it has one."""
    meanings = (meaning_of(source, name) for name in length.walk(tree.Name))
    return next(filter(None, meanings), length)


def wider_counts(source: Source) -> list[Change]:
    """For a table of counts that is declared to hold only true and false, or a byte."""
    for assign in source.root.walk(tree.Assign):
        target, value = assign.target, assign.value
        if (
            not isinstance(target, tree.Index)
            or not isinstance(value, tree.Binary)
            or value.word != "+"
        ):
            continue
        table = variable_of(target.table)
        if table and (shape(source, target) == ["bool"] or table.type == "char"):
            word = re.compile(r"\b(bool|char)\b").search(source.text, table.parent.start)
            return [Change(*word.span(), "int")] if word else []
    return []


def without_locals(evidence: Evidence, _: Finding) -> list[Change]:
    """The whole of a declaration, if every name in it is a global's too."""
    source = evidence.source
    names = {variable.word for variable in declared_in(source.root)}
    changes = []
    for declaration in distinct(local.parent for local, _ in hidden_globals(source)):
        variables = [one for one in declaration.children if isinstance(one, tree.Variable)]
        if all(variable.word in names and variable.is_bare() for variable in variables):
            changes.append(removal(source, declaration))
    return changes


def queue_for_stack(evidence: Evidence, _: Finding) -> list[Change]:
    source = evidence.source
    if not any(shape(source, one)[:1] == ["stack"] for one in source.root.walk(tree.Variable)):
        return []
    changes = []
    for match in re.finditer(r"\bstack(?=\s*[<>])|(?<=\.)top(?=\s*\()", source.text):
        changes.append(Change(*match.span(), "queue" if match[0] == "stack" else "front"))
    return changes


def least_first(source: Source) -> list[Change]:
    """A plain priority_queue gives its greatest item first."""
    changes = []
    for heap in _HEAP.finditer(source.text):
        item = heap[1]
        changes.append(Change(heap.end(), heap.end(), f", vector<{item}>, greater<{item}>"))
    return changes
