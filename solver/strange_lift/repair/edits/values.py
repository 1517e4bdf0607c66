"""Constants, first values, and counts that are off by one."""

from collections.abc import Iterator

from ...limits import JUDGE_FLOORS
from ...source import tree
from ...source.names import declared_in, meaning_of, number_of, shape, value_of
from ...source.tree import Node, called, is_target, subject_of
from ...source.unset import unset_variables
from ..edit import Edit, Piece, instead, reason, replacing
from ..outline import ROOMY, Outline
from ..phrases import BYTES_OF_INFINITY, INFINITY
from ..rule import FAR_FETCHED, LIKELY, POSSIBLE, RARE, Edits, rule

_SMALL = range(-1, 4)
_TRUTHS = {"true": "false", "false": "true", "True": "False", "False": "True"}


def _others_for(value: int) -> list[tuple[str, float]]:
    """Other values, each with its cost."""
    if value in _SMALL:
        near = [(str(other), LIKELY) for other in (value - 1, value + 1) if other >= -1]
        return [*near, (str(-value or 1), POSSIBLE), (INFINITY, POSSIBLE)]
    if value <= JUDGE_FLOORS + 1:
        return [(str(ROOMY), LIKELY), (INFINITY, POSSIBLE)]
    return [(INFINITY, POSSIBLE), ("-1", POSSIBLE)]


def _literals(outline: Outline) -> Iterator[tuple[Node, int]]:
    """With its minus sign, if it has one. Other rules see to constants and to memset."""
    node: Node
    for node in outline.nodes(tree.Number):
        value = number_of(node.word)
        variable = node.inside(tree.Variable)
        if value is None or (variable and "const" in variable.type):
            continue
        if isinstance(node.parent, tree.Unary) and node.parent.word == "-":
            node, value = node.parent, -value
        if called(node.parent) not in ("memset", "tie", "sync_with_stdio"):
            yield node, value


def _is_a_size(number: Node) -> bool:
    """Of a list, a vector or a power. A huge one would only fill the memory."""
    match number.parent:
        case tree.Binary(word="*", left=tree.Items()) | tree.Binary(word="**"):
            return True
        case tree.Initial(word="(", values=[size, *_]):
            return number is size
        case tree.Call(arguments=[size, *_]) if called(number.parent) in ("assign", "resize"):
            return number is size
    return False


@rule("counts-floors", "one-too-few", "never-moves", "too-tall", "long-route")
def other_number(outline: Outline) -> Edits:
    for node, value in _literals(outline):
        use = node.parent
        if _is_a_size(node):
            if _SMALL.stop <= value <= JUDGE_FLOORS + 1 and use.word != "**":
                yield instead(outline, node, str(ROOMY), LIKELY, "size")
        elif not isinstance(use, tree.Binary) or use.word not in ("+", "-"):
            is_mark = isinstance(subject_of(use), tree.Index) and use.inside(tree.If)
            for new, cost in _others_for(value):
                if new == "0" and is_mark:
                    cost = FAR_FETCHED  # it would be the same as no mark at all
                yield instead(outline, node, new, cost, f"{value} {new}")
        elif value in (1, 2):
            yield instead(outline, node, str(3 - value), POSSIBLE, f"added {value}")
    for name in outline.nodes(tree.Name):
        if opposite := _TRUTHS.get(name.word):
            yield instead(outline, name, opposite, LIKELY, name.word)


def _is_a_count_in_use(outline: Outline, node: Node) -> bool:
    use = node.parent
    if node is subject_of(use) or (isinstance(use, tree.Each) and node is use.target):
        return False
    if isinstance(use, tree.Unary | tree.Logic | tree.If | tree.Simple | tree.Group):
        return False
    if use.word in (">>", "+", "-", ",") or (isinstance(use, tree.Items) and is_target(use)):
        return False
    if isinstance(node, tree.Call):
        return called(node) in ("len", "int") or outline.returns_a_count(node)
    return outline.is_number(node)


@rule("k-shifted", "k-from-below", "bad-index", "bad-key", "counts-floors", "one-too-few")
def off_by_one(outline: Outline) -> Edits:
    for node in outline.nodes(tree.Name, tree.Index, tree.Member, tree.Call, tree.Binary):
        old, use = outline.text(node), node.parent
        why = reason("off-by-one", old=old)
        if isinstance(node, tree.Binary):
            if node.word in ("+", "-") and node.right.word == "1":
                yield replacing(node, outline.text(node.left), why, LIKELY, f"less {node.word}")
        elif _is_a_count_in_use(outline, node):
            role = f"{type(use).__name__} {subject_of(use).word}"
            cost = RARE if isinstance(use, tree.Compare) else POSSIBLE
            for sign in "+-":
                new = f"({old} {sign} 1)" if use.word == "*" else f"{old} {sign} 1"
                yield replacing(node, new, why, cost, f"{role} {old} {sign}")
                if isinstance(use, tree.Index):
                    yield replacing(node, new, why, cost, f"{role} {sign}")


@rule("too-many")
def one_a_press(outline: Outline) -> Edits:
    """A press costs 1, however far it goes."""
    for node in outline.nodes(tree.Name, tree.Index):
        match node.parent:
            case tree.Assign(target=tree.Index(), value=count) | tree.Binary(word="+", right=count):
                if node is count and outline.is_number(node):
                    yield instead(outline, node, "1", RARE, f"1 for {outline.text(node)}")


@rule("long-route", "no-minus-one", is_common=True)
def other_constant(outline: Outline) -> Edits:
    """A macro or a `const`. In the trial, each of its uses is changed."""
    uses: dict[Node, list[Node]] = {}
    for name in outline.nodes(tree.Name):
        if not outline.is_python and (meaning := meaning_of(outline.source, name)):
            uses.setdefault(meaning, []).append(name)
    for meaning, names in uses.items():
        if value_of(outline.source, meaning) not in _SMALL:
            for new in (INFINITY, BYTES_OF_INFINITY):
                in_trial = tuple(Piece(name, new) for name in names)
                yield instead(outline, meaning, new, POSSIBLE)._replace(in_trial=in_trial)


@rule("unset-variable", "constant", "no-minus-one", "long-route", "too-few")
def first_value(outline: Outline) -> Edits:
    """Of a global, or of a local that has none. In the trial, a statement gives it."""
    if outline.is_python or not outline.main_statements:
        return
    source = outline.source
    for variable in [*declared_in(source.root), *unset_variables(source)]:
        name, old, layers = variable.word, outline.text(variable), shape(source, variable)
        why = reason("first-value", name=name)
        at = Piece(outline.main_statements[0], "", "before")
        if variable.inside(tree.Function):
            at = Piece(variable.parent, "", "after")
        if variable.inside(tree.Function) and layers[:1] == ["[]"]:
            clearing = at._replace(text=f"__builtin_memset({name}, 0, sizeof {name});")
            yield Edit(why, LIKELY, (Piece(variable, old + " = {0}"),), "0", in_trial=(clearing,))
        if layers in (["int"], ["bool"]) and variable in outline.changing_variables:
            equals = " = " if " = " in (old if "=" in old else source.text) else "="
            for value in ("0", "-1", "1", INFINITY, BYTES_OF_INFINITY):
                giving = Piece(variable, name + equals + value)
                setting = at._replace(text=f"{name} = {value};")
                yield Edit(why, POSSIBLE, (giving,), in_trial=(setting,))
                if value == INFINITY and (tests := _tests_of_first_value(outline, variable)):
                    alike = [Piece(number, value) for number in tests]
                    yield Edit(why, LIKELY, (giving, *alike), in_trial=(setting, *alike))


def _tests_of_first_value(outline: Outline, variable: tree.Variable) -> list[Node]:
    """The 100 of `ans == 100`, which asks if `ans` is still as it started."""
    first = variable.first_value()
    old = outline.text(first) if first else "0"
    tests = (test for test in outline.nodes(tree.Compare) if test.left.word == variable.word)
    return [test.right for test in tests if outline.text(test.right) == old]
