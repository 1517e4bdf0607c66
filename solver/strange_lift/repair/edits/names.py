"""One name for another."""

from collections.abc import Iterator
from itertools import combinations

from ...source import tree
from ...source.inputs import chained, readings
from ...source.names import fields, shape
from ...source.tree import Node, arguments_of, is_target, subject_of
from ..edit import FAR_FETCHED, LIKELY, POSSIBLE, RARE, Edit, Piece, instead, reason, replacing
from ..outline import Outline, distinct, is_same_code

_MOST_NAMES = 12  # the nearest
_MOST_EXCHANGED = 4  # the first of a row
_HALVES = ("first", "second")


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


def _cost(outline: Outline, name: Node, new: str, rank: int) -> float:
    if name.word in outline.trip and new in outline.trip:
        return LIKELY
    if is_target(name) or (new in outline.trip and not isinstance(name.parent, tree.Compare)):
        return FAR_FETCHED
    return POSSIBLE + rank / _MOST_NAMES


def other_names(outline: Outline) -> Iterator[Edit]:
    for name in outline.nodes(tree.Name):
        if _is_fixed(name):
            continue
        is_changed = is_target(name) or name.parent.word in ("++", "--")
        constants = {one.word for one in outline.variables_at(name) if "const" in one.type}
        others = [other for other in _likes(outline, name) if other != name.word]
        for rank, new in enumerate(others[:_MOST_NAMES]):
            if is_changed and new in constants:
                continue
            edit = instead(outline.source, name, new, _cost(outline, name, new, rank))
            if name.word in outline.trip and new in outline.trip:
                edit = edit._replace(reason=reason("trip", old=name.word, new=new))
            yield edit._replace(twin=f"{name.word} {new} {_role(name)}")
            if name.word in outline.trip:
                yield edit._replace(twin=f"{name.word} {new}")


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


def other_fields(outline: Outline) -> Iterator[Edit]:
    source = outline.source
    for member in filter(outline.is_number, outline.nodes(tree.Member)):
        record = "".join(shape(source, member.owner))
        names = [field.word for field in fields(source, record)]
        stem = outline.text(member).removesuffix(member.word)
        for new in names or _HALVES:
            if new != member.word:
                twin = f"{member.word} {new} {_role(member)}"
                yield instead(source, member, stem + new, POSSIBLE, twin)


def other_floors(outline: Outline) -> Iterator[Edit]:
    """In an `if` that moves the lift, the floor that it goes to, for any other index."""
    for node in outline.nodes(tree.If):
        test, body = node.test, node.body
        floors = [text for text in outline.floors_in(body) if not text.isidentifier()]
        for index in (*test.walk(tree.Index), *body.walk(tree.Index)):
            table, place = index.table, index.place
            for rank, new in enumerate(floors[:2]):
                if not is_same_code(new, outline.text(place)) and outline.text(index) not in new:
                    twin = f"floor {rank} {table.word} {_role(index)}"
                    yield instead(outline.source, place, new, POSSIBLE, twin)
                    yield instead(outline.source, place, new, POSSIBLE, f"{rank} {table.word}")


def own_ks(outline: Outline) -> Iterator[Edit]:
    """What is added to a floor is the K of that very floor."""
    for press in outline.nodes(tree.Binary):
        floor = outline.text(press.left)
        looks = list(press.right.walk(tree.Index))
        if press.word not in ("+", "-") or not outline.is_number(press.left):
            continue
        for place in (look.place for look in looks):
            if not is_same_code(floor, outline.text(place)):
                yield instead(outline.source, place, floor, POSSIBLE, f"k of {floor}")


def names_for_numbers(outline: Outline) -> Iterator[Edit]:
    """A search that starts from 1, or a building that ends at 200."""
    for number in outline.nodes(tree.Number):
        if isinstance(number.parent, tree.Binary | tree.Unary):
            continue
        function = number.inside(tree.Function)
        parameters = [one.word for one in function.parameters] if function else []
        is_odd = number.word == "0" or isinstance(number.parent, tree.Assign | tree.Initial)
        cost = RARE if is_odd else POSSIBLE
        for new in distinct([*outline.trip, *parameters]):
            if new in outline.numbers_at(number):
                kind = "trip" if new in outline.trip and not is_odd else "instead"
                why = reason(kind, old=number.word, new=new)
                yield replacing(number, new, why, cost, f"{number.word} {new}")


def _rows(outline: Outline) -> Iterator[list[Node]]:
    """Arguments, items, things that are read, or the two places in a matrix."""
    for node in outline.nodes(tree.Call, tree.Items, tree.Index):
        if isinstance(node, tree.Call):
            yield node.arguments
        elif isinstance(node, tree.Items):
            yield node.items
        elif isinstance(node, tree.Index) and isinstance(node.table, tree.Index):
            yield [node.table.place, node.place]
    for reading in readings(outline.source):
        if isinstance(reading, tree.Binary):
            yield chained(reading)


def exchanges(outline: Outline) -> Iterator[Edit]:
    """Two values, in each other's places."""
    for row in _rows(outline):
        values = [one for one in row if outline.is_number(one) or one.word == "&"]
        for one, other in combinations(values[:_MOST_EXCHANGED], 2):
            first, second = outline.text(one), outline.text(other)
            if first == second:
                continue
            is_trip = {first.lstrip("&"), second.lstrip("&")} <= {*outline.trip}
            why = reason("exchange", first=first, second=second)
            pieces = (Piece(one, second), Piece(other, first))
            yield Edit(why, LIKELY if is_trip else RARE, pieces, f"exchange {row.index(one)}")
