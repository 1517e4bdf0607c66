"""How a table is filled: with the Ks, and with its first values."""

from ...source import tree
from ...source.inputs import readings
from ...source.names import shape, value_of
from ...source.tree import called
from .. import phrases
from ..edit import Edit, Piece, instead, reason, replacing
from ..outline import Outline, statement_of
from ..rule import LIKELY, POSSIBLE, USUAL, Edits, rule

_SHIFTED = ("k-shifted", "k-from-below", "stuck-on-first", "stuck-on-top", "bad-index")


@rule("wrong-type", *_SHIFTED)
def list_of_numbers(outline: Outline) -> Edits:
    """What Python reads has to become numbers, in a list that floor 1 can index."""
    for reading in readings(outline.source) if outline.is_python else ():
        if not (store := reading.inside(tree.Assign)):
            continue
        row, old = store.value, outline.text(store.value)
        if called(row) == "split":
            yield replacing(row, f"list(map(int, {old}))", reason("numbers"), LIKELY, "numbers")
        elif called(row) == "map":
            yield replacing(row, f"list({old})", reason("list"), LIKELY)
            yield replacing(row, f"[0] + list({old})", reason("from-one"), POSSIBLE)
        elif old.startswith(("list(", "[")):
            yield replacing(row, f"[0] + {old}", reason("from-one"), LIKELY)
        match row:
            case tree.Other(inner=[tree.Name() as word, *_]):  # a comprehension
                yield replacing(word, f"int({word.word})", reason("numbers"), LIKELY)


@rule("misreads")
def numbers_share_a_line(outline: Outline) -> Edits:
    """`int(input())` wants a line for each number. The line is now read once, ahead of them."""
    words = phrases.new_name(outline, "words", "numbers")
    lone = [one for one in readings(outline.source) if called(one.parent) == "int"]
    for is_a_k in (False, True) if outline.is_python else ():
        calls = [one for one in lone if bool(one.inside(tree.Each, tree.Other)) == is_a_k]
        for first in calls[:1]:
            at = first.inside(tree.Each) or statement_of(first)
            splitting = Piece(at, f"{words} = input().split()", "before")
            taking = (Piece(call, f"{words}.pop(0)") for call in calls)
            yield Edit(reason("split"), USUAL, (splitting, *taking))


@rule("false-route", "too-few")
def shared_rows(outline: Outline) -> Edits:
    """`[[]] * n` is one row, n times."""
    for node in outline.nodes(tree.Binary):
        match node:
            case tree.Binary(word="*", left=tree.Items(items=[row])) if any(row.walk(tree.Items)):
                new = f"[{outline.text(row)} for _ in range({outline.text(node.right)})]"
                yield replacing(node, new, reason("rows"), LIKELY)


@rule("never-moves", "leftover", "no-minus-one")
def other_memset(outline: Outline) -> Edits:
    """It fills bytes, so it cannot give every value, and its size is in bytes."""
    for call in outline.nodes(tree.Call):
        if called(call) != "memset" or len(call.arguments) != 3:
            continue
        table, filling, size = call.arguments
        name, old, top = outline.text(table), outline.text(filling), outline.top_at(call)
        for new in sorted({"0", "-1", "0x3f"} - {old}):
            yield instead(outline, filling, new, LIKELY)
        if not isinstance(size, tree.Sizeof) or name not in outline.text(size):
            yield instead(outline, size, f"sizeof({name})", LIKELY, "sizeof")
        is_row = shape(outline.source, table) == ["[]", "int"]
        is_no_byte = value_of(outline.source, filling) not in (0, -1, None)
        if top and is_row and is_no_byte and isinstance(call.parent, tree.Simple):
            loop = f"for (int i = 0; i <= {top}; i++) {name}[i] = {old};"
            yield replacing(call.parent, loop, reason("bytes"), POSSIBLE)
