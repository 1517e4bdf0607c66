"""Counters: never raised, never lowered, or raised for each floor in place of each press."""

from collections.abc import Iterator

from ...source import tree
from ...source.tree import Node, called, subject_of
from .. import phrases
from ..edit import LIKELY, POSSIBLE, RARE, Edit, Piece, adding, reason
from ..outline import Outline, distinct


def _blocked_loops(outline: Outline) -> Iterator[tuple[tree.While, tree.Block]]:
    for loop in outline.nodes(tree.While):
        if isinstance(loop.body, tree.Block) and loop.body.statements:
            yield loop, loop.body


def lost_counts(outline: Outline) -> Iterator[Edit]:
    for loop, body in _blocked_loops(outline):
        stores = (one for one in loop.walk(tree.Assign, tree.Unary) if one.word != "not")
        idle = {name.word for name in loop.walk(tree.Name)}
        idle -= {subject_of(store).word for store in stores} | {*outline.trip}
        idle -= {name.word for name in loop.walk(tree.Name) if outline.is_constant(name)}
        last = body.statements[-1]
        for name in outline.numbers_at(loop):
            if name in idle:
                why = reason("count", name=name)
                yield adding(phrases.raised(outline, name), "after", last, why, POSSIBLE)


def lost_undoing(outline: Outline) -> Iterator[Edit]:
    """On the way back from a call."""
    for function in outline.recursive_functions:
        for statement in function.walk(tree.Simple):
            undoing, block = _undoing(outline, statement.expression), statement.parent
            if undoing and isinstance(block, tree.Block):
                text = outline.line(undoing)
                yield adding(text, "after", block.statements[-1], reason("undo"), POSSIBLE, "undo")


def _undoing(outline: Outline, work: Node) -> str:
    if work.word in ("++", "+="):
        return outline.text(work).replace(work.word, work.word.replace("+", "-"))
    match work:
        case tree.Assign(word="=", target=tree.Index()) if outline.is_constant(work.value):
            return f"{outline.text(work.target)} = 0"
    return ""


def by_levels(outline: Outline) -> Iterator[Edit]:
    """The counter goes up only once all the floors that are equally far have left the queue."""
    for loop, body in _blocked_loops(outline):
        queue = _queue_of(loop)
        raisings = [one for one in body.walk(tree.Simple) if one.expression.word in ("++", "+=")]
        if not queue or not isinstance(loop.parent, tree.Block):
            continue
        for counter in distinct(subject_of(one.expression).word for one in raisings):
            removals = [
                Piece(one, "") for one in raisings if subject_of(one.expression).word == counter
            ]
            kept = [one for one in body.statements if one not in raisings]
            for first, liked in enumerate(("waiting", "remaining")):
                name = phrases.new_name(outline, liked)
                declaring = outline.in_words(f"int {name} = {first};", f"{name} = {first}")
                turn = outline.in_words(
                    f"if ({name}-- == 0) {{ {counter}++; {name} = {queue}.size() - 1; }}",
                    f"if {name} == 0: {counter} += 1; {name} = len({queue})\n{name} -= 1",
                )
                if counter and kept:
                    pieces = (Piece(loop, declaring, "ahead"), Piece(kept[0], turn, "before"))
                    yield Edit(reason("levels", name=counter), RARE, (*pieces, *removals))


def whole_levels(outline: Outline) -> Iterator[Edit]:
    """`i < q.size()` changes while the loop takes from the queue and adds to it."""
    for loop in outline.nodes(tree.For):
        first, test, step = loop.first, loop.test, loop.step
        zeros = [number for number in first.walk(tree.Number) if number.word == "0"]
        if (
            zeros
            and isinstance(test, tree.Compare)
            and test.word == "<"
            and called(test.right) == "size"
        ):
            counter, size = outline.text(test.left), outline.text(test.right)
            pieces = (
                Piece(zeros[0], size),
                Piece(test, f"{counter} > 0"),
                Piece(step, f"{counter}--"),
            )
            yield Edit(reason("size-once", name=size), LIKELY, pieces)


def _queue_of(loop: tree.Loop) -> str:
    for call in loop.walk(tree.Call):
        if called(call) in ("pop", "popleft", "pop_front") and isinstance(
            call.function, tree.Member
        ):
            return call.function.owner.word
    return ""
