"""Counters: never raised, never lowered, or raised for each floor in place of each press."""

from collections.abc import Iterator

from ...source.tree import Node, called
from .. import phrases
from ..edit import LIKELY, POSSIBLE, RARE, Edit, Piece, adding, reason
from ..outline import Outline, distinct


def _blocked_loops(outline: Outline) -> list[Node]:
    loops = outline.nodes("while")
    return [loop for loop in loops if loop.parts[-1].kind == "block" and loop.parts[-1].parts]


def lost_counts(outline: Outline) -> Iterator[Edit]:
    for loop in _blocked_loops(outline):
        stores = (one for one in loop.walk("assign", "unary") if one.word != "not")
        idle = {name.word for name in loop.walk("name")}
        idle -= {store.parts[0].word for store in stores} | {*outline.trip}
        idle -= {name.word for name in loop.walk("name") if outline.is_constant(name)}
        last = loop.parts[-1].parts[-1]
        for name in outline.numbers_at(loop):
            if name in idle:
                why = reason("count", name=name)
                yield adding(phrases.raised(outline, name), "after", last, why, POSSIBLE)


def lost_undoing(outline: Outline) -> Iterator[Edit]:
    """On the way back from a call."""
    for function in outline.recursive_functions:
        for statement in function.walk("simple"):
            undoing, block = _undoing(outline, statement.parts[0]), statement.parent
            if undoing and block.kind == "block":
                text = outline.line(undoing)
                yield adding(text, "after", block.parts[-1], reason("undo"), POSSIBLE, "undo")


def _undoing(outline: Outline, work: Node) -> str:
    if work.word in ("++", "+="):
        return outline.text(work).replace(work.word, work.word.replace("+", "-"))
    if work.word == "=" and work.parts[0].kind == "index" and outline.is_constant(work.parts[1]):
        return f"{outline.text(work.parts[0])} = 0"
    return ""


def by_levels(outline: Outline) -> Iterator[Edit]:
    """The counter goes up only once all the floors that are equally far have left the queue."""
    for loop in _blocked_loops(outline):
        queue, body = _queue_of(loop), loop.parts[-1]
        raisings = [one for one in body.walk("simple") if one.parts[0].word in ("++", "+=")]
        if not queue or loop.parent.kind != "block":
            continue
        for counter in distinct(one.parts[0].parts[0].word for one in raisings):
            removals = [Piece(one, "") for one in raisings if one.parts[0].parts[0].word == counter]
            kept = [one for one in body.parts if one not in raisings]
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
    for loop in outline.nodes("for"):
        first, test, step = loop.parts[:3]
        zeros = [number for number in first.walk("number") if number.word == "0"]
        if zeros and test.word == "<" and called(test.parts[1]) == "size":
            counter, size = map(outline.text, test.parts)
            pieces = (
                Piece(zeros[0], size),
                Piece(test, f"{counter} > 0"),
                Piece(step, f"{counter}--"),
            )
            yield Edit(reason("size-once", name=size), LIKELY, pieces)


def _queue_of(loop: Node) -> str:
    for call in loop.walk("call"):
        if called(call) in ("pop", "popleft", "pop_front") and call.parts[0].kind == "member":
            return call.parts[0].parts[0].word
    return ""
