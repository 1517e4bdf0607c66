"""One name for another."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import combinations

from ...source import tree
from ...source.inputs import chained, readings
from ...source.names import fields, shape, value_of
from ...source.tree import Node, arguments_of, called, is_target, subject_of
from .. import phrases
from ..edit import Edit, Piece, instead, reason, replacing
from ..outline import Outline, is_same_code
from ..rule import FAR_FETCHED, LIKELY, POSSIBLE, RARE, Edits, rule

_MOST_NAMES = 8  # the nearest
_MOST_EXCHANGED = 4  # the first of a row
_LEAST_HEIGHT = 100  # a constant that may stand for N
_WITH_THE_TOP = {"<": "<=", "<=": "<=", ">": ">", ">=": ">"}  # floor N is inside the building


def _role(node: Node) -> str:
    """Alike at the UP site and the DOWN site."""
    use = node.parent
    if isinstance(use, tree.Member):
        return f"{use.word} {_role(use)}"
    if isinstance(use, tree.Index | tree.Call):
        return f"{type(use).__name__} {subject_of(use).word}"
    return type(use).__name__


def _is_fixed(name: Node) -> bool:
    """It is read into, unpacked into, or is the counter of a macro's loop."""
    use = name.parent
    if isinstance(use.parent, tree.Repeat) and name in arguments_of(use)[:1]:
        return True
    return use.word in (">>", "&") or (isinstance(use, tree.Items) and is_target(use))


def _compared_with(node: Node) -> list[str]:
    """Its own word too. To put one of these in its place would make `b > b`."""
    sides = node.parent.operands if isinstance(node.parent, tree.Compare) else []
    if called(node.parent) in ("min", "max"):
        sides = arguments_of(node.parent)
    return [node.word, *(side.word for side in sides if isinstance(side, tree.Name))]


@rule("bounded-by-goal", "ends-at-top", "starts-at-one", "swapped", is_common=True)
def other_of_the_trip(outline: Outline) -> Edits:
    """A building that runs from A, or to B or to 200; or a search that starts from 1."""
    for node in outline.nodes(tree.Name, tree.Number):
        is_summed = isinstance(node.parent, tree.Binary | tree.Unary)
        if node.word in outline.trip and not _is_fixed(node):
            cost = LIKELY
        elif isinstance(node, tree.Number) and node.word != "0" and not is_summed:
            cost = RARE if isinstance(node.parent, tree.Assign) else POSSIBLE
        else:
            continue
        if node.word in outline.trip[1:2] and node.parent.word in _WITH_THE_TOP:
            yield instead(outline, node, "1", LIKELY, "bottom")
        for new in outline.trip:
            if new not in _compared_with(node) and new in outline.numbers_at(node):
                why = reason("trip", old=node.word, new=new)
                yield replacing(node, new, why, cost, f"{node.word} {new} {_role(node)}")
                yield replacing(node, new, why, cost, f"{node.word} {new}")


@rule("bounded-by-goal", "false-route", is_common=True)
def top_out_of_reach(outline: Outline) -> Edits:
    """N is a local of `main`, so the search has made do with another bound."""
    if outline.is_python or not outline.trip:
        return
    n, top = outline.trip[0], phrases.new_name(outline, "top_floor", "height")
    places = [one for one in outline.reading_statements if n in outline.numbers_at(one)]
    for function in outline.functions if places else ():
        if n in outline.numbers_at(function.body) or function.holds(places[-1]):
            continue
        if function.parent is not outline.source.root:
            continue
        for old, tests in _upper_bounds(outline, function).items():
            pieces = [Piece(function, f"int {top};", "ahead")]
            for test in tests:
                floor, sign = outline.text(test.left), _WITH_THE_TOP[test.word]
                pieces.append(Piece(test, f"{floor} {sign} {top}"))
            pieces.append(Piece(places[-1], f"{top} = {n};", "after"))
            yield Edit(reason("top-in-reach", old=old, new=top), LIKELY, tuple(pieces))


def _upper_bounds(outline: Outline, function: tree.Function) -> dict[str, list[tree.Compare]]:
    """Where something is compared with a name from outside the function, or with a big number."""
    given = {*outline.trip[1:], *(parameter.word for parameter in function.parameters)}
    bounds = defaultdict(list)
    for test in function.walk(tree.Compare):
        is_height = (value_of(outline.source, test.right) or 0) >= _LEAST_HEIGHT
        if test.word in _WITH_THE_TOP and (is_height or test.right.word in given):
            bounds[outline.text(test.right)].append(test)
    return bounds


@rule()
def other_name(outline: Outline) -> Edits:
    for name in outline.nodes(tree.Name):
        if _is_fixed(name):
            continue
        others = [other for other in _likes(outline, name) if other not in _compared_with(name)]
        if is_target(name) or name.parent.word in ("++", "--"):
            constants = {one.word for one in outline.variables_at(name) if "const" in one.type}
            others = [other for other in others if other not in constants]
        for rank, new in enumerate(others[:_MOST_NAMES]):
            is_odd = new in outline.trip and not isinstance(name.parent, tree.Compare)
            cost = FAR_FETCHED if is_odd or is_target(name) else POSSIBLE + rank / _MOST_NAMES
            yield instead(outline, name, new, cost, f"{name.word} {new} {_role(name)}")


def _likes(outline: Outline, name: Node) -> list[str]:
    """The names there for the same kind of thing."""
    source = outline.source
    if outline.is_number(name):
        return outline.numbers_at(name)
    if name.word in outline.tables_at(name):
        return outline.tables_at(name)
    if kind := shape(source, name):
        return [one.word for one in outline.variables_at(name) if shape(source, one) == kind]
    return []


@rule()
def other_field(outline: Outline) -> Edits:
    for member in filter(outline.is_number, outline.nodes(tree.Member)):
        record = "".join(shape(outline.source, member.owner))
        names = [field.word for field in fields(outline.source, record)] or ["first", "second"]
        stem = outline.text(member).removesuffix(member.word)
        for new in names:
            if new != member.word:
                twin = f"{member.word} {new} {_role(member)}"
                yield instead(outline, member, stem + new, POSSIBLE, twin)


@rule("marked-late", "repeats-work", "never-moves", "misses-routes")
def other_floor(outline: Outline) -> Edits:
    """In an `if` that moves the lift, the floor that it goes to, for any other index."""
    for node in outline.nodes(tree.If):
        floors = outline.floors_in(node.body)
        for index in (*node.test.walk(tree.Index), *node.body.walk(tree.Index)):
            for rank, new in enumerate(floors[:2]):
                is_new = not is_same_code(new, outline.text(index.place))
                if is_new and outline.text(index) not in new:
                    twin = f"{rank} {index.table.word}"
                    yield instead(outline, index.place, new, POSSIBLE, f"{twin} {_role(index)}")
                    yield instead(outline, index.place, new, POSSIBLE, twin)


def _rows(outline: Outline) -> Iterator[list[Node]]:
    """Arguments, items, things that are read, or the two places in a matrix."""
    yield from (call.arguments for call in outline.nodes(tree.Call))
    yield from (row.items for row in outline.nodes(tree.Items))
    yield from map(chained, readings(outline.source))
    for index in outline.nodes(tree.Index):
        if isinstance(index.table, tree.Index):
            yield [index.table.place, index.place]


@rule("swapped")
def exchanged_values(outline: Outline) -> Edits:
    for row in _rows(outline):
        values = [one for one in row if outline.is_number(one) or one.word == "&"]
        for one, other in combinations(values[:_MOST_EXCHANGED], 2):
            first, second = outline.text(one), outline.text(other)
            if first != second:
                is_trip = {first.lstrip("&"), second.lstrip("&")} <= {*outline.trip}
                why = reason("exchange", first=first, second=second)
                pieces = (Piece(one, second), Piece(other, first))
                yield Edit(why, LIKELY if is_trip else RARE, pieces, f"exchange {row.index(one)}")
        if len(values) == 3 and [outline.text(one).lstrip("&") for one in values] == outline.trip:
            a, b, n = values  # as a beginner may read them
            texts = map(outline.text, (n, a, b))
            yield Edit(reason("input-order"), LIKELY, tuple(map(Piece, values, texts)))


@rule("unset-name", "constant")
def lost_global(outline: Outline) -> Edits:
    for function in outline.functions if outline.is_python else ():
        stored = {store.target.word for store in function.walk(tree.Assign)}
        stored -= {parameter.word for parameter in function.parameters}
        outside = {name.word for name in outline.nodes(tree.Name) if not function.holds(name)}
        word = "nonlocal" if function.inside(tree.Function) else "global"
        for name in sorted(stored & outside):
            piece = Piece(function.body.statements[0], f"{word} {name}", "before")
            yield Edit(reason("global", name=name, word=word), LIKELY, (piece,), "global")
