"""Which way the program goes: else, jumps, braces, and the button that is never tried."""

import re
from collections.abc import Iterator
from itertools import pairwise

from ...source import tree
from ...source.inputs import prints
from ...source.tree import Node, Source
from .. import phrases
from ..edit import (
    LIKELY,
    POSSIBLE,
    RARE,
    UNUSUAL,
    USUAL,
    Edit,
    Piece,
    adding,
    indent_of,
    instead,
    reason,
    replacing,
    span,
    starts_line,
)
from ..outline import Outline, last_body, statements_in

_MIRRORED = {"+": "-", "-": "+"}


def no_else(outline: Outline) -> Iterator[Edit]:
    text, why = outline.source.text, reason("no-else")
    for node in outline.nodes(tree.If):
        if not node.otherwise:
            continue
        body, other = node.body, node.otherwise
        head, gap = text[node.start : body.end], text[body.end : other.start]
        rest = outline.text(other)
        if outline.is_python:
            if rest.startswith("elif"):
                yield replacing(node, head + gap + rest.removeprefix("el"), why, USUAL)
        elif isinstance(node.parent, tree.Block):
            new = head + re.sub(r"\belse\b *", "", gap, count=1) + rest
            if isinstance(other, tree.If):
                yield replacing(node, new, why, USUAL)
            elif not starts_line(outline.source, other):
                yield replacing(node, new, why, RARE)


def giving_up_later(outline: Outline) -> Iterator[Edit]:
    """An `else` inside the search answers -1 at the first floor that is not B."""
    for node in outline.nodes(tree.If):
        loop = node.inside(tree.While)
        if not node.otherwise or not loop or not isinstance(loop.parent, tree.Block):
            continue
        body, other = node.body, node.otherwise
        answers = [outline.text(one) for one in statements_in(other)]
        if len(answers) == 1 and "-1" in answers[0] and "\n" not in answers[0]:
            without_else = Piece(node, outline.source.text[node.start : body.end])
            why = reason("too-soon")
            yield Edit(why, LIKELY, (without_else,))
            yield Edit(why, LIKELY, (without_else, Piece(loop, answers[0], "after")))


def other_jumps(outline: Outline) -> Iterator[Edit]:
    for node in outline.nodes(tree.Jump, tree.Return):
        others = []
        holder = node.inside(tree.Function, tree.Loop)
        if holder and not isinstance(holder, tree.Function):
            others += [outline.line("continue"), outline.line("break")]
        if isinstance(node, tree.Jump):
            others.append(phrases.leaving(outline, node.inside(tree.Function)))
        old = outline.text(node)
        cost = POSSIBLE if isinstance(node, tree.Return) and node.value else LIKELY
        for new in others:
            if new != old:
                yield instead(outline.source, node, new, cost, old + new)


def lost_jumps(outline: Outline) -> Iterator[Edit]:
    """The program goes on, once it has printed or stored its answer."""
    for statement in outline.nodes(tree.Simple):
        work = statement.expression
        is_last = statement in (statements_in(statement.parent)[-1], last_body(statement.parent))
        if (
            not is_last
            or not statement.inside(tree.If)
            or not (prints(work) or isinstance(work, tree.Assign))
        ):
            continue
        jumps = [phrases.leaving(outline, statement.inside(tree.Function))]
        if statement.inside(tree.Loop):
            jumps.insert(0, outline.line("break"))
        for jump in jumps:
            yield adding(jump, "after", statement, reason("stops"), UNUSUAL)


def other_button(outline: Outline) -> Iterator[Edit]:
    """A copy of the one press that is there, the other way."""
    for statement in outline.nodes(tree.Simple, tree.If):
        sums = [one for one in statement.walk(tree.Binary) if one.word in _MIRRORED]
        presses = [one for one in sums if isinstance(one.right, tree.Index)]
        if len({press.word for press in presses}) != 1 or not outline.has_move(statement):
            continue
        press = presses[0]
        floor, jump = outline.text(press.left), outline.text(press.right)
        mirrored = f"{floor} {_MIRRORED[press.word]} {jump}"
        copy = outline.text(statement).replace(outline.text(press), mirrored)
        top = outline.top_at(statement)
        old_bound = rf"(?<={re.escape(mirrored)})\s*(<=?\s*{top}\b|>=\s*1|>\s*0)"
        copy = re.sub(old_bound, " >= 1" if press.word == "+" else f" <= {top}", copy)
        copy = copy.replace("\n" + indent_of(outline.source, statement), "\n")
        yield adding(copy, "after", statement, reason("other-button"), POSSIBLE)


def lost_braces(outline: Outline) -> Iterator[Edit]:
    """A semicolon ends a body too soon, or what is set out as a body has no braces."""
    source = outline.source
    for block in outline.nodes(tree.Block):
        for node, following in pairwise(block.statements):
            if not isinstance(node, tree.If | tree.While | tree.For | tree.Each) or isinstance(
                following, tree.Declare
            ):
                continue
            body = last_body(node)
            head = source.text[node.start : body.start]
            if isinstance(body, tree.Empty):
                stand_ins = (Piece(node, f"{head} {outline.text(following)}"), Piece(following, ""))
                pieces = (Piece(span(body.start, body.end), ""),)
                yield Edit(reason("semicolon"), USUAL, pieces, stand_ins=stand_ins)
            elif not isinstance(body, tree.Block) and (strays := _set_out_as_body(source, node)):
                whole = span(body.start, strays[-1].end)
                inner = outline.text(whole)
                removals = (Piece(stray, "") for stray in strays)
                switched = (Piece(node, f"{head}{{ {inner}\n}}"), *removals)
                pieces = (Piece(whole, f"{{ {inner} }}"),)
                yield Edit(reason("braces"), USUAL, pieces, "braces", switched)


def _set_out_as_body(source: Source, node: Node) -> list[Node]:
    """The statements after it that are indented further, or share its last line."""
    siblings = statements_in(node.parent)
    strays = []
    for other in siblings[siblings.index(node) + 1 :]:
        is_deeper = len(indent_of(source, other)) > len(indent_of(source, node))
        if not is_deeper and source.line_of(other) != source.line_at(node.end):
            break
        strays.append(other)
    return strays
