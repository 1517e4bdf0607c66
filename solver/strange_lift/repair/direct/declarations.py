"""What a C or C++ program declares: sizes, types, and where its variables live."""

import re

from ...diagnosis.evidence import Evidence
from ...diagnosis.finding import Finding
from ...judge.suite import LOW
from ...limits import JUDGE_FLOORS
from ...source import tree
from ...source.inputs import readings
from ...source.names import declared_in, meaning_of, shape, value_of, variable_of
from ...source.shadows import hidden_globals
from ...source.tree import Change, Node, Source, called, owner_of
from ..edit import reason
from ..layout import removal
from ..outline import PUSHES, ROOMY
from .rule import Changes, direct, substitutions

_TOO_FEW_FOR_FLOORS = range(10, JUDGE_FLOORS + 1)  # fewer still are for the buttons, or the like
_TOO_FEW_FOR_PRESSES = range(JUDGE_FLOORS + 1, 2 * ROOMY + 1)
_ROOM_FOR_PRESSES = 5 * ROOMY


def _overrun_sizes(evidence: Evidence) -> set[int]:
    """Of the tables whose end an index passed, by less than a press."""
    strays = [stray for run in evidence.all_traced() for stray in run.trace.strays]
    return {one.size for one in strays if 0 < one.size <= one.at < one.size + JUDGE_FLOORS}


def _lengths(source: Source) -> list[Node]:
    return [size.length for size in source.root.walk(tree.Size) if size.length]


def _resized(source: Source, length: Node, places: int) -> Change:
    """The constant that a length is made of is changed, if it has one."""
    meanings = (meaning_of(source, name) for name in length.walk(tree.Name))
    definition = next(filter(None, meanings), length)
    return Change(definition.start, definition.end, str(places))


@direct(reason("size"), "too-tall", "out-of-bounds")
def room_for_floors(evidence: Evidence, _: list[Finding]) -> Changes:
    """Once one array has proved too small for the floors, so are all that are as small."""
    source = evidence.source
    if any(size in _TOO_FEW_FOR_FLOORS for size in _overrun_sizes(evidence)):
        for length in _lengths(source):
            if value_of(source, length) in _TOO_FEW_FOR_FLOORS:
                yield _resized(source, length, ROOMY)


@direct(reason("size"), "too-tall", "out-of-bounds")
def room_for_presses(evidence: Evidence, seen: list[Finding]) -> Changes:
    """A list of presses has two for each floor. A queue that repeats work needs marks, not room."""
    fails_low = any(len(case.k) <= LOW for case in evidence.single_failures())
    lacks_marks = any(finding.variant == "queue" for finding in seen)
    if fails_low or lacks_marks or evidence.heights.copes_without_crossings:
        return
    too_few = _overrun_sizes(evidence).intersection(_TOO_FEW_FOR_PRESSES)
    stray = evidence.first_stray()
    for length in _lengths(evidence.source):
        if stray and stray.at == stray.size and value_of(evidence.source, length) in too_few:
            yield _resized(evidence.source, length, _ROOM_FOR_PRESSES)


@direct(reason("size"), "out-of-bounds", "unset-variable")
def room_for_the_top(evidence: Evidence, _: list[Finding]) -> Changes:
    """`int k[n]` has no place for floor N. Before N is read, it has no size at all."""
    source = evidence.source
    first_reading = min((reading.start for reading in readings(source)), default=0)
    for length in _lengths(source):
        variable = variable_of(length)
        if not variable or value_of(source, length) is not None:
            continue
        if variable.is_bare() and length.end < first_reading:
            yield Change(length.start, length.end, str(ROOMY))
        elif _overrun_sizes(evidence):
            yield Change(length.end, length.end, " + 1")


@direct(reason("size"), "out-of-bounds", "null-pointer")
def unsized_vector(evidence: Evidence, _: list[Finding]) -> Changes:
    """It is only ever indexed, so it stays empty."""
    source = evidence.source
    names = list(source.root.walk(tree.Name))
    for declaration in source.root.walk(tree.Declare):
        if isinstance(declaration.inside(tree.Record, tree.Function), tree.Record):
            continue  # a field is given its size elsewhere
        for variable in declaration.variables:
            if shape(source, variable)[:1] != ["vector"] or not variable.is_bare():
                continue
            uses = [name.parent for name in names if name.word == variable.word]
            if uses and all(isinstance(use, tree.Index) for use in uses):
                yield Change(variable.end, variable.end, f"({ROOMY})")


@direct(reason("wider-type"))
def narrow_counts(evidence: Evidence, _: list[Finding]) -> Changes:
    """A table of counts that is declared to hold only true and false, or a byte."""
    source = evidence.source
    for store in source.root.walk(tree.Assign):
        if not isinstance(store.target, tree.Index) or store.value.word != "+":
            continue
        table = variable_of(store.target.table)
        if table and table.type in ("bool", "char"):
            start = source.text.index(table.type, table.parent.start)
            yield Change(start, start + len(table.type), "int")


@direct(reason("one-variable"), "shadowed")
def hiding_locals(evidence: Evidence, _: list[Finding]) -> Changes:
    """The locals go from their declaration, and with them the whole of it if it has no others."""
    source = evidence.source
    global_names = {variable.word for variable in declared_in(source.root)}
    hiding = {local for local, _ in hidden_globals(source)}
    for declaration in source.root.walk(tree.Declare):
        variables = declaration.variables
        if hiding.isdisjoint(variables):
            continue
        kept = [one for one in variables if one.word not in global_names or not one.is_bare()]
        if not kept:
            yield removal(source, declaration)
        elif kept != variables:
            text = ", ".join(map(source.text_of, kept))
            yield Change(variables[0].start, variables[-1].end, text)


@direct(reason("returns"), "no-return")
def unused_result(evidence: Evidence, seen: list[Finding]) -> Changes:
    """If somebody uses the function's value, a trial has to find the value that it lacks."""
    source = evidence.source
    names = [finding.sentence.values.get("name") for finding in seen]
    for function in source.root.walk(tree.Function):
        calls = [call for call in source.root.walk(tree.Call) if called(call) == function.word]
        uses = [call.parent for call in calls if not function.holds(call)]
        if function.word not in names or not all(isinstance(use, tree.Simple) for use in uses):
            continue
        if any(statement.value for statement in function.walk(tree.Return)):
            yield Change(function.end - 1, function.end - 1, "    return 0;\n")
        elif name := re.compile(rf"\b{function.word}\b").search(source.text, function.start):
            yield Change(function.start, name.start(), "void ")


@direct(reason("queue-end"), "depth-first", "long-way")
def stack_for_queue(evidence: Evidence, seen: list[Finding]) -> Changes:
    source = evidence.source
    if seen and any(shape(source, one)[:1] == ["stack"] for one in source.root.walk(tree.Variable)):
        yield from substitutions(source, r"\bstack(?=\s*[<>])", "queue")
        yield from substitutions(source, r"(?<=\.)top(?=\s*\()", "front")


@direct(reason("nearest-first"), "depth-first", "long-way")
def greatest_first(evidence: Evidence, _: list[Finding]) -> Changes:
    """A plain priority_queue gives its greatest pair first, unless the counts are negated."""
    source = evidence.source
    pushes = [call for call in source.root.walk(tree.Call) if called(call) in PUSHES]
    signs = (sign.word for push in pushes if owner_of(push) for sign in push.walk(tree.Unary))
    if evidence.test and "-" not in signs:
        heap = r"priority_queue *< *(pair *<[^<>]*>)(?= *>)"
        yield from substitutions(source, heap, r"\g<0>, vector<\1 >, greater<\1 > ")
