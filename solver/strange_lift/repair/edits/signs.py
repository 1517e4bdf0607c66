"""One sign for another."""

import re
from collections.abc import Iterator
from itertools import pairwise

from ...source import tree
from ...source.tree import Node
from .. import phrases
from ..edit import Edit, instead, reason, replacing
from ..outline import Outline, is_test, terms_of
from ..rule import LIKELY, POSSIBLE, RARE, USUAL, Edits, rule

_WITH_EDGE = {"<": "<=", ">": ">="}
_WITHOUT_EDGE = {"<=": "<", ">=": ">"}
_OTHER_COMPARISONS = {
    "<": (">", ">=", "!="),
    ">": ("<", "<=", "!="),
    "<=": (">=", ">", "=="),
    ">=": ("<=", "<", "=="),
    "==": ("!=", ">=", "<="),
    "!=": ("==", "<", ">"),
    "in": ("not in",),
    "not in": ("in",),
}
_OTHER_LOGIC = {"&&": "||", "||": "&&", "and": "or", "or": "and"}
_OTHER_ARITHMETIC = {"+": "-", "-": "+", "+=": "-=", "-=": "+=", "++": "--", "--": "++"}
_SIGN = re.compile(r"not in|[a-z]+|[-+<>=!&|]+")

Sign = re.Match[str]


def _signs(outline: Outline, kind: type[Node], *others: type[Node]) -> Iterator[tuple[Node, Sign]]:
    for node in outline.nodes(kind, *others):
        for left, right in pairwise(node.children):
            if sign := _SIGN.search(outline.source.text, left.end, right.start):
                yield node, sign


def _other_sign(node: Node, old: Sign, new: str, cost: float, kind: str = "instead") -> Edit:
    text = old.string[node.start : old.start()] + new + old.string[old.end() : node.end]
    twin = old[0] + new if kind == "instead" else kind
    return replacing(node, text, reason(kind, old=old[0], new=new), cost, twin)


@rule("no-top-floor", "no-first-floor", "stuck-on-top", "stuck-on-first", "repeats-work")
def edges(outline: Outline) -> Edits:
    """`<` for `<=`. A test that counts fewer presses is the same at both buttons."""
    for node, sign in _signs(outline, tree.Compare):
        tables = [side.table.word for side in node.children if isinstance(side, tree.Index)]
        for kind, others in (("edge-in", _WITH_EDGE), ("edge-out", _WITHOUT_EDGE)):
            if new := others.get(sign[0]):
                edit = _other_sign(node, sign, new, USUAL, kind)
                twin = f"{sign[0]} {tables}" if tables else kind
                yield edit._replace(twin=twin, is_half=bool(tables))


@rule()
def other_comparison(outline: Outline) -> Edits:
    for node, sign in _signs(outline, tree.Compare):
        for new in _OTHER_COMPARISONS.get(sign[0], ()):
            yield _other_sign(node, sign, new, POSSIBLE)


@rule("constant", "no-visited", is_common=True)
def one_equals_sign(outline: Outline) -> Edits:
    for node, sign in _signs(outline, tree.Assign, tree.Compare):
        if sign[0] == "=" and is_test(node):
            yield _other_sign(node, sign, "==", USUAL / 2, "compares")
        if sign[0] == "==" and isinstance(node.parent, tree.Simple):
            yield _other_sign(node, sign, "=", USUAL / 2, "assigns")


@rule("out-of-bounds")
def chained_range(outline: Outline) -> Edits:
    """`1 <= x <= n` is no range in C."""
    for node in outline.nodes(tree.Compare):
        if isinstance(node.left, tree.Compare):
            rest = outline.source.text[node.left.right.start : node.end]
            new = phrases.both(outline, outline.text(node.left), rest)
            yield replacing(node, new, reason("chain"), USUAL / 2, "chain")


@rule("bad-index", "out-of-bounds")
def and_for_or(outline: Outline) -> Edits:
    for node, sign in _signs(outline, tree.Logic):
        if new := _OTHER_LOGIC.get(sign[0]):
            yield _other_sign(node, sign, new, USUAL)


@rule("bad-index", "out-of-bounds")
def order_of_tests(outline: Outline) -> Edits:
    """A look at a table goes after the tests that make it safe."""
    for node in outline.nodes(tree.Logic):
        joint = outline.source.text[node.tests[0].end : node.tests[1].start]
        if node.parent.word == node.word or joint.strip() not in _OTHER_LOGIC:
            continue
        terms = terms_of(node)
        for at, term in enumerate(terms[:-1]):
            if any(term.walk(tree.Index)):
                new = joint.join(map(outline.text, [*terms[:at], *terms[at + 1 :], term]))
                yield replacing(node, new, reason("order"), LIKELY, f"order {at}")


@rule("never-moves")
def negation(outline: Outline) -> Edits:
    for node in outline.nodes(tree.Unary):
        if node.word == "not":
            test = outline.text(node.value)
            yield instead(outline, node, test, POSSIBLE, "negation")
            if isinstance(node.value, tree.Index):
                yield instead(outline, node, f"{test} == -1", RARE, "unseen")
    for look in outline.nodes(tree.Index, tree.Call, tree.Name):
        if is_test(look) and not isinstance(look.parent, tree.Unary):
            new = phrases.negated(outline, outline.text(look))
            yield instead(outline, look, new, POSSIBLE, "not")


@rule("up-only", "down-only")
def plus_for_minus(outline: Outline) -> Edits:
    """The last first: of two presses that are alike, the second was meant for DOWN."""
    for node, sign in reversed(list(_signs(outline, tree.Binary, tree.Assign))):
        if new := _OTHER_ARITHMETIC.get(sign[0]):
            yield _other_sign(node, sign, new, LIKELY)
        if sign[0] in ("+=", "-=") and isinstance(node.parent, tree.Call):
            yield _other_sign(node, sign, sign[0].removesuffix("="), USUAL)
        elif sign[0] in ("+=", "-="):
            yield _other_sign(node, sign, "=", RARE)


@rule("constant", "too-many", "too-few")
def increment_as_value(outline: Outline) -> Edits:
    """`dfs(y, step++)` changes the count of this floor, and not that of the next."""
    for node in outline.nodes(tree.Unary):
        if node.word in ("++", "--") and not isinstance(node.parent, tree.Simple | tree.For):
            old, counter = outline.text(node), outline.text(node.value)
            turned = counter + node.word if old.startswith(node.word) else node.word + counter
            yield instead(outline, node, turned, POSSIBLE, f"{old} turned")
            plus_one = instead(outline, node, f"{counter} {node.word[0]} 1", POSSIBLE, old)
            yield plus_one._replace(is_half=True)
