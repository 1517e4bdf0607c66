"""What is printed: the answer alone, on its line, and -1 where there is no route."""

import re
from collections.abc import Iterator

from ...limits import JUDGE_FLOORS
from ...source import tree
from ...source.inputs import prints
from ...source.names import value_of
from ...source.tree import Node, arguments_of, called, subject_of
from .. import phrases
from ..edit import Edit, Piece, adding, reason, replacing
from ..layout import indent_of
from ..outline import Outline, is_same_code, printed, statement_of
from ..rule import LIKELY, POSSIBLE, UNUSUAL, USUAL, Edits, rule

_FORMAT = re.compile(r"%l*[di]")
_FIELD = re.compile(r"\{([^}]*)\}")  # of an f-string
_LINE_BREAKS = ("endl", '"\\n"', "'\\n'")


def _prints(outline: Outline) -> list[Node]:
    return list(filter(prints, outline.nodes(tree.Binary, tree.Call)))


def _is_value(item: Node) -> bool:
    return not isinstance(item, tree.Text) and item.word != "endl"


@rule("extra-output", "no-number")
def stray_text(outline: Outline) -> Edits:
    why = reason("stray-print")
    for node in _prints(outline):
        if isinstance(node.parent, tree.Simple):
            cost = USUAL if any(node.walk(tree.Text)) else LIKELY
            yield replacing(node.parent, "", why, cost, "print")
        for new in _plainer_prints(outline, node):
            if not is_same_code(new, outline.text(node)):
                yield replacing(node, new, why, LIKELY, "label")
    prompts = [one for one in outline.nodes(tree.Call) if called(one) == "input" and one.arguments]
    if prompts:
        yield Edit(why, USUAL, tuple(Piece(call, "input()") for call in prompts))


def _plainer_prints(outline: Outline, node: Node) -> Iterator[str]:
    """With just one of its values; or with -1, if it has only words."""
    items = printed(node)
    values = [outline.text(one) for one in items if _is_value(one)]
    for one in items:
        if isinstance(one, tree.Text) and one.word.startswith("f"):
            values += _FIELD.findall(one.word)
    for value in values[-2:] or ["-1"]:
        if isinstance(node, tree.Binary):
            stream = outline.text(next(node.walk(tree.Name)))
            endings = [text for text in map(outline.text, items) if text.endswith(_LINE_BREAKS)]
            yield " << ".join([stream, value, *endings[:1]])
        elif outline.is_python:
            yield f"print({value})"
        elif value == "-1":
            yield 'printf("-1\\n")'
        elif formats := _FORMAT.findall(items[0].word):
            yield f'{outline.text(subject_of(node))}("{formats[-1]}\\n", {value})'


@rule("no-line-breaks")
def lost_line_break(outline: Outline) -> Edits:
    if not outline.has_many_cases or outline.is_python:
        return
    why = reason("line-break")
    for node in _prints(outline):
        text, items = outline.text(node), printed(node)
        if "endl" in text or "\\n" in text or not items:
            continue
        if isinstance(node, tree.Binary):
            yield replacing(node, f'{text} << "\\n"', why, USUAL, "break")
        elif isinstance(items[0], tree.Text):
            unclosed = items[0].word[:-1].rstrip()
            yield replacing(items[0], f'{unclosed}\\n"', why, USUAL, "break")


def _answers(outline: Outline) -> list[Node]:
    """Values that are printed, or returned at the end of a search."""
    values = [value for node in _prints(outline) for value in printed(node)]
    for statement in outline.nodes(tree.Return):
        if statement.value and isinstance(statement.parent.parent, tree.Function):
            values.append(statement.value)
    return [one for one in values if _is_value(one) and not outline.is_constant(one)]


def _minus_one_if(outline: Outline, test: str, count: str, answer: Node) -> str:
    text = outline.in_words(f"{test} ? -1 : {count}", f"-1 if {test} else {count}")
    return f"({text})" if isinstance(answer.parent, tree.Binary) else text


def _no_route_tests(outline: Outline, count: str, at: Node) -> Iterator[str]:
    yield f"{count} > {outline.top_at(at) or JUDGE_FLOORS}"
    yield f"{count} == 0"
    if ends := outline.ends_at(at):
        yield phrases.both(outline, f"{count} == 0", " != ".join(ends))
    if outline.is_python:
        yield f"{count} is None"
    for arrival in outline.nodes(tree.Compare):
        if arrival.word == "==" and arrival.right.word in outline.trip[2:]:
            yield f"{outline.text(arrival.left)} != {arrival.right.word}"


@rule("no-minus-one", "no-route-answer", "bad-key", is_common=True)
def minus_one_for_infinity(outline: Outline) -> Edits:
    why = reason("minus-one")
    for answer in _answers(outline):
        if isinstance(answer.bare(), tree.Choice):
            continue  # its own test is the one to mend
        if outline.has_move(answer):
            yield from _minus_one_for_result(outline, answer)
            continue
        count = outline.operand(answer)
        for test in _no_route_tests(outline, count, answer):
            yield replacing(answer, _minus_one_if(outline, test, count, answer), why, POSSIBLE)
        if outline.is_python and isinstance(answer, tree.Index):
            table, floor = outline.text(answer.table), outline.text(answer.place)
            yield replacing(answer, f"{table}.get({floor}, -1)", why, LIKELY)
        default = {"get": "-1", "min": "default=-1"}.get(called(answer))
        if outline.is_python and default and len(arguments_of(answer)) == 1:
            yield replacing(answer, f"{outline.text(answer)[:-1]}, {default})", why, LIKELY)


def _minus_one_for_result(outline: Outline, call: Node) -> Edits:
    """The result is kept in a variable, since a second call would search again."""
    statement, text = statement_of(call), outline.source.text
    if not isinstance(statement, tree.Simple) or not isinstance(statement.parent, tree.Block):
        return
    name = phrases.new_name(outline, "result", "answer")
    keeping = outline.in_words("int ", "") + outline.line(f"{name} = {outline.text(call)}")
    head = f"{keeping}\n{indent_of(outline.source, statement)}{text[statement.start : call.start]}"
    for test in _no_route_tests(outline, name, call):
        new = head + _minus_one_if(outline, test, name, call) + text[call.end : statement.end]
        yield replacing(statement, new, reason("minus-one"), POSSIBLE)


@rule("already-there", is_common=True)
def already_there(outline: Outline) -> Edits:
    """Answer 0 as soon as the case is read."""
    for statement in outline.reading_statements[-1:]:
        way_out = phrases.leaving(outline, statement.inside(tree.Function))
        if statement.inside(tree.Loop):
            way_out = outline.line("continue")
        zero = phrases.printing(outline, "0")
        body = outline.in_words(f"{{ {zero} {way_out} }}", f"{zero}\n\t{way_out}")
        if ends := outline.ends_at(statement):
            text = phrases.if_line(outline, " == ".join(ends), body)
            yield adding(text, "after", statement, reason("already-there"), UNUSUAL)


@rule("no-minus-one", is_common=True)
def wrong_infinity(outline: Outline) -> Edits:
    """No route takes more than N presses, whatever the table was filled with."""
    for test in outline.nodes(tree.Compare):
        count, infinity = test.left, test.right
        sign = {"==": ">", "!=": "<="}.get(test.word)
        if sign and (value_of(outline.source, infinity) or 0) > JUDGE_FLOORS:
            new = f"{outline.text(count)} {sign} {outline.top_at(test) or JUDGE_FLOORS}"
            yield replacing(test, new, reason("minus-one"), POSSIBLE)


@rule("no-minus-one", "no-return", is_common=True)
def lost_minus_one(outline: Outline) -> Edits:
    """For a search that ends with no answer."""
    why, lost = reason("minus-one"), phrases.printing(outline, "-1")
    otherwise = outline.in_words(f"else {lost}", f"else:\n\t{lost}")
    for node in outline.nodes(tree.Loop, tree.If):
        if not isinstance(node.parent, tree.Block) or not any(map(prints, node.walk(Node))):
            continue
        if not isinstance(node, tree.If):
            yield adding(lost, "after", node, why, POSSIBLE)
        if outline.is_python:
            yield adding(otherwise, "after", node, why, POSSIBLE)
        elif isinstance(node, tree.If) and not node.otherwise:
            whole = Piece(node, f"{outline.text(node)} {otherwise}")
            yield adding(otherwise, "after", node, why, POSSIBLE)._replace(in_trial=(whole,))
    for function in outline.functions:
        has_value = any(one.value for one in function.walk(tree.Return))
        last = function.body.statements[-1] if has_value else None
        if last and not isinstance(last, tree.Return) and function.word != "main":
            yield adding(outline.line("return -1"), "after", last, why, LIKELY)


@rule("returns-answer", "no-output")
def lost_print(outline: Outline) -> Edits:
    for call in filter(outline.returns_a_count, outline.nodes(tree.Call)):
        is_in_search = call.inside(tree.Function) in outline.recursive_functions
        if isinstance(call.parent, tree.Simple) and not is_in_search:
            new = phrases.printing(outline, outline.text(call))
            yield replacing(call.parent, new, reason("print"), LIKELY)
