"""A search that tries every route need not go on from a floor that it has reached as soon."""

from collections.abc import Iterator
from itertools import product

from ...source import tree
from ...source.tree import Node, called, subject_of
from .. import phrases
from ..edit import POSSIBLE, RARE, Edit, Piece, reason
from ..outline import Outline, distinct
from .marks import marks_in
from .values import ROOMY

_LATENESS_COST = 0.1  # for each statement before it


def best_counts(outline: Outline) -> Iterator[Edit]:
    why = reason("remember")
    for function in outline.recursive_functions:
        floors = _floors(function)
        counts = [count for count in _counts(outline, function) if count not in floors]
        places = enumerate(_statements_to_first_call(function))
        for floor, presses, (lateness, statement) in product(floors, counts, places):
            remember = _in_python if outline.is_python else _in_c
            pieces = remember(outline, function, statement, floor, presses)
            extra = lateness * _LATENESS_COST
            yield Edit(why, POSSIBLE + extra, pieces)
            for table in outline.marks_at(statement):  # the old marks may be in the way
                marks = marks_in(outline, function, table)
                if marks and all(isinstance(mark.parent, tree.Block) for mark in marks):
                    removals = (Piece(mark, "") for mark in marks)
                    yield Edit(why, RARE + extra, (*pieces, *removals))


def _floors(function: tree.Function) -> list[str]:
    """The parameters that a table is looked up by, as in `k[x]` or `k[x - 1]`."""
    places = [index.place for index in function.walk(tree.Index)]
    places += [one.left for one in places if isinstance(one, tree.Binary) and one.word == "-"]
    words = {place.word for place in places}
    return [one.word for one in function.parameters if one.word in words]


def _counts(outline: Outline, function: tree.Function) -> list[str]:
    """What may hold the presses so far: a parameter, a counter, or the length of the route."""
    counts = [one.word for one in function.parameters]
    for node in function.walk(tree.Unary, tree.Assign, tree.Call):
        if node.word in ("++", "+=") and not isinstance(node.parent, tree.For):
            counts.append(subject_of(node).word)
        if called(node) in ("len", "size"):
            counts.append(outline.text(node))
    return distinct(filter(None, counts))


def _statements_to_first_call(function: tree.Function) -> list[Node]:
    statements = function.body.statements
    for at, statement in enumerate(statements):
        if function.word in map(called, statement.walk(tree.Call)):
            return statements[: at + 1]
    return []


def _in_python(
    outline: Outline, function: tree.Function, at: Node, floor: str, presses: str
) -> tuple[Piece, ...]:
    best = phrases.new_name(outline, "best", "fewest")
    lines = []
    if outline.has_many_cases and not function.inside(tree.Function):
        lines.append(f"if {presses} == {_first_count(outline, function, presses)}: {best}.clear()")
    test = f"{floor} in {best} and {best}[{floor}] <= {presses}"
    lines.append(phrases.if_line(outline, test, phrases.giving_up(outline, function)))
    lines.append(f"{best}[{floor}] = {presses}")
    return Piece(function, f"{best} = {{}}", "ahead"), Piece(at, "\n".join(lines), "before")


def _in_c(
    outline: Outline, function: tree.Function, at: Node, floor: str, presses: str
) -> tuple[Piece, ...]:
    """A floor's place holds one more than its count, so that 0 can mean never reached."""
    best = phrases.new_name(outline, "best", "fewest")
    lines = [f"static int {best}[{ROOMY}];"]
    if outline.has_many_cases:
        first = _first_count(outline, function, presses)
        lines.append(f"if ({presses} == {first}) for (int i = 0; i < {ROOMY}; i++) {best}[i] = 0;")
    test = f"{best}[{floor}] && {best}[{floor}] <= {presses} + 1"
    lines.append(phrases.if_line(outline, test, phrases.giving_up(outline, function)))
    lines.append(f"{best}[{floor}] = {presses} + 1;")
    return (Piece(at, "\n".join(lines), "before"),)


def _first_count(outline: Outline, function: tree.Function, presses: str) -> str:
    """With which the search is started."""
    parameters = [one.word for one in function.parameters]
    for call in outline.nodes(tree.Call):
        if called(call) == function.word and not function.holds(call):
            arguments = dict(zip(parameters, call.arguments, strict=False))
            if presses in arguments:
                return outline.text(arguments[presses])
    return "0"
