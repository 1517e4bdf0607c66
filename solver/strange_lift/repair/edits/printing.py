"""What is printed: the answer alone, on its line, and -1 where there is no route."""

import re
from collections.abc import Iterator

from ...limits import JUDGE_FLOORS
from ...source import tree
from ...source.inputs import chained, prints
from ...source.names import value_of
from ...source.tree import Node, arguments_of, called, subject_of
from .. import phrases
from ..edit import LIKELY, POSSIBLE, RARE, USUAL, Edit, Piece, adding, reason, replacing
from ..outline import Outline, is_same_code

_FORMAT = re.compile(r"%l*[di]")
_FIELD = re.compile(r"\{([^}]*)\}")  # of an f-string
_LINE_BREAKS = ("endl", '"\\n"', "'\\n'")


def _prints(outline: Outline) -> list[Node]:
    return list(filter(prints, outline.nodes(tree.Binary, tree.Call)))


def _has_print(node: Node) -> bool:
    return any(map(prints, node.walk(tree.Binary, tree.Call)))


def _printed(node: Node) -> list[Node]:
    return node.arguments if isinstance(node, tree.Call) else chained(node)


def _is_value(printed: Node) -> bool:
    return not isinstance(printed, tree.Text) and printed.word != "endl"


def stray_text(outline: Outline) -> Iterator[Edit]:
    why = reason("stray-print")
    for node in _prints(outline):
        if isinstance(node.parent, tree.Simple):
            cost = USUAL if any(node.walk(tree.Text)) else LIKELY
            yield replacing(node.parent, "", why, cost, "print")
        for new in _plainer_prints(outline, node):
            if not is_same_code(new, outline.text(node)):
                yield replacing(node, new, why, LIKELY, "label")
    prompts = [
        call for call in outline.nodes(tree.Call) if called(call) == "input" and call.arguments
    ]
    if prompts:
        yield Edit(why, USUAL, tuple(Piece(call, "input()") for call in prompts))


def _plainer_prints(outline: Outline, node: Node) -> Iterator[str]:
    """With just one of its values; or with -1, if it has only words."""
    printed = _printed(node)
    values = [outline.text(one) for one in printed if _is_value(one)]
    for one in printed:
        if isinstance(one, tree.Text) and one.word.startswith("f"):
            values += _FIELD.findall(one.word)
    for value in values[-2:] or ["-1"]:
        if isinstance(node, tree.Binary):
            stream = outline.text(next(node.walk(tree.Name)))
            endings = [text for text in map(outline.text, printed) if text.endswith(_LINE_BREAKS)]
            yield " << ".join([stream, value, *endings[:1]])
        elif outline.is_python:
            yield f"print({value})"
        elif value == "-1":
            yield 'printf("-1\\n")'
        elif formats := _FORMAT.findall(printed[0].word):
            yield f'{outline.text(subject_of(node))}("{formats[-1]}\\n", {value})'


def line_breaks(outline: Outline) -> Iterator[Edit]:
    if not outline.has_many_cases or outline.is_python:
        return
    why = reason("line-break")
    for node in _prints(outline):
        text, printed = outline.text(node), _printed(node)
        if "endl" in text or "\\n" in text or not printed:
            continue
        if isinstance(node, tree.Binary):
            yield replacing(node, f'{text} << "\\n"', why, USUAL, "break")
        elif isinstance(printed[0], tree.Text):
            unclosed = printed[0].word[:-1].rstrip()
            yield replacing(printed[0], f'{unclosed}\\n"', why, USUAL, "break")


def _answers(outline: Outline) -> list[Node]:
    """Values that are printed, or returned at the end of a search."""
    values = [value for node in _prints(outline) for value in _printed(node)]
    for statement in outline.nodes(tree.Return):
        if statement.value and isinstance(statement.parent.parent, tree.Function):
            values.append(statement.value)
    return [one for one in values if _is_value(one) and not outline.is_constant(one)]


def _unless(outline: Outline, answer: Node, test: str, value: str) -> str:
    old = outline.operand(answer)
    text = outline.in_words(f"{test} ? {value} : {old}", f"{value} if {test} else {old}")
    return f"({text})" if isinstance(answer.parent, tree.Binary) else text


def _no_route_tests(outline: Outline, answer: Node) -> Iterator[str]:
    old = outline.operand(answer)
    yield f"{old} > {outline.top_at(answer) or JUDGE_FLOORS}"
    yield f"{old} == 0"
    if ends := outline.ends_at(answer):
        yield phrases.both(outline, f"{old} == 0", " != ".join(ends))
    if outline.is_python:
        yield f"{old} is None"


def minus_ones(outline: Outline) -> Iterator[Edit]:
    why = reason("minus-one")
    for answer in _answers(outline):
        if ends := outline.ends_at(answer):
            new = _unless(outline, answer, " == ".join(ends), "0")
            yield replacing(answer, new, reason("already-there"), RARE)
        if outline.has_move(answer):
            continue  # a second call would search again
        if isinstance(answer.bare(), tree.Choice):
            continue  # its own test is the one to mend
        for test in _no_route_tests(outline, answer):
            yield replacing(answer, _unless(outline, answer, test, "-1"), why, POSSIBLE)
        if outline.is_python and isinstance(answer, tree.Index):
            table, floor = outline.text(answer.table), outline.text(answer.place)
            yield replacing(answer, f"{table}.get({floor}, -1)", why, LIKELY)
        default = {"get": "-1", "min": "default=-1"}.get(called(answer))
        if outline.is_python and default and len(arguments_of(answer)) == 1:
            unclosed = outline.text(answer)[:-1]
            yield replacing(answer, f"{unclosed}, {default})", why, LIKELY)


def tests_for_infinity(outline: Outline) -> Iterator[Edit]:
    """No route takes more than N presses, whatever the table was filled with."""
    for test in outline.nodes(tree.Compare):
        count, infinity = test.left, test.right
        sign = {"==": ">", "!=": "<="}.get(test.word)
        if sign and (value_of(outline.source, infinity) or 0) > JUDGE_FLOORS:
            new = f"{outline.text(count)} {sign} {outline.top_at(test) or JUDGE_FLOORS}"
            yield replacing(test, new, reason("minus-one"), POSSIBLE)


def lost_minus_ones(outline: Outline) -> Iterator[Edit]:
    """For a search that ends with no answer."""
    why, lost = reason("minus-one"), phrases.printing(outline, "-1")
    otherwise = outline.in_words(f"else {lost}", f"else:\n\t{lost}")
    for node in outline.nodes(tree.Loop, tree.If):
        if not isinstance(node.parent, tree.Block) or not _has_print(node):
            continue
        if not isinstance(node, tree.If):
            yield adding(lost, "after", node, why, POSSIBLE)
        if outline.is_python:
            yield adding(otherwise, "after", node, why, POSSIBLE)
        elif isinstance(node, tree.If) and not node.otherwise:
            whole = Piece(node, f"{outline.text(node)} {otherwise}")
            yield adding(otherwise, "after", node, why, POSSIBLE)._replace(stand_ins=(whole,))
    for function in outline.source.root.walk(tree.Function):
        has_value = any(one.value for one in function.walk(tree.Return))
        last = function.body.statements[-1] if has_value else None
        if last and not isinstance(last, tree.Return) and function.word != "main":
            yield adding(outline.line("return -1"), "after", last, why, LIKELY)


def lost_prints(outline: Outline) -> Iterator[Edit]:
    if _prints(outline):
        return
    for statement in outline.nodes(tree.Simple):
        work = statement.expression
        if outline.is_move(work):
            new = phrases.printing(outline, outline.text(work))
            yield replacing(statement, new, reason("print"), LIKELY)
