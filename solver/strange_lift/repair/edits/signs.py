"""One sign for another."""

import re
from collections.abc import Iterator
from itertools import pairwise

from ...source import tree
from ...source.inputs import SCANNERS, readings
from ...source.tree import Node, called
from .. import phrases
from ..edit import LIKELY, POSSIBLE, RARE, USUAL, Edit, Piece, instead, reason, replacing
from ..outline import Outline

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
_OTHER_FUNCTIONS = {"min": "max", "max": "min"}
_SIGN = re.compile(r"not in|[a-z]+|[-+<>=!&|]+")

Sign = re.Match[str]


def signs_in(outline: Outline, node: Node) -> Iterator[Sign]:
    for left, right in pairwise(node.children):
        if sign := _SIGN.search(outline.source.text, left.end, right.start):
            yield sign


def with_sign(node: Node, old: Sign, new: str) -> str:
    return old.string[node.start : old.start()] + new + old.string[old.end() : node.end]


def _other_sign(node: Node, old: Sign, new: str, cost: float, kind: str = "instead") -> Edit:
    twin = old[0] + new if kind == "instead" else kind
    why = reason(kind, old=old[0], new=new)
    return replacing(node, with_sign(node, old, new), why, cost, twin)


def is_test(node: Node) -> bool:
    """Only its truth is used."""
    parent = node.parent
    if isinstance(parent, tree.Group):
        return is_test(parent)
    if isinstance(parent, tree.For):
        return node is parent.test and not isinstance(node, tree.Empty)
    if isinstance(parent, tree.If | tree.While | tree.Do | tree.Choice):
        return node is parent.test
    return isinstance(parent, tree.Logic) or (
        isinstance(parent, tree.Unary) and parent.word == "not"
    )


def comparisons(outline: Outline) -> Iterator[Edit]:
    for node in outline.nodes(tree.Compare):
        for sign in signs_in(outline, node):
            if new := _WITH_EDGE.get(sign[0]):
                yield _other_sign(node, sign, new, USUAL, "edge-in")
            if new := _WITHOUT_EDGE.get(sign[0]):
                yield _other_sign(node, sign, new, USUAL, "edge-out")
            for new in _OTHER_COMPARISONS.get(sign[0], ()):
                yield _other_sign(node, sign, new, POSSIBLE)


def comparing_for_assigning(outline: Outline) -> Iterator[Edit]:
    for node in outline.nodes(tree.Assign, tree.Compare):
        for sign in signs_in(outline, node):
            if sign[0] == "=" and is_test(node):
                yield _other_sign(node, sign, "==", USUAL, "compares")
            if sign[0] == "==" and isinstance(node.parent, tree.Simple):
                yield _other_sign(node, sign, "=", USUAL, "assigns")


def ranges(outline: Outline) -> Iterator[Edit]:
    """`1 <= x <= n` is no range in C."""
    for node in outline.nodes(tree.Compare):
        inner = node.left
        if isinstance(inner, tree.Compare):
            rest = outline.source.text[inner.right.start : node.end]
            new = phrases.both(outline, outline.text(inner), rest)
            yield replacing(node, new, reason("chain"), USUAL, "chain")


def logic(outline: Outline) -> Iterator[Edit]:
    """The other joint, or one test fewer."""
    text = outline.source.text
    for node in outline.nodes(tree.Logic):
        for sign in signs_in(outline, node):
            if new := _OTHER_LOGIC.get(sign[0]):
                yield _other_sign(node, sign, new, LIKELY)
        for left, right in pairwise(node.tests):
            before, after = text[node.start : left.start], text[right.end : node.end]
            for kept, dropped in ((left, right), (right, left)):
                why = reason("needless-test", old=outline.text(dropped))
                new = before + outline.text(kept) + after
                yield replacing(node, new, why, RARE, f"drop {kept is left}")


def order_of_tests(outline: Outline) -> Iterator[Edit]:
    """A look at a table goes after the tests that make it safe."""
    for node in outline.nodes(tree.Logic):
        if isinstance(node.parent, tree.Logic) and node.parent.word == node.word:
            continue
        terms = terms_of(node)
        joint = outline.source.text[node.tests[0].end : node.tests[1].start]
        texts = [*map(outline.text, terms)]
        if joint.strip() not in _OTHER_LOGIC:
            continue  # Python's brackets are in it
        for at, term in enumerate(terms):
            for later in range(at + 1, len(terms)) if any(term.walk(tree.Index)) else ():
                moved = [*texts[:at], *texts[at + 1 : later + 1], texts[at], *texts[later + 1 :]]
                twin = f"order {at} {later}"
                yield replacing(node, joint.join(moved), reason("order"), LIKELY, twin)


def terms_of(node: Node) -> list[Node]:
    """Of `a && b && c`, all three."""
    if not isinstance(node, tree.Logic):
        return [node]
    terms = []
    for part in node.tests:
        is_same = isinstance(part, tree.Logic) and part.word == node.word
        terms += terms_of(part) if is_same else [part]
    return terms


def negations(outline: Outline) -> Iterator[Edit]:
    for node in outline.nodes(tree.Unary):
        if node.word == "not":
            test = outline.text(node.value)
            yield instead(outline.source, node, test, POSSIBLE, "negation")
            if isinstance(node.value, tree.Index):
                yield instead(outline.source, node, f"{test} == -1", RARE, "unseen")
    for look in outline.nodes(tree.Index, tree.Call, tree.Name):
        if is_test(look) and not isinstance(look.parent, tree.Unary):
            new = phrases.negated(outline, outline.text(look))
            yield instead(outline.source, look, new, POSSIBLE, "negation")


def arithmetic(outline: Outline) -> Iterator[Edit]:
    for node in outline.nodes(tree.Binary, tree.Assign):
        for sign in signs_in(outline, node):
            if new := _OTHER_ARITHMETIC.get(sign[0]):
                yield _other_sign(node, sign, new, LIKELY)
            if sign[0] in ("+=", "-="):
                yield _other_sign(node, sign, "=", RARE)


def increments(outline: Outline) -> Iterator[Edit]:
    for node in outline.nodes(tree.Unary):
        if node.word not in ("++", "--"):
            continue
        old, counter = outline.text(node), outline.text(node.value)
        others = [old.replace(node.word, _OTHER_ARITHMETIC[node.word])]
        if not isinstance(node.parent, tree.Simple | tree.For):
            others.append(f"{counter} {node.word[0]} 1")
            others.append(counter + node.word if old.startswith(node.word) else node.word + counter)
        for at, new in enumerate(others):
            yield instead(outline.source, node, new, POSSIBLE, f"{old} {at}")


def least_for_most(outline: Outline) -> Iterator[Edit]:
    for call in outline.nodes(tree.Call):
        old = called(call)
        new = _OTHER_FUNCTIONS.get(old)
        if new and outline.source.language != "c":  # C has neither, and only its linker would tell
            why = reason("instead", old=old, new=new)
            yield replacing(call, outline.text(call).replace(old, new, 1), why, LIKELY, new)


def addresses(outline: Outline) -> Iterator[Edit]:
    """What scanf is given: an & before each variable, and a format with no commas or words."""
    for call in readings(outline.source):
        if not isinstance(call, tree.Call) or called(call) not in SCANNERS:
            continue
        values = [
            one
            for one in call.arguments
            if outline.is_number(one) and not isinstance(one, tree.Binary)
        ]
        if values:
            pieces = tuple(Piece(one, f"&{outline.text(one)}") for one in values)
            yield Edit(reason("address"), USUAL / 2, pieces, "address")
        for form in (one for one in call.arguments if isinstance(one, tree.Text)):
            if re.search(r"[^\s%\w\"]", form.word):
                plain = " ".join(re.findall(r"%\w+", form.word))
                yield instead(outline.source, form, f'"{plain}"', LIKELY)
