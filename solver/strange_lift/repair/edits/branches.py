"""Which way the program goes: else, jumps, braces, and the button that is never tried."""

import re
from collections.abc import Iterator
from itertools import pairwise

from ...source.inputs import prints
from ...source.tree import LOOPS, Node, Source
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
from ..outline import Outline, statements_in

_MIRRORED = {"+": "-", "-": "+"}


def no_else(outline: Outline) -> Iterator[Edit]:
    text, why = outline.source.text, reason("no-else")
    for node in outline.nodes("if"):
        if len(node.parts) < 3:
            continue
        _, body, other = node.parts
        head, gap = text[node.start : body.end], text[body.end : other.start]
        rest = outline.text(other)
        if outline.is_python:
            if rest.startswith("elif"):
                yield replacing(node, head + gap + rest.removeprefix("el"), why, USUAL)
        elif node.parent.kind == "block":
            new = head + re.sub(r"\belse\b *", "", gap, count=1) + rest
            if other.kind == "if":
                yield replacing(node, new, why, USUAL)
            elif not starts_line(outline.source, other):
                yield replacing(node, new, why, RARE)


def giving_up_later(outline: Outline) -> Iterator[Edit]:
    """An `else` inside the search answers -1 at the first floor that is not B."""
    for node in outline.nodes("if"):
        loop = node.inside("while")
        if len(node.parts) < 3 or not loop or loop.parent.kind != "block":
            continue
        _, body, other = node.parts
        answers = [outline.text(one) for one in statements_in(other)]
        if len(answers) == 1 and "-1" in answers[0] and "\n" not in answers[0]:
            without_else = Piece(node, outline.source.text[node.start : body.end])
            why = reason("too-soon")
            yield Edit(why, LIKELY, (without_else,))
            yield Edit(why, LIKELY, (without_else, Piece(loop, answers[0], "after")))


def other_jumps(outline: Outline) -> Iterator[Edit]:
    for node in outline.nodes("jump", "return"):
        others = []
        holder = node.inside("function", *LOOPS)
        if holder and holder.kind != "function":
            others += [outline.line("continue"), outline.line("break")]
        if node.kind == "jump":
            others.append(phrases.leaving(outline, node.inside("function")))
        old = outline.text(node)
        cost = POSSIBLE if node.parts else LIKELY
        for new in others:
            if new != old:
                yield instead(outline.source, node, new, cost, old + new)


def lost_jumps(outline: Outline) -> Iterator[Edit]:
    """The program goes on, once it has printed or stored its answer."""
    for statement in outline.nodes("simple"):
        (work,) = statement.parts
        is_last = statement is statement.parent.parts[-1]
        if not is_last or not statement.inside("if") or not (prints(work) or work.kind == "assign"):
            continue
        jumps = [phrases.leaving(outline, statement.inside("function"))]
        if statement.inside(*LOOPS):
            jumps.insert(0, outline.line("break"))
        for jump in jumps:
            yield adding(jump, "after", statement, reason("stops"), UNUSUAL)


def other_button(outline: Outline) -> Iterator[Edit]:
    """A copy of the one press that is there, the other way."""
    for statement in outline.nodes("simple", "if"):
        sums = [one for one in statement.walk("binary") if one.word in _MIRRORED]
        presses = [one for one in sums if one.parts[1].kind == "index"]
        if len({press.word for press in presses}) != 1 or not outline.has_move(statement):
            continue
        press = presses[0]
        floor, jump = map(outline.text, press.parts)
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
    for block in outline.nodes("block"):
        for node, following in pairwise(block.parts):
            if node.kind not in ("if", "while", "for", "each") or following.kind == "declare":
                continue
            body = node.parts[-1]
            head = source.text[node.start : body.start]
            if body.kind == "empty":
                stand_ins = (Piece(node, f"{head} {outline.text(following)}"), Piece(following, ""))
                pieces = (Piece(span(body.start, body.end), ""),)
                yield Edit(reason("semicolon"), USUAL, pieces, stand_ins=stand_ins)
            elif body.kind != "block" and (strays := _set_out_as_body(source, node)):
                whole = span(body.start, strays[-1].end)
                inner = outline.text(whole)
                removals = (Piece(stray, "") for stray in strays)
                switched = (Piece(node, f"{head}{{ {inner}\n}}"), *removals)
                pieces = (Piece(whole, f"{{ {inner} }}"),)
                yield Edit(reason("braces"), USUAL, pieces, "braces", switched)


def _set_out_as_body(source: Source, node: Node) -> list[Node]:
    """The statements after it that are indented further, or share its last line."""
    siblings = node.parent.parts
    strays = []
    for other in siblings[siblings.index(node) + 1 :]:
        is_deeper = len(indent_of(source, other)) > len(indent_of(source, node))
        if not is_deeper and source.line_of(other) != source.line_at(node.end):
            break
        strays.append(other)
    return strays
