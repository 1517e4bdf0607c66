"""What is printed: the answer alone, on its line, and -1 where there is no route."""

import re
from collections.abc import Iterator

from ...limits import JUDGE_FLOORS
from ...source.inputs import chained, prints
from ...source.names import value_of
from ...source.tree import LOOPS, Node, called
from .. import phrases
from ..edit import LIKELY, POSSIBLE, RARE, USUAL, Edit, Piece, adding, reason, replacing
from ..outline import Outline, is_same_code

_FORMAT = re.compile(r"%l*[di]")
_FIELD = re.compile(r"\{([^}]*)\}")  # of an f-string
_LINE_BREAKS = ("endl", '"\\n"', "'\\n'")


def _prints(outline: Outline) -> list[Node]:
    return list(filter(prints, outline.nodes("binary", "call")))


def _has_print(node: Node) -> bool:
    return any(map(prints, node.walk("binary", "call")))


def _printed(node: Node) -> list[Node]:
    return chained(node) if node.kind == "binary" else node.parts[1:]


def _is_value(printed: Node) -> bool:
    return printed.kind != "text" and printed.word != "endl"


def stray_text(outline: Outline) -> Iterator[Edit]:
    why = reason("stray-print")
    for node in _prints(outline):
        if node.parent.kind == "simple":
            cost = USUAL if any(node.walk("text")) else LIKELY
            yield replacing(node.parent, "", why, cost, "print")
        for new in _plainer_prints(outline, node):
            if not is_same_code(new, outline.text(node)):
                yield replacing(node, new, why, LIKELY, "label")
    prompts = [call for call in outline.nodes("call") if called(call) == "input" and call.parts[1:]]
    if prompts:
        yield Edit(why, USUAL, tuple(Piece(call, "input()") for call in prompts))


def _plainer_prints(outline: Outline, node: Node) -> Iterator[str]:
    """With just one of its values; or with -1, if it has only words."""
    printed = _printed(node)
    values = [outline.text(one) for one in printed if _is_value(one)]
    for one in printed:
        if one.kind == "text" and one.word.startswith("f"):
            values += _FIELD.findall(one.word)
    for value in values[-2:] or ["-1"]:
        if node.kind == "binary":
            stream = outline.text(next(node.walk("name")))
            endings = [text for text in map(outline.text, printed) if text.endswith(_LINE_BREAKS)]
            yield " << ".join([stream, value, *endings[:1]])
        elif outline.is_python:
            yield f"print({value})"
        elif value == "-1":
            yield 'printf("-1\\n")'
        elif formats := _FORMAT.findall(printed[0].word):
            yield f'{outline.text(node.parts[0])}("{formats[-1]}\\n", {value})'


def line_breaks(outline: Outline) -> Iterator[Edit]:
    if not outline.has_many_cases or outline.is_python:
        return
    why = reason("line-break")
    for node in _prints(outline):
        text, printed = outline.text(node), _printed(node)
        if "endl" in text or "\\n" in text or not printed:
            continue
        if node.kind == "binary":
            yield replacing(node, f'{text} << "\\n"', why, USUAL, "break")
        elif printed[0].kind == "text":
            unclosed = printed[0].word[:-1].rstrip()
            yield replacing(printed[0], f'{unclosed}\\n"', why, USUAL, "break")


def _answers(outline: Outline) -> list[Node]:
    """Values that are printed, or returned at the end of a search."""
    values = [value for node in _prints(outline) for value in _printed(node)]
    for statement in outline.nodes("return"):
        if statement.parent.parent.kind == "function":
            values += statement.parts
    return [one for one in values if _is_value(one) and not outline.is_constant(one)]


def _unless(outline: Outline, answer: Node, test: str, value: str) -> str:
    old = outline.operand(answer)
    text = outline.in_words(f"{test} ? {value} : {old}", f"{value} if {test} else {old}")
    return f"({text})" if answer.parent.kind == "binary" else text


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
        if answer.bare().kind == "choice":
            continue  # its own test is the one to mend
        for test in _no_route_tests(outline, answer):
            yield replacing(answer, _unless(outline, answer, test, "-1"), why, POSSIBLE)
        if outline.is_python and answer.kind == "index":
            table, floor = map(outline.text, answer.parts)
            yield replacing(answer, f"{table}.get({floor}, -1)", why, LIKELY)
        default = {"get": "-1", "min": "default=-1"}.get(called(answer))
        if outline.is_python and default and len(answer.parts) == 2:
            unclosed = outline.text(answer)[:-1]
            yield replacing(answer, f"{unclosed}, {default})", why, LIKELY)


def tests_for_infinity(outline: Outline) -> Iterator[Edit]:
    """No route takes more than N presses, whatever the table was filled with."""
    for test in outline.nodes("compare"):
        count, infinity = test.parts[:2]
        sign = {"==": ">", "!=": "<="}.get(test.word)
        if sign and (value_of(outline.source, infinity) or 0) > JUDGE_FLOORS:
            new = f"{outline.text(count)} {sign} {outline.top_at(test) or JUDGE_FLOORS}"
            yield replacing(test, new, reason("minus-one"), POSSIBLE)


def lost_minus_ones(outline: Outline) -> Iterator[Edit]:
    """For a search that ends with no answer."""
    why, lost = reason("minus-one"), phrases.printing(outline, "-1")
    otherwise = outline.in_words(f"else {lost}", f"else:\n\t{lost}")
    for node in outline.nodes(*LOOPS, "if"):
        if node.parent.kind != "block" or not _has_print(node):
            continue
        if node.kind != "if":
            yield adding(lost, "after", node, why, POSSIBLE)
        if outline.is_python:
            yield adding(otherwise, "after", node, why, POSSIBLE)
        elif node.kind == "if" and len(node.parts) == 2:
            whole = Piece(node, f"{outline.text(node)} {otherwise}")
            yield adding(otherwise, "after", node, why, POSSIBLE)._replace(stand_ins=(whole,))
    for function in outline.source.root.walk("function"):
        has_value = any(one.parts for one in function.walk("return"))
        last = function.parts[-1].parts[-1] if has_value else None
        if last and last.kind != "return" and function.word != "main":
            yield adding(outline.line("return -1"), "after", last, why, LIKELY)


def lost_prints(outline: Outline) -> Iterator[Edit]:
    if _prints(outline):
        return
    for statement in outline.nodes("simple"):
        (work,) = statement.parts
        if outline.is_move(work):
            new = phrases.printing(outline, outline.text(work))
            yield replacing(statement, new, reason("print"), LIKELY)
