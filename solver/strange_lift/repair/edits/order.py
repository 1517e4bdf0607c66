"""Which statements run, in what order, and how often."""

import re
from collections.abc import Iterator
from itertools import pairwise

from ...source.inputs import readings
from ...source.tree import LOOPS, Node
from .. import phrases
from ..edit import (
    FAR_FETCHED,
    LIKELY,
    POSSIBLE,
    RARE,
    Edit,
    Piece,
    Place,
    indent_of,
    reason,
    replacing,
    span,
)
from ..outline import Outline

_PLAIN = ("simple", "jump", "return", "if")
_LONGEST_REMOVED = 3  # lines
_FARTHEST_OUT = 2  # blocks that a statement may move out of


def removals(outline: Outline) -> Iterator[Edit]:
    for statement in outline.nodes(*_PLAIN):
        old = outline.text(statement)
        has_else = len(statement.parts) == 3
        if has_else or old.count("\n") >= _LONGEST_REMOVED:
            continue
        twin = "remove " + re.sub("[-+]", "", old)
        yield replacing(statement, "", reason("needless", old=old), RARE, twin)
        if statement.kind == "if" and statement.parts[1].kind == "simple":
            test, body = map(outline.text, statement.parts)
            yield replacing(statement, body, reason("needless-test", old=test), FAR_FETCHED)


def one_target(outline: Outline) -> Iterator[Edit]:
    """Of `g[x][y] = g[y][x] = 1` or `add(x, y), add(y, x)`, one half."""
    for node in outline.nodes("assign", "binary"):
        first, second = node.parts
        if node.word == "=" and second.word == "=":
            why = reason("needless", old=outline.text(second.parts[0]))
            yield replacing(second, outline.text(second.parts[1]), why, POSSIBLE, "inner target")
        elif node.word == ",":
            why = reason("needless", old=outline.text(second))
            yield replacing(node, outline.text(first), why, RARE, "second half")


def moves(outline: Outline) -> Iterator[Edit]:
    for block in outline.nodes("block"):
        for statement in block.parts:
            old = outline.text(statement)
            if statement.kind not in _PLAIN or "\n" in old:
                continue
            for place, to in _other_places(statement):
                if any(statement.walk("jump")) and not to.inside(*LOOPS):
                    continue
                pieces = (Piece(statement, ""), Piece(to, old, place))
                yield Edit(reason("moved", old=old), RARE, pieces)


def _other_places(statement: Node) -> Iterator[tuple[Place, Node]]:
    """Past a neighbour, into a neighbour's body, or out of its own."""
    block = statement.parent
    for first, second in pairwise(block.parts):
        if statement is first and second.kind != "declare":
            yield "after", second
            yield from (("before", inner) for inner in _body_of(second)[:1])
        if statement is second and first.kind != "declare":
            yield "before", first
            yield from (("after", inner) for inner in _body_of(first)[-1:])
    holders = [one for one in block.above(*LOOPS, "if") if one.parent.kind == "block"]
    for holder in holders[:_FARTHEST_OUT]:
        if len(block.parts) > 1 and holder.inside("function") is statement.inside("function"):
            yield "after", holder
            yield "before", holder


def _body_of(statement: Node) -> list[Node]:
    has_block = statement.kind in (*LOOPS, "if") and statement.parts[-1].kind == "block"
    return statement.parts[-1].parts if has_block else []


def loop_order(outline: Outline) -> Iterator[Edit]:
    """In Floyd's method, the floor in between belongs to the outermost loop."""
    text = outline.source.text
    for inner in outline.nodes("for", "each"):
        nest = list(inner.above("for", "each"))
        if len(nest) < 2:
            continue
        middle, outer = nest[:2]
        for other in (inner, middle):
            first, second = _head(outline, outer), _head(outline, other)
            pieces = (Piece(first, outline.text(second)), Piece(second, outline.text(first)))
            between, rest = text[first.end : second.start], text[second.end : outer.end]
            whole = Piece(outer, outline.text(second) + between + outline.text(first) + rest)
            yield Edit(reason("loop-order"), LIKELY, pieces, stand_ins=(whole,))


def _head(outline: Outline, loop: Node) -> Node:
    head = outline.source.text[loop.start : loop.parts[-1].start].rstrip()
    return span(loop.start, loop.start + len(head))


def more_sweeps(outline: Outline) -> Iterator[Edit]:
    """One sweep over the floors follows a route only as far as it keeps its direction."""
    if outline.is_python:
        return  # every line of the sweep would have to be indented
    sweep = phrases.new_name(outline, "sweep", "pass")
    reading = readings(outline.source)
    for loop in outline.nodes("for"):
        top = outline.top_at(loop)
        is_relaxing = len(list(loop.walk("index"))) > 2 and not any(map(loop.holds, reading))
        if top and is_relaxing and not loop.inside("for"):
            head = f"for (int {sweep} = 1; {sweep} <= {top}; {sweep}++)"
            new = f"{head}\n{indent_of(outline.source, loop)}{outline.text(loop)}"
            yield replacing(loop, new, reason("sweeps"), RARE)
