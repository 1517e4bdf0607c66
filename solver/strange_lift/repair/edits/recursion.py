"""A recursive search: it tries every route, or takes the first that arrives."""

from collections.abc import Iterator
from itertools import pairwise, product

from ...source import tree
from ...source.inputs import prints
from ...source.tree import Function, Node, called, owner_of, subject_of
from .. import phrases
from ..edit import Edit, Piece, reason
from ..outline import (
    PUSHES,
    ROOMY,
    Outline,
    distinct,
    only_leaves,
    printed,
    statement_of,
)
from ..rule import POSSIBLE, UNUSUAL, Edits, rule

_REMOVAL_COST = 0.2  # for each statement that has to go


@rule("repeats-work", "depth-first", "long-way", "no-visited", "stuck-on-zero", is_common=True)
def fewest_to_each_floor(outline: Outline) -> Edits:
    """It need not go on from a floor that it has reached as soon before."""
    for function in outline.recursive_functions:
        for floor in _floors(outline, function):
            first = _first_inside_building(outline, function, floor)
            counts = _counts(outline, function, floor)
            new_count = phrases.new_name(outline, "presses", "so_far")
            in_the_way = _obstacles(outline, first, floor)
            for presses, obstacles in product(counts or [new_count], in_the_way):
                later = [one for one in obstacles[:1] if one.parent is first.parent]
                for at in distinct([first, *later]):  # in an old mark's place, it saves a line
                    pieces = _remembering(outline, function, at, floor, presses)
                    pieces += [Piece(obstacle, "") for obstacle in obstacles]
                    cost = POSSIBLE + _REMOVAL_COST * len(obstacles)
                    edit = Edit(reason("remember"), cost, tuple(pieces))
                    yield edit if counts else _with_new_count(outline, function, presses, edit)


def _floors(outline: Outline, function: Function) -> list[str]:
    """The parameters that a table is looked up by, as in `k[x]` or `k[x - 1]`."""
    places = [index.place for index in function.walk(tree.Index)]
    places += [one.left for one in places if isinstance(one, tree.Binary) and one.word == "-"]
    words = {place.word for place in places}
    return [name for name in _changing_parameters(outline, function) if name in words]


def _changing_parameters(outline: Outline, function: Function) -> list[str]:
    changing = []
    for call in filter(function.holds, outline.calls_of(function)):
        for parameter, argument in zip(function.parameters, call.arguments, strict=False):
            if outline.text(argument) != parameter.word or _is_changed(function, parameter.word):
                changing.append(parameter.word)
    return distinct(changing)


def _is_changed(function: Function, name: str) -> bool:
    return any(subject_of(node).word == name for node in function.walk(tree.Assign, tree.Unary))


def _counts(outline: Outline, function: Function, floor: str) -> list[str]:
    """What may hold the presses so far: a parameter, a counter, or the length of the route."""
    numbers = outline.numbers_at(function.body.statements[0])
    counts = [name for name in _changing_parameters(outline, function) if name in numbers]
    for node in function.walk(tree.Unary, tree.Assign, tree.Call):
        is_raised = node.word in ("++", "+=") and not isinstance(node.parent, tree.For)
        if is_raised and subject_of(node).word in numbers:
            counts.append(subject_of(node).word)
        if called(node) == "len" or (called(node) == "size" and _keeps_route(function)):
            counts.append(outline.text(node))
        if called(node) == "append" and outline.is_python and (route := owner_of(node)):
            counts.append(f"len({outline.text(route)})")
    return [count for count in distinct(counts) if count != floor]


def _keeps_route(function: Function) -> bool:
    return any(called(call) in PUSHES for call in function.walk(tree.Call))


def _tests_bounds(statement: Node, floor: str) -> bool:
    if not isinstance(statement, tree.If):
        return False
    uses = (name.parent for name in statement.test.walk(tree.Name) if name.word == floor)
    return any(use.word in ("<", "<=", ">", ">=") or isinstance(use, tree.Call) for use in uses)


def _block_of_moves(outline: Outline, function: Function) -> tree.Block:
    """The innermost that has all the function's calls of itself, and is entered once a call."""
    calls = list(filter(function.holds, outline.calls_of(function)))
    for block in calls[0].above(tree.Block):
        if all(map(block.holds, calls)) and block.inside(tree.Loop, Function) is function:
            return block
    return function.body


def _first_inside_building(outline: Outline, function: Function, floor: str) -> Node:
    """The first statement before the moves at which the floor is known to exist."""
    statements = _block_of_moves(outline, function).statements
    first = next((one for one in statements if not _declares_names(one)), statements[0])
    for statement, following in pairwise(statements):
        if _tests_bounds(statement, floor) and not outline.has_move(statement):
            first = following
    return first


def _declares_names(statement: Node) -> bool:
    """Python's `global`."""
    return isinstance(statement, tree.Other) and not statement.inner


def _obstacles(outline: Outline, at: Node, floor: str) -> Iterator[list[Node]]:
    """What may now be in the way: old marks, and a test that turns back too soon."""
    function = at.inside(Function) or at
    marks: list[list[Node]] = [[*outline.marks_in(function, x)] for x in outline.marks_at(at)]
    marks = [some for some in marks if some and all(isinstance(x.parent, tree.Block) for x in some)]
    branches = [one for one in function.walk(tree.If) if not one.otherwise]
    branches = [one for one in branches if one.parent.holds(at)]
    exits = [one for one in branches if only_leaves(one.body) and not _tests_bounds(one, floor)]
    tests: list[list[Node]] = [[one] for one in exits]
    for some_marks, test in product([[], *marks], [[], *tests]):
        yield some_marks + test


def _remembering(
    outline: Outline, function: Function, at: Node, floor: str, presses: str
) -> list[Piece]:
    """In C a floor's place holds one more than its count, so that 0 can mean never reached."""
    best = phrases.new_name(outline, "best", "least")
    place, is_first = f"{best}[{floor}]", f"{presses} == {_first_count(outline, function, presses)}"
    if outline.is_python:
        declaring = [Piece(function, f"{best} = {{}}", "ahead")]
        clearing = f"if {is_first}: {best}.clear()"
        test, store = f"{floor} in {best} and {place} <= {presses}", f"{place} = {presses}"
    else:
        declaring = []
        clearing = f"if ({is_first}) for (int i = 0; i < {ROOMY}; i++) {best}[i] = 0;"
        test, store = f"{place} && {place} <= {presses} + 1", f"{place} = {presses} + 1;"
    lines = [] if outline.is_python else [f"static int {best}[{ROOMY}];"]
    if outline.has_many_cases and not (outline.is_python and function.inside(Function, tree.Loop)):
        lines.append(clearing)
    lines += [phrases.if_line(outline, test, phrases.giving_up(outline, function)), store]
    return [*declaring, Piece(at, "\n".join(lines), "before")]


def _first_count(outline: Outline, function: Function, presses: str) -> str:
    """With which the search is started."""
    for call in outline.calls_of(function):
        for parameter, argument in zip(function.parameters, call.arguments, strict=False):
            if parameter.word == presses and not function.holds(call):
                return outline.text(argument)
    return "0"


def _with_new_count(outline: Outline, function: Function, presses: str, edit: Edit) -> Edit:
    """As a last parameter. A trial cannot add one, so there it counts the calls under way."""
    last = function.parameters[-1]
    declaring = {"c": f"int {presses}", "cpp": f"int {presses} = 0", "python": f"{presses}=0"}
    pieces = [Piece(last, f"{outline.text(last)}, {declaring[outline.source.language]}")]
    in_trial = [Piece(function, f"int {presses};", "ahead")]
    for call in outline.calls_of(function):
        old = outline.text(call)
        if function.holds(call):
            pieces.append(Piece(call, f"{old[:-1]}, {presses} + 1)"))
            keeping, kept = ("int kept =", "kept;") if outline.returns_a_count(call) else ("", "")
            counted = f"({{ {presses}++; {keeping} {old}; {presses}--; {kept} }})"
            in_trial.append(Piece(call, counted))
        elif outline.source.language == "c":
            pieces.append(Piece(call, f"{old[:-1]}, 0)"))
    return edit._replace(pieces=(*pieces, *edit.pieces), in_trial=(*in_trial, *edit.pieces))


@rule("depth-first", "long-way", "extra-output", is_common=True)
def answer_at_the_end(outline: Outline) -> Edits:
    """It prints at an arrival. It has to keep the least count, and print that once it has ended."""
    for function in outline.recursive_functions:
        starts = [call for call in outline.calls_of(function) if not function.holds(call)]
        for start, printing in product(starts[:1], filter(prints, function.walk(Node))):
            counts = [value for value in printed(printing) if outline.is_number(value)]
            if counts and printing.inside(tree.If):
                pieces = _keeping_the_fewest(outline, function, statement_of(start), counts[0])
                yield Edit(reason("at-the-end"), UNUSUAL, tuple(pieces))


def _keeping_the_fewest(
    outline: Outline, function: Function, start: Node, count: Node
) -> Iterator[Piece]:
    name, presses = phrases.new_name(outline, "fewest", "answer"), outline.text(count)
    if outline.is_python:
        name = phrases.new_name(outline, "arrivals", "counts")
    yield Piece(function, outline.in_words(f"int {name} = -1;", f"{name} = []"), "ahead")
    if outline.has_many_cases:
        yield Piece(start, outline.in_words(f"{name} = -1;", f"{name}.clear()"), "before")

    printing = statement_of(count)
    keeping = f"if ({name} < 0 || {presses} < {name}) {name} = {presses};"
    yield Piece(printing, outline.in_words(keeping, f"{name}.append({presses})"))
    for statement in printing.parent.children:
        work = statement.expression if isinstance(statement, tree.Simple) else statement
        if called(work) in ("exit", "quit", "_exit"):
            yield Piece(statement, phrases.leaving(outline, function))
        elif isinstance(work, tree.Assign) and outline.is_constant(work.value):
            yield Piece(statement, "")  # a flag that says that it has arrived

    answer = phrases.printing(outline, outline.in_words(name, f"min({name}, default=-1)"))
    later = [one for one in outline.nodes(Node) if prints(one) and one.start >= start.end]
    minus_ones = [statement_of(one) for one in later if "-1" in outline.text(one)]
    yield Piece(minus_ones[-1], answer) if minus_ones else Piece(start, answer, "after")
