"""Slips that only Python allows."""

from collections.abc import Iterator

from ...source.inputs import readings
from ...source.tree import Assign, Binary, Function, Items, Name, Other, called
from ..edit import LIKELY, Edit, adding, reason, replacing
from ..outline import Outline, distinct


def lost_globals(outline: Outline) -> Iterator[Edit]:
    if not outline.is_python:
        return
    for function in outline.nodes(Function):
        targets = (assign.target for assign in function.walk(Assign))
        parameters = [one.word for one in function.parameters]
        word = "nonlocal" if function.inside(Function) else "global"
        for name in distinct(target.word for target in targets if isinstance(target, Name)):
            uses = (one for one in outline.nodes(Name) if one.word == name)
            if name not in parameters and not all(map(function.holds, uses)):
                why = reason("global", name=name, word=word)
                yield adding(f"{word} {name}", "before", function.body.statements[0], why, LIKELY)


def conversions(outline: Outline) -> Iterator[Edit]:
    """What is read has to become numbers, in a list that floor 1 can index."""
    if not outline.is_python:
        return
    for reading in readings(outline.source):
        assign = reading.inside(Assign)
        if not assign:
            continue
        value = assign.value
        old = outline.text(value)
        if called(value) == "split":
            yield replacing(value, f"list(map(int, {old}))", reason("numbers"), LIKELY, "numbers")
        elif called(value) == "map":
            yield replacing(value, f"list({old})", reason("list"), LIKELY)
            yield replacing(value, f"[0] + list({old})", reason("from-one"), LIKELY + 1)
        elif old.startswith(("list(", "[")):
            yield replacing(value, f"[0] + {old}", reason("from-one"), LIKELY)
        match value:
            case Other(inner=[Name() as word, *_]):  # a comprehension
                yield replacing(word, f"int({word.word})", reason("numbers"), LIKELY)


def shared_rows(outline: Outline) -> Iterator[Edit]:
    """`[[]] * n` is one row, n times."""
    for node in outline.nodes(Binary):
        match node:
            case Binary(word="*", left=Items(items=[row]), right=count) if any(row.walk(Items)):
                new = f"[{outline.text(row)} for _ in range({outline.text(count)})]"
                yield replacing(node, new, reason("rows"), LIKELY)
