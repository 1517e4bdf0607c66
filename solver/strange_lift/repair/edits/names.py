"""One name for another."""

from collections.abc import Iterator
from itertools import combinations

from ...source.inputs import chained, readings
from ...source.names import fields, shape
from ...source.tree import Node
from ..edit import FAR_FETCHED, LIKELY, POSSIBLE, RARE, Edit, Piece, instead, reason, replacing
from ..outline import Outline, distinct, is_same_code, is_target

_MOST_NAMES = 12  # the nearest
_MOST_EXCHANGED = 4  # the first of a row
_HALVES = ("first", "second")


def _role(node: Node) -> str:
    """Alike at the UP site and the DOWN site."""
    use = node.parent
    if use.kind == "member":
        return f"{use.word} {_role(use)}"
    if use.kind in ("index", "call"):
        return f"{use.kind} {use.parts[0].word}"
    return use.kind


def _is_fixed(name: Node) -> bool:
    """It is read into, unpacked into, or is the counter of a macro's loop."""
    use = name.parent
    if use.parent.kind == "repeat" and name is use.parts[1]:
        return True
    return use.word in (">>", "&") or (use.kind == "list" and is_target(use))


def _cost(outline: Outline, name: Node, new: str, rank: int) -> float:
    if name.word in outline.trip and new in outline.trip:
        return LIKELY
    if is_target(name) or (new in outline.trip and name.parent.kind != "compare"):
        return FAR_FETCHED
    return POSSIBLE + rank / _MOST_NAMES


def other_names(outline: Outline) -> Iterator[Edit]:
    for name in outline.nodes("name"):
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
    for member in filter(outline.is_number, outline.nodes("member")):
        record = "".join(shape(source, member.parts[0]))
        names = [field.word for field in fields(source, record)]
        stem = outline.text(member).removesuffix(member.word)
        for new in names or _HALVES:
            if new != member.word:
                twin = f"{member.word} {new} {_role(member)}"
                yield instead(source, member, stem + new, POSSIBLE, twin)


def other_floors(outline: Outline) -> Iterator[Edit]:
    """In an `if` that moves the lift, the floor that it goes to, for any other index."""
    for node in outline.nodes("if"):
        test, body = node.parts[:2]
        floors = [text for text in outline.floors_in(body) if not text.isidentifier()]
        for index in (*test.walk("index"), *body.walk("index")):
            table, place = index.parts
            for rank, new in enumerate(floors[:2]):
                if not is_same_code(new, outline.text(place)) and outline.text(index) not in new:
                    twin = f"floor {rank} {table.word} {_role(index)}"
                    yield instead(outline.source, place, new, POSSIBLE, twin)
                    yield instead(outline.source, place, new, POSSIBLE, f"{rank} {table.word}")


def own_ks(outline: Outline) -> Iterator[Edit]:
    """What is added to a floor is the K of that very floor."""
    for press in outline.nodes("binary"):
        floor = outline.text(press.parts[0])
        looks = list(press.parts[1].walk("index"))
        if press.word not in ("+", "-") or not outline.is_number(press.parts[0]):
            continue
        for place in (look.parts[1] for look in looks):
            if not is_same_code(floor, outline.text(place)):
                yield instead(outline.source, place, floor, POSSIBLE, f"k of {floor}")


def names_for_numbers(outline: Outline) -> Iterator[Edit]:
    """A search that starts from 1, or a building that ends at 200."""
    for number in outline.nodes("number"):
        if number.parent.kind in ("binary", "unary"):
            continue
        function = number.inside("function")
        parameters = [one.word for one in function.parts_of("variable")] if function else []
        is_odd = number.word == "0" or number.parent.kind in ("assign", "initial")
        cost = RARE if is_odd else POSSIBLE
        for new in distinct([*outline.trip, *parameters]):
            if new in outline.numbers_at(number):
                kind = "trip" if new in outline.trip and not is_odd else "instead"
                why = reason(kind, old=number.word, new=new)
                yield replacing(number, new, why, cost, f"{number.word} {new}")


def _rows(outline: Outline) -> Iterator[list[Node]]:
    """Arguments, items, things that are read, or the two places in a matrix."""
    for node in outline.nodes("call", "list", "index"):
        if node.kind == "call":
            yield node.parts[1:]
        elif node.kind == "list":
            yield node.parts
        elif node.parts[0].kind == "index":
            yield [node.parts[0].parts[1], node.parts[1]]
    for reading in readings(outline.source):
        if reading.kind == "binary":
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
