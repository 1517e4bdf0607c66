"""Constants, first values, and counts that are off by one."""

from collections.abc import Iterator

from ...limits import JUDGE_FLOORS
from ...source import tree
from ...source.names import declared_in, meaning_of, number_of, shape, value_of
from ...source.tree import Node, called, is_target, subject_of
from ...source.unset import unset_variables
from ..edit import FAR_FETCHED, LIKELY, POSSIBLE, RARE, Edit, Piece, instead, reason, replacing
from ..outline import Outline
from .signs import signs_in, with_sign

ROOMY = JUDGE_FLOORS + 5  # places in a table of floors
INFINITY = "1000000"
BYTES_OF_INFINITY = "0x3f3f3f3f"
_SMALL = range(-1, 4)
_TRUTHS = {"true": "false", "false": "true", "True": "False", "False": "True"}


def _others_for(value: int) -> list[tuple[str, float]]:
    """Other values, each with its cost."""
    if value in _SMALL:
        near = [(str(other), LIKELY) for other in (value - 1, value + 1) if other >= -1]
        return [*near, (str(-value or 1), POSSIBLE), (INFINITY, POSSIBLE)]
    if value <= JUDGE_FLOORS + 1:
        return [(str(ROOMY), LIKELY), (INFINITY, POSSIBLE)]
    return [(INFINITY, POSSIBLE), (BYTES_OF_INFINITY, POSSIBLE), ("-1", POSSIBLE)]


def _literals(outline: Outline) -> Iterator[tuple[Node, int]]:
    """With its minus sign, if it has one. Other rules see to constants and to memset."""
    node: Node
    for node in outline.nodes(tree.Number):
        value = number_of(node.word)
        variable = node.inside(tree.Variable)
        if value is None or (variable and "const" in variable.type):
            continue
        if isinstance(node.parent, tree.Unary) and node.parent.word == "-":
            node, value = node.parent, -value
        if called(node.parent) not in ("memset", "tie", "sync_with_stdio"):
            yield node, value


def numbers(outline: Outline) -> Iterator[Edit]:
    source = outline.source
    for node, value in _literals(outline):
        use = node.parent
        if not isinstance(use, tree.Binary) or use.word not in ("+", "-"):
            for new, cost in _others_for(value):
                if new == "0" and _is_mark_in_search(node):
                    cost = FAR_FETCHED  # it would be the same as no mark at all
                yield instead(source, node, new, cost, f"{value} {new}")
        elif value in (1, 2):
            yield instead(source, node, str(3 - value), POSSIBLE, f"added {value}")
        if (
            isinstance(use, tree.Binary)
            and use.word in ("+", "-")
            and value == 1
            and node is use.right
        ):
            yield _off_by_one(outline, use, outline.text(use.left), LIKELY, f"less {use.word}")
    for name in outline.nodes(tree.Name):
        if opposite := _TRUTHS.get(name.word):
            yield instead(source, name, opposite, LIKELY, name.word)


def _is_mark_in_search(value: Node) -> bool:
    store = value.parent
    return (
        isinstance(store, tree.Assign)
        and isinstance(store.target, tree.Index)
        and bool(store.inside(tree.If))
    )


def _off_by_one(outline: Outline, node: Node, new: str, cost: float, twin: str) -> Edit:
    return replacing(node, new, reason("off-by-one", old=outline.text(node)), cost, twin)


def _is_a_count_in_use(outline: Outline, node: Node) -> bool:
    use = node.parent
    if node is subject_of(use) or (isinstance(use, tree.Each) and node is use.target):
        return False
    if isinstance(use, tree.Unary | tree.Logic | tree.If | tree.Simple | tree.Group):
        return False
    if use.word in (">>", "+", "-", ",") or (isinstance(use, tree.Items) and is_target(use)):
        return False
    if isinstance(node, tree.Call):
        return called(node) == "len" or outline.returns_a_count(node)
    return outline.is_number(node)


def off_by_ones(outline: Outline) -> Iterator[Edit]:
    for node in outline.nodes(tree.Name, tree.Index, tree.Member, tree.Call):
        if not _is_a_count_in_use(outline, node):
            continue
        old, use = outline.text(node), node.parent
        role = (
            subject_of(use).word if isinstance(use, tree.Index | tree.Call) else type(use).__name__
        )
        cost = RARE if isinstance(use, tree.Compare) else POSSIBLE
        for sign in "+-":
            new = f"({old} {sign} 1)" if use.word == "*" else f"{old} {sign} 1"
            yield _off_by_one(outline, node, new, cost, f"{role} {old} {sign}")
            if isinstance(use, tree.Index):
                yield _off_by_one(outline, node, new, cost, f"{role} {sign}")


def one_press(outline: Outline) -> Iterator[Edit]:
    """A press costs 1, however far it goes."""
    for node in outline.nodes(tree.Name, tree.Index):
        use = node.parent
        is_stored = (
            isinstance(use, tree.Assign)
            and isinstance(use.target, tree.Index)
            and node is use.value
        )
        is_added = isinstance(use, tree.Binary) and use.word == "+" and node is use.right
        if (is_stored or is_added) and outline.is_number(node):
            yield instead(outline.source, node, "1", RARE, f"1 for {outline.text(node)}")


def loops_from_one(outline: Outline) -> Iterator[Edit]:
    """From 1 to N, in place of from 0 to N - 1."""
    why = reason("from-one")
    for loop in outline.nodes(tree.For):
        first, test = loop.first, loop.test
        zeros = [number for number in first.walk(tree.Number) if number.word == "0"]
        if zeros and isinstance(test, tree.Compare) and test.word == "<":
            for sign in signs_in(outline, test):
                pieces = (Piece(zeros[0], "1"), Piece(test, with_sign(test, sign, "<=")))
                yield Edit(why, LIKELY, pieces, "from one")
    for call in outline.nodes(tree.Call):
        if called(call) == "range" and len(call.arguments) == 1:
            (stop,) = call.arguments
            end = outline.text(stop)
            if stop.word != "+":
                end += " + 1"
            yield replacing(call, f"range(1, {end})", why, LIKELY, "from one")


def fillings(outline: Outline) -> Iterator[Edit]:
    source = outline.source
    for call in outline.nodes(tree.Call):
        if called(call) != "memset" or len(call.arguments) != 3:
            continue
        table, filling, size = call.arguments
        for new in ("0", "-1", "0x3f"):
            if new != outline.text(filling):
                yield instead(source, filling, new, LIKELY)
        if not isinstance(size, tree.Sizeof) or outline.text(table) not in outline.text(size):
            yield instead(source, size, f"sizeof({outline.text(table)})", LIKELY, "sizeof")
        elif outline.is_constant(filling) and value_of(source, filling) not in (0, -1):
            yield from _as_loop(outline, call, table, filling)


def _as_loop(outline: Outline, call: Node, table: Node, filling: Node) -> Iterator[Edit]:
    """memset fills bytes, so it cannot give every value."""
    top = outline.top_at(call)
    if (
        top
        and isinstance(call.parent, tree.Simple)
        and shape(outline.source, table) == ["[]", "int"]
    ):
        store = f"{outline.text(table)}[i] = {outline.text(filling)};"
        loop = f"for (int i = 0; i <= {top}; i++) {store}"
        yield replacing(call.parent, loop, reason("bytes"), POSSIBLE)


def constants(outline: Outline) -> Iterator[Edit]:
    """A macro or a `const`: in the trial, each of its uses stands in for it."""
    if outline.is_python:
        return
    uses: dict[Node, list[Node]] = {}
    for name in outline.nodes(tree.Name):
        if meaning := meaning_of(outline.source, name):
            uses.setdefault(meaning, []).append(name)
    for meaning, names in uses.items():
        value = value_of(outline.source, meaning)
        if value in _SMALL:
            continue
        for new, cost in _others_for(ROOMY if value is None else value):
            if new != str(ROOMY):  # sizes are left to mends.py
                stand_ins = tuple(Piece(name, new) for name in names)
                yield instead(outline.source, meaning, new, cost)._replace(stand_ins=stand_ins)


def _declared_as(
    outline: Outline, variable: tree.Variable, new: str, stand_in: str, kind: str
) -> Edit:
    """A declaration cannot be switched, so in the trial a statement does its work."""
    if variable.inside(tree.Function):
        piece = Piece(variable.parent, stand_in, "after")
    else:
        piece = Piece(outline.main_statements[0], stand_in, "before")
    why = reason(kind, name=variable.word)
    return Edit(why, LIKELY, (Piece(variable, new),), stand_ins=(piece,))


def first_values(outline: Outline) -> Iterator[Edit]:
    """Of a global, or of a local that has none."""
    if outline.is_python or not outline.main_statements:
        return
    source = outline.source
    for variable in [*declared_in(source.root), *unset_variables(source)]:
        name, old, layers = variable.word, outline.text(variable), shape(source, variable)
        if variable.inside(tree.Function) and layers[:1] == ["[]"]:
            clearing = f"__builtin_memset({name}, 0, sizeof {name});"
            edit = _declared_as(outline, variable, f"{old} = {{0}}", clearing, "first-value")
            yield edit._replace(twin="unset")
        if layers in (["int"], ["bool"]) and variable in outline.changing_variables:
            equals = " = " if " = " in (old if "=" in old else source.text) else "="
            for value in ("0", "-1", "1", INFINITY, BYTES_OF_INFINITY):
                new, setting = name + equals + value, f"{name} = {value};"
                edit = _declared_as(outline, variable, new, setting, "first-value")
                yield edit._replace(cost=POSSIBLE)


def vector_sizes(outline: Outline) -> Iterator[Edit]:
    for variable in outline.source.root.walk(tree.Variable):
        is_vector = shape(outline.source, variable)[:1] == ["vector"]
        if not is_vector or not variable.is_bare() or not isinstance(variable.parent, tree.Declare):
            continue
        is_read = any(one.end <= variable.start for one in outline.reading_statements)
        size = str(ROOMY)
        if is_read and variable.inside(tree.Function) and (top := outline.top_at(variable)):
            size = f"{top} + 1"
        name = variable.word
        edit = _declared_as(outline, variable, f"{name}({size})", f"{name}.resize({size});", "size")
        yield edit._replace(twin="vector")
