"""Which way the program goes: else, jumps, braces, and the button that is never tried."""

import re
from itertools import pairwise

from ...source import tree
from ...source.inputs import prints
from ...source.tree import Node, Source, called, subject_of
from .. import phrases
from ..edit import Edit, Piece, adding, instead, reason, replacing, span
from ..layout import indent_of, starts_line
from ..outline import Outline, last_body, statements_in
from ..rule import LIKELY, POSSIBLE, RARE, UNUSUAL, USUAL, Edits, rule

_MIRRORED = {"+": "-", "-": "+"}


@rule("else-if")
def needless_else(outline: Outline) -> Edits:
    text, why = outline.source.text, reason("no-else")
    for node in outline.nodes(tree.If):
        if not node.otherwise or not isinstance(node.parent, tree.Block):
            continue
        head, rest = text[node.start : node.body.end], text[node.body.end : node.end]
        if outline.is_python:
            if outline.text(node.otherwise).startswith("elif"):
                yield replacing(node, head + rest.replace("elif", "if", 1), why, USUAL)
        elif isinstance(node.otherwise, tree.If) or not starts_line(outline.source, node.otherwise):
            cost = USUAL if isinstance(node.otherwise, tree.If) else RARE
            yield replacing(node, head + re.sub(r"\belse\b *", "", rest, count=1), why, cost)


@rule("gives-up-early", "first-case-only", "extra-output")
def other_jump(outline: Outline) -> Edits:
    for node in outline.nodes(tree.Jump, tree.Return, tree.Simple):
        if isinstance(node, tree.Simple) and called(node.expression) != "exit":
            continue
        others = []
        if isinstance(node.inside(tree.Function, tree.Loop), tree.Loop):
            others += [outline.line("continue"), outline.line("break")]
        if not isinstance(node, tree.Return):
            others.append(phrases.leaving(outline, node.inside(tree.Function)))
        old = outline.text(node)
        cost = POSSIBLE if isinstance(node, tree.Return) and node.value else LIKELY
        for new in others:
            if new != old:
                yield instead(outline, node, new, cost, old + new)


@rule("else-if")
def needless_return(outline: Outline) -> Edits:
    """`return dfs(up);` never comes to the other button."""
    for node in outline.nodes(tree.Return):
        if node.value and outline.is_move(node.value):
            yield instead(outline, node, outline.line(outline.text(node.value)), USUAL, "return")


@rule("first-case-only", "one-press")
def if_for_while(outline: Outline) -> Edits:
    for node in outline.nodes(tree.If):
        if not node.otherwise and any(node.body.walk(tree.Loop)):
            loop = outline.text(node).replace("if", "while", 1)
            yield replacing(node, loop, reason("instead", old="if", new="while"), POSSIBLE)


@rule("extra-output")
def lost_jump(outline: Outline) -> Edits:
    """The program goes on, once it has printed or stored its answer."""
    for node in outline.nodes(tree.If):
        for last in statements_in(node.body)[-1:]:
            work = last.expression if isinstance(last, tree.Simple) else last
            jumps = [outline.line("break")] if last.inside(tree.Loop) else []
            jumps.append(phrases.leaving(outline, last.inside(tree.Function)))
            for jump in jumps if prints(work) or isinstance(work, tree.Assign) else ():
                yield adding(jump, "after", last, reason("stops"), UNUSUAL)


@rule("up-only", "down-only")
def both_directions(outline: Outline) -> Edits:
    """A loop whose counter multiplies K has to give it both 1 and -1."""
    for loop in outline.nodes(tree.For):
        way = subject_of(loop.step).word
        factors = (one.parent for one in loop.body.walk(tree.Name) if one.word == way)
        firsts = list(loop.first.walk(tree.Number, tree.Unary))
        if firsts and any(factor.word == "*" for factor in factors):
            ends = (Piece(firsts[0], "1"), Piece(loop.test, f"{way} >= -1"))
            yield Edit(reason("other-button"), LIKELY, (*ends, Piece(loop.step, f"{way} -= 2")))


@rule("up-only", "down-only")
def other_button(outline: Outline) -> Edits:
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


@rule()
def lost_body(outline: Outline) -> Edits:
    """A semicolon ends a body too soon, or what is set out as a body has no braces."""
    for block in outline.nodes(tree.Block):
        for node, following in pairwise(block.statements):
            if not isinstance(node, tree.If | tree.While | tree.For | tree.Each):
                continue
            body = last_body(node)
            head = outline.source.text[node.start : body.start]
            if isinstance(body, tree.Block) or isinstance(following, tree.Declare):
                continue
            if isinstance(body, tree.Empty):
                joined = (Piece(node, f"{head} {outline.text(following)}"), Piece(following, ""))
                pieces = (Piece(span(node, body.start, body.end), ""),)
                yield Edit(reason("semicolon"), USUAL, pieces, in_trial=joined)
            elif strays := _set_out_as_body(outline.source, node):
                whole = span(block, body.start, strays[-1].end)
                removals = (Piece(stray, "") for stray in strays)
                in_trial = (Piece(node, f"{head}{{ {outline.text(whole)}\n}}"), *removals)
                pieces = (Piece(whole, f"{{ {outline.text(whole)} }}"),)
                yield Edit(reason("braces"), USUAL, pieces, "braces", in_trial=in_trial)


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
