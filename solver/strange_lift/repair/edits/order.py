"""Which statements run, in what order, and how often."""

import re
from collections.abc import Iterator
from itertools import pairwise

from ...source import tree
from ...source.inputs import readings
from ...source.tree import Node
from .. import phrases
from ..edit import Edit, Piece, Place, reason, replacing, span
from ..layout import indent_of
from ..outline import Outline, last_body
from ..rule import FAR_FETCHED, LIKELY, RARE, USUAL, Edits, rule

_PLAIN = (tree.Simple, tree.Jump, tree.Return, tree.If)
_LONGEST_REMOVED = 3  # lines
_FARTHEST_OUT = 2  # blocks that a statement may move out of


@rule("both-ways", "only-when", "misses-routes", "gives-up-early", "already-there")
def needless_code(outline: Outline) -> Edits:
    yield from _needless_cases(outline)
    yield from _needless_targets(outline)
    for statement in outline.nodes(*_PLAIN):
        old = outline.text(statement)
        has_else = isinstance(statement, tree.If) and statement.otherwise
        if has_else or old.count("\n") >= _LONGEST_REMOVED:
            continue
        twin = "remove " + re.sub("[-+]", "", old)
        yield replacing(statement, "", reason("needless", old=old), RARE, twin)
        if isinstance(statement, tree.If) and isinstance(statement.body, tree.Simple):
            test, body = outline.text(statement.test), outline.text(statement.body)
            yield replacing(statement, body, reason("needless-test", old=test), FAR_FETCHED)


def _needless_cases(outline: Outline) -> Edits:
    """A branch that gives up too soon, as where K = 0. It is better gone than made harmless."""
    for node in outline.nodes(tree.If):
        branch = node.otherwise or node.body
        if outline.has_move(branch) or any(branch.walk(tree.Loop, tree.If)):
            continue
        kept = outline.source.text[node.start : node.body.end] if node.otherwise else ""
        gone = outline.text(node).removeprefix(kept)
        yield replacing(node, kept, reason("needless", old=gone), USUAL)


def _needless_targets(outline: Outline) -> Edits:
    """The way back, in `g[x][y] = g[y][x] = 1`."""
    for node in outline.nodes(tree.Assign):
        if isinstance(node.parent, tree.Assign) and isinstance(node.target, tree.Index):
            why = reason("needless", old=outline.text(node.target))
            yield replacing(node, outline.text(node.value), why, LIKELY, "way back")


@rule("counts-visits")
def moved_statement(outline: Outline) -> Edits:
    for block in outline.nodes(tree.Block):
        for statement in block.statements:
            old = outline.text(statement)
            if not isinstance(statement, _PLAIN) or "\n" in old:
                continue
            for place, to in _other_places(block, statement):
                if any(statement.walk(tree.Jump)) and not to.inside(tree.Loop):
                    continue
                pieces = (Piece(statement, ""), Piece(to, old, place))
                yield Edit(reason("moved", old=old), RARE, pieces)


def _other_places(block: tree.Block, statement: Node) -> Iterator[tuple[Place, Node]]:
    """Past a neighbour, into a neighbour's body, or out of its own."""
    for first, second in pairwise(block.statements):
        if statement is first:
            yield "after", second
            yield from (("before", inner) for inner in _body_of(second)[:1])
        if statement is second and not isinstance(first, tree.Declare):
            yield "before", first
            yield from (("after", inner) for inner in _body_of(first)[-1:])
    holders = [one for one in block.above(tree.Loop, tree.If) if isinstance(one.parent, tree.Block)]
    for holder in holders[:_FARTHEST_OUT]:
        is_same_function = holder.inside(tree.Function) is statement.inside(tree.Function)
        if len(block.statements) > 1 and is_same_function:
            yield "after", holder
            yield "before", holder


def _body_of(statement: Node) -> list[Node]:
    body = last_body(statement)
    return body.statements if isinstance(body, tree.Block) else []


@rule("misses-routes")
def loop_order(outline: Outline) -> Edits:
    """In Floyd's method, the floor in between belongs to the outermost loop."""
    for inner in outline.nodes(tree.For, tree.Each):
        nest = [inner, *inner.above(tree.For, tree.Each)]
        for other in nest[:2] if len(nest) > 2 else ():
            first, second = _head(outline, nest[2], nest[2]), _head(outline, other, nest[2])
            pieces = (Piece(first, outline.text(second)), Piece(second, outline.text(first)))
            yield Edit(reason("loop-order"), LIKELY, pieces)


def _head(outline: Outline, loop: tree.Loop, holder: Node) -> Node:
    head = outline.source.text[loop.start : loop.body.start].rstrip()
    return span(holder, loop.start, loop.start + len(head))


@rule("misses-routes")
def more_sweeps(outline: Outline) -> Edits:
    """One sweep over the floors follows a route only as far as it keeps its direction."""
    if outline.is_python:
        return  # every line of the sweep would have to be indented
    sweep = phrases.new_name(outline, "sweep", "pass")
    reading = readings(outline.source)
    for loop in outline.nodes(tree.For):
        top = outline.top_at(loop)
        is_relaxing = len(list(loop.walk(tree.Index))) > 2 and not any(map(loop.holds, reading))
        if top and is_relaxing and not loop.inside(tree.For):
            head = f"for (int {sweep} = 1; {sweep} <= {top}; {sweep}++)"
            new = f"{head}\n{indent_of(outline.source, loop)}{outline.text(loop)}"
            yield replacing(loop, new, reason("sweeps"), RARE)
