"""Where a C or C++ program looks at a floor's K, which is what its ride is made of."""

from . import tree
from .inputs import reads_input
from .reach import functions_named
from .tree import Node, Source, arguments_of, called, is_target

_BULK_FUNCTIONS = ("memset", "fill", "resize", "assign", "clear", "reserve")


def looks(source: Source) -> list[tree.Index]:
    """Each index into the table of Ks, outside the loop that reads them. None at all, if the table
    may be looked at in some other way too: part of a ride would mislead."""
    for loop in source.root.walk(tree.Loop):
        is_innermost = not any(loop.body.walk(tree.Loop))
        if is_innermost and (filled := _filled_by(loop)):
            return _looks_at(source, loop, *filled)
    return []


def _filled_by(loop: tree.Loop) -> tuple[str, str] | None:
    """The table that a loop reads into, and the field if it is a table of structs."""
    body = loop.body
    reading = next((node for node in body.walk(Node) if reads_input(node)), None)
    if not reading:
        return None
    if isinstance(reading.parent, tree.Assign):
        reading = reading.parent
    for index in reading.walk(tree.Index):
        field = index.parent.word if isinstance(index.parent, tree.Member) else ""
        return index.table.word, field
    if isinstance(loop, tree.Each):
        return loop.values.word, ""
    for place in arguments_of(reading)[-1:]:
        if called(reading) == "scanf" and isinstance(place, tree.Binary) and place.word == "+":
            return place.left.word, ""
    for member in body.walk(tree.Member):
        if member.word == "push_back" and isinstance(member.owner, tree.Name):
            return member.owner.word, ""
    return None


def _looks_at(source: Source, reading: Node, table: str, field: str) -> list[tree.Index]:
    if any(token.text == table for body in source.macros.values() for token in body):
        return []
    found = []
    for name in source.root.walk(tree.Name):
        if name.word != table or reading.holds(name):
            continue
        use = name.parent
        if not isinstance(use, tree.Index):
            if not _is_harmless(source, name):
                return []
        elif field and not isinstance(use.parent, tree.Member):
            return []
        elif use.parent.word == field or not field:
            value = use.parent if field else use
            if not is_target(value):
                found.append(use)
    return found


def _is_harmless(source: Source, name: Node) -> bool:
    """It is cleared as a whole, or passed to a function that knows it by the same name."""
    call = name.inside(tree.Call)
    if not call:
        return False
    if called(call) in (*_BULK_FUNCTIONS, "size"):
        return True
    functions = functions_named(source, called(call))
    return any(one.word == name.word for function in functions for one in function.parameters)
