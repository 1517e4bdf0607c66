"""From one case to the next: what is set afresh, and stopping at the closing 0."""

from collections.abc import Iterator
from typing import NamedTuple

from ...limits import JUDGE_FLOORS
from ...source import tree
from ...source.inputs import readings
from ...source.library import is_taken
from ...source.names import shape
from ...source.tokens import includes
from ...source.tree import Node, called
from .. import phrases
from ..edit import Edit, Piece, adding, reason, replacing
from ..outline import Outline, distinct, statement_of
from ..phrases import BYTES_OF_INFINITY, INFINITY
from ..rule import LIKELY, POSSIBLE, USUAL, Edits, rule


class Reset(NamedTuple):
    name: str
    text: str
    cost: float = LIKELY


@rule("leftover", "never-moves", "unset-variable")
def lost_reset(outline: Outline) -> Edits:
    """Before the Ks are read. With one case, a table may have had to be filled."""
    statements = outline.reading_statements
    loops = [statement for statement in statements if isinstance(statement, tree.Loop)]
    kind = "reset" if outline.has_many_cases else "fill"
    suggest = _python_resets if outline.is_python else _c_resets
    for statement in (loops or statements)[-1:]:
        for reset in suggest(outline, statement):
            why = reason(kind, name=reset.name)
            yield adding(reset.text, "before", statement, why, reset.cost)


def _python_resets(outline: Outline, at: Node) -> Iterator[Reset]:
    """What is set once, outside the loop over cases."""
    if not at.inside(tree.Loop):
        return
    for statement in outline.source.root.statements:
        work = statement.expression if isinstance(statement, tree.Simple) else None
        if not isinstance(work, tree.Assign) or not isinstance(work.target, tree.Name):
            continue
        name, value = outline.text(work.target), outline.text(work.value)
        yield Reset(name, outline.text(statement))
        if at.inside(tree.Function):
            in_place = f"{name}[:] = {value}" if value.startswith("[") else f"{name}.clear()"
            yield Reset(name, in_place, POSSIBLE)


def _c_resets(outline: Outline, at: Node) -> Iterator[Reset]:
    for variable in outline.variables_at(at):
        if "const" in variable.type or variable.word in outline.trip:
            continue
        match shape(outline.source, variable):
            case ["[]", "int" | "bool" as kind]:
                yield from _fillings(outline, variable.word, kind, depth=1)
            case ["[]", "[]", "int" | "bool" as kind]:
                yield from _fillings(outline, variable.word, kind, depth=2)
            case _ if outline.has_many_cases:
                yield from _emptyings(outline, variable, outline.top_at(at))


def _fillings(outline: Outline, table: str, kind: str, depth: int) -> Iterator[Reset]:
    """With memset, if the program has its header."""
    has_memset = is_taken(outline.source, "memset") or "string.h" in includes(outline.source)
    bytes_by_value = {"0": "0"}
    if kind == "int":
        bytes_by_value |= {"-1": "-1", BYTES_OF_INFINITY: "0x3f"}
        for value in _big_values(outline):
            yield Reset(table, _filling_loop(table, value, depth), POSSIBLE)
    for value, byte in bytes_by_value.items():
        if has_memset:
            yield Reset(table, f"memset({table}, {byte}, sizeof({table}));")
        else:
            yield Reset(table, _filling_loop(table, value, depth))


def _big_values(outline: Outline) -> list[str]:
    """What the program compares its counts with, to see if a floor was reached."""
    operands = (one for node in outline.nodes(tree.Compare) for one in node.operands)
    values = distinct(outline.text(one) for one in operands if outline.is_constant(one))
    return [value for value in values if value not in ("0", "1", "-1", "2")][:2]


def _filling_loop(table: str, value: str, depth: int) -> str:
    heads = ""
    for counter in "ij"[:depth]:
        heads += f"for (int {counter} = 0; {counter} <= {JUDGE_FLOORS}; {counter}++) "
        table += f"[{counter}]"
    return f"{heads}{table} = {value};"


def _emptyings(outline: Outline, variable: tree.Variable, top: str) -> Iterator[Reset]:
    name = variable.word
    match shape(outline.source, variable):
        case ["int" | "bool"] if variable in outline.changing_variables:
            first = variable.first_value()
            yield Reset(name, f"{name} = {outline.text(first) if first else 0};")
            for value in () if first else ("-1", "1", INFINITY):
                yield Reset(name, f"{name} = {value};", POSSIBLE)
        case ["queue" | "priority_queue" | "stack", *_]:
            yield Reset(name, f"while (!{name}.empty()) {name}.pop();")
        case ["vector" | "deque" | "set" | "map" | "unordered_map", *_]:
            yield Reset(name, f"{name}.clear();")
        case ["[]", "vector", *_] if top:
            yield Reset(name, f"for (int i = 0; i <= {top}; i++) {name}[i].clear();")


def _first_reading(outline: Outline) -> Node | None:
    """The statement that starts to read one of HDU's cases."""
    found = readings(outline.source)
    return statement_of(found[0]) if found and outline.has_many_cases else None


@rule("no-closing-zero", "reads-past-end", "keeps-running", "unpacks")
def closing_zero(outline: Outline) -> Edits:
    """The loop over cases has to stop at N = 0."""
    statement, why = _first_reading(outline), reason("closing-zero")
    if not statement or not outline.trip:
        return
    top = outline.trip[0]
    if isinstance(statement, tree.While):
        test = statement.test
        yield replacing(test, phrases.both(outline, outline.operand(test), top), why, LIKELY)
    elif statement.inside(tree.Loop):
        targets = [assign.target for assign in statement.walk(tree.Assign)]
        name = targets[0].word if targets and isinstance(targets[0], tree.Name) else top
        tests = [f"{name} == 0"]
        if outline.is_python:
            tests += [f"{name}[0] == 0", f'{name}[0] == "0"']
        for text in tests:
            stop = phrases.if_line(outline, text, outline.line("break"))
            yield adding(stop, "after", statement, why, USUAL)


@rule("unpacks")
def unpacked_closing_zero(outline: Outline) -> Edits:
    """Python cannot unpack a lone 0 into N, A and B."""
    statement = _first_reading(outline)
    if not statement or not outline.is_python or not statement.inside(tree.Loop):
        return
    words = phrases.new_name(outline, "words", "head")
    for call in statement.walk(tree.Call):
        if called(call) == "split":
            stop = phrases.if_line(outline, f'{words} == ["0"]', "break")
            head = Piece(statement, f"{words} = {outline.text(call)}\n{stop}", "before")
            yield Edit(reason("closing-zero"), LIKELY, (head, Piece(call, words)))
