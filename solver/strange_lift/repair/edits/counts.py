"""Counts of presses: where they start, and counters that are raised or lowered wrongly."""

from collections.abc import Iterator
from itertools import product

from ...source import tree
from ...source.inputs import prints
from ...source.tree import Node, called, owner_of, subject_of
from .. import phrases
from ..edit import Edit, Piece, adding, reason
from ..outline import Outline, distinct, is_test, statements_in
from ..rule import LIKELY, POSSIBLE, RARE, UNUSUAL, Edits, rule


def _may_be_the_search(outline: Outline, statement: Node) -> bool:
    if not isinstance(statement.parent, tree.Block) or statement.inside(tree.If):
        return False
    if isinstance(statement, tree.Simple):
        return outline.has_move(statement)
    has_inner_loop = isinstance(statement, tree.Loop) and any(statement.body.walk(tree.Loop))
    return has_inner_loop or isinstance(statement, tree.While | tree.Do)


def _first_settings(outline: Outline, at: Node, floor: str) -> Iterator[str]:
    for table in outline.marks_at(at):
        yield outline.line(f"{table}[{floor}] = 0")
        yield phrases.marking(outline, table, floor, at)
    rows = (one.table for one in outline.nodes(tree.Index) if isinstance(one.table, tree.Index))
    for matrix in distinct(row.table.word for row in rows if isinstance(row.table, tree.Name)):
        yield outline.line(f"{matrix}[{floor}][{floor}] = 0")


@rule("already-there", "never-moves", "one-too-few", is_common=True)
def lost_start(outline: Outline) -> Edits:
    """Floor A takes no presses."""
    for statement in outline.statements:
        if not _may_be_the_search(outline, statement):
            continue
        starts = outline.trip[1:2]
        if isinstance(statement, tree.Simple):
            starts += outline.floors_in(statement)[:1]
        for floor in distinct(starts):
            if floor in outline.numbers_at(statement):
                for text in _first_settings(outline, statement, floor):
                    yield adding(text, "before", statement, reason("start"), POSSIBLE)


@rule("already-there", "too-many")
def counts_from_one(outline: Outline) -> Edits:
    """Where a count of 0 means "never reached", floor A needs another."""
    searches = [one for one in outline.statements if _may_be_the_search(outline, one)]
    looks = outline.nodes(tree.Index)
    tables = {look.table.word for look in looks if _is_tested_for_zero(look)}
    for search, count in product(searches, [look for look in looks if look.table.word in tables]):
        is_printed = any(map(prints, count.above(tree.Call, tree.Binary)))
        if is_printed and (ends := outline.ends_at(search)):
            start = outline.line(f"{outline.text(count.table)}[{ends[0]}] = 1")
            pieces = (Piece(search, start, "before"), Piece(count, f"{outline.text(count)} - 1"))
            yield Edit(reason("zero-is-unreached"), UNUSUAL, pieces)


def _is_tested_for_zero(look: tree.Index) -> bool:
    test = look.parent
    return is_test(look) or (isinstance(test, tree.Compare) and test.right.word == "0")


@rule("never-ends", "constant")
def lost_raising(outline: Outline) -> Edits:
    for loop in outline.nodes(tree.While):
        stores = (one for one in loop.walk(tree.Assign, tree.Unary) if one.word != "not")
        idle = {name.word for name in loop.walk(tree.Name) if not outline.is_constant(name)}
        idle -= {subject_of(store).word for store in stores} | {*outline.trip}
        for name in filter(idle.__contains__, outline.numbers_at(loop)):
            for last in statements_in(loop.body)[-1:]:
                why = reason("count", name=name)
                yield adding(phrases.raised(outline, name), "after", last, why, POSSIBLE)


@rule("too-many", "counts-visits")
def lost_lowering(outline: Outline) -> Edits:
    """On the way back from a call."""
    for function in outline.recursive_functions:
        for statement in function.walk(tree.Simple):
            sign = statement.expression.word
            if sign in ("++", "+=") and isinstance(statement.parent, tree.Block):
                text = outline.text(statement).replace(sign, sign.replace("+", "-"))
                last = statement.parent.statements[-1]
                yield adding(text, "after", last, reason("undo"), POSSIBLE, "undo")


@rule("counts-visits")
def count_by_levels(outline: Outline) -> Edits:
    """The counter goes up only once all the floors that are equally far have left the queue."""
    for loop in outline.nodes(tree.While):
        pops = [one for one in loop.walk(tree.Call) if called(one).startswith("pop")]
        raisings = [one for one in loop.walk(tree.Simple) if one.expression.word in ("++", "+=")]
        kept = [one for one in statements_in(loop.body) if one not in raisings]
        if not pops or not kept or not (owner := owner_of(pops[0])):
            continue
        for counter in filter(None, distinct(subject_of(x.expression).word for x in raisings)):
            removals = [Piece(x, "") for x in raisings if subject_of(x.expression).word == counter]
            for first, liked in enumerate(("waiting", "remaining")):
                name, queue = phrases.new_name(outline, liked), outline.text(owner)
                declaring = outline.in_words(f"int {name} = {first};", f"{name} = {first}")
                turn = outline.in_words(
                    f"if ({name}-- == 0) {{ {counter}++; {name} = {queue}.size() - 1; }}",
                    f"if {name} == 0: {counter} += 1; {name} = len({queue})\n{name} -= 1",
                )
                pieces = (Piece(loop, declaring, "ahead"), Piece(kept[0], turn, "before"))
                yield Edit(reason("levels", name=counter), RARE, (*pieces, *removals))


@rule("too-many", "too-few")
def size_of_level(outline: Outline) -> Edits:
    """`i < q.size()` changes while the loop takes from the queue and adds to it."""
    for loop in outline.nodes(tree.For):
        if isinstance(loop.test, tree.Compare) and called(loop.test.right) == "size":
            counter, size = outline.text(loop.test.left), outline.text(loop.test.right)
            down = (Piece(loop.test, f"{counter} > 0"), Piece(loop.step, f"{counter}--"))
            for first in loop.first.walk(tree.Number):
                yield Edit(reason("size-once", name=size), LIKELY, (Piece(first, size), *down))
