"""Marks on floors: lost, set too late, or never kept at all."""

from collections.abc import Iterator
from itertools import product

from ...source import tree
from ...source.tree import Node, called
from .. import phrases
from ..edit import Edit, Piece, adding, reason
from ..outline import PUSHES, ROOMY, Outline, distinct, is_same_code, statements_in
from ..rule import LIKELY, POSSIBLE, UNUSUAL, Edits, rule

_TAKES = ("front", "top", "pop", "popleft", "heappop", "get")
_MOST_FLOORS = 2  # expressions that may be the floor, at one place
_FIRST_STATEMENTS = 5  # of a body, before which work on a floor may begin


def _sends_on(outline: Outline, statement: tree.Simple) -> bool:
    """A move; or the first statement of an `if` that writes to an array, which may be a queue."""
    body = statement.parent
    if not isinstance(body.parent, tree.If) or outline.has_move(body):
        return outline.has_move(statement)
    return statement is statements_in(body)[0] and bool(outline.floors_in(body))


@rule("marked-late", "no-visited", "repeats-work", "stuck-on-zero", is_common=True)
def mark_at_move(outline: Outline) -> Edits:
    for statement in outline.nodes(tree.Simple):
        if not _sends_on(outline, statement):
            continue
        branch, search = statement.inside(tree.If), statement.inside(tree.Loop, tree.Function)
        looks = list(branch.test.walk(tree.Index)) if branch else []
        for table in outline.marks_at(statement):
            floors = [outline.text(look.place) for look in looks if look.table.word == table]
            is_tested = bool(floors)
            floors = distinct(floors + outline.floors_in(statement))
            is_late = any(outline.marks_in(loop, table) for loop in statement.above(tree.While))
            why = reason("mark-early" if is_late else "mark")
            for rank, floor in enumerate(floors[:_MOST_FLOORS]):
                mark = phrases.marking(outline, table, floor, statement)
                if not any(is_same_code(mark, outline.text(x)) for x in statement.parent.children):
                    cost = (LIKELY if is_tested else POSSIBLE) + rank
                    twin = f"{table} {rank} {search and search.start}"
                    yield Edit(why, cost, (Piece(statement, mark, "before"),), twin, is_half=True)


def _arrivals(outline: Outline) -> Iterator[tuple[Node, str]]:
    """Where work on a floor may begin in a loop, and that floor's name."""
    for loop in outline.nodes(tree.While, tree.For, tree.Each):
        looks = loop.body.walk(tree.Index)
        used = [look.place for look in looks if isinstance(look.parent, tree.Binary | tree.Index)]
        used = [x.left if isinstance(x, tree.Binary) and x.right.word == "1" else x for x in used]
        floors = distinct(text for text in map(outline.text, used) if "++" not in text)
        statements = statements_in(loop.body)[:_FIRST_STATEMENTS]
        for statement, floor in product(statements, floors[:_MOST_FLOORS]):
            known = outline.numbers_at(statement)
            known += [variable.word for variable in outline.variables_at(statement)]
            name = floor.replace("[", ".").partition(".")[0]
            if name in known and statement is not loop.body and _has_taken(loop, statement):
                yield statement, floor


def _has_taken(loop: tree.Loop, statement: Node) -> bool:
    """A floor from the queue. True too of a queue that is an array, or is looped over."""
    calls = list(loop.walk(tree.Call))
    if isinstance(loop, tree.Each) or not any(called(call) in PUSHES for call in calls):
        return True
    return any(called(call) in _TAKES and call.end <= statement.start for call in calls)


@rule("no-visited", "one-press")
def mark_on_arrival(outline: Outline) -> Edits:
    for statement, floor in _arrivals(outline):
        for table in outline.marks_at(statement):
            mark = phrases.marking(outline, table, floor, statement)
            yield adding(mark, "before", statement, reason("mark"), UNUSUAL)


@rule("no-visited", "stuck-on-zero", "repeats-work", is_common=True)
def new_marks(outline: Outline) -> Edits:
    """For a queue that has none: each floor is worked on only when it first leaves the queue."""
    seen = phrases.new_name(outline, "seen", "visited")
    declaring = outline.in_words(f"int {seen}[{ROOMY}] = {{0}};", f"{seen} = set()")
    for statement, floor in _arrivals(outline):
        loop = statement.parent.parent
        search = loop if isinstance(loop, tree.While) else loop.inside(tree.While) or loop
        if not isinstance(search.parent, tree.Block):
            continue
        test = outline.in_words(f"{seen}[{floor}]", f"{floor} in {seen}")
        skip = outline.line("continue")
        for step in _steps_of_head(outline, search, statement):
            skip = outline.in_words(f"{{ {step} {skip} }}", f"{step}\n\t{skip}")
        mark = outline.in_words(f"{seen}[{floor}] = 1;", f"{seen}.add({floor})")
        text = f"{phrases.if_line(outline, test, skip)}\n{mark}"
        pieces = (Piece(search, declaring, "ahead"), Piece(statement, text, "before"))
        yield Edit(reason("visited-set"), UNUSUAL, pieces)


def _steps_of_head(outline: Outline, search: Node, at: Node) -> list[str]:
    """The `head++` or `q.pop()` further down, which a `continue` must not skip."""
    if not isinstance(search, tree.While):
        return []
    tested = {name.word for name in search.test.walk(tree.Name)}
    steps = []
    for statement in at.parent.children:
        if isinstance(statement, tree.Simple) and statement.start >= at.start:
            work = statement.expression
            is_raised = work.word in ("++", "+=") and tree.subject_of(work).word in tested
            if is_raised or called(work) == "pop":
                steps.append(outline.text(statement))
    return steps


@rule("no-visited", "stuck-on-zero", "repeats-work", "out-of-bounds")
def new_marks_at_moves(outline: Outline) -> Edits:
    """For a queue that has none, and is an array with room for each floor only once."""
    seen = phrases.new_name(outline, "seen", "visited")
    for search in () if outline.is_python else outline.nodes(tree.While, tree.Do, tree.For):
        pieces = []
        for branch in search.walk(tree.If):
            floor = _bounded_floor(outline, branch.test)
            if floor and outline.floors_in(branch.body) and not outline.has_move(branch.body):
                first, mark = statements_in(branch.body)[0], f"{seen}[{floor}]"
                pieces.append(Piece(branch.test, f"{outline.text(branch.test)} && !{mark}"))
                pieces.append(Piece(first, f"{mark} = 1;", "before"))
        if pieces and isinstance(search.parent, tree.Block):
            declaring = Piece(search, f"int {seen}[{ROOMY}] = {{0}};", "ahead")
            yield Edit(reason("mark-early"), POSSIBLE, (declaring, *pieces))


def _bounded_floor(outline: Outline, test: Node) -> str:
    """The `y` of `y <= n`."""
    for bound in test.walk(tree.Compare):
        for side in bound.operands if bound.word in ("<", "<=", ">", ">=") else ():
            if not outline.is_constant(side) and side.word not in outline.trip:
                return outline.text(side)
    return ""
