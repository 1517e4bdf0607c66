"""Marks on floors: lost, set too late, or never kept at all."""

from collections.abc import Iterator
from itertools import product

from ...source import tree
from ...source.tree import Node, called
from .. import phrases
from ..edit import LIKELY, POSSIBLE, RARE, UNUSUAL, Edit, Piece, adding, reason
from ..outline import PUSHES, Outline, distinct, statements_in
from .values import ROOMY

_TAKES = ("front", "top", "pop", "popleft", "heappop", "get")
_MOST_FLOORS = 3  # expressions that may be the floor, at one place
_FIRST_STATEMENTS = 5  # of a body, before which work on a floor may begin


def marks_in(outline: Outline, scope: Node, table: str) -> list[tree.Simple]:
    """The statements there that mark a floor in that table, or take the mark off."""
    found = []
    for statement in scope.walk(tree.Simple):
        work = statement.expression
        match work:
            case tree.Assign(target=tree.Index(table=marks)) if outline.is_constant(work.value):
                pass
            case tree.Call(function=tree.Member(word="add" | "remove", owner=marks)):
                pass
            case _:
                continue
        if marks.word == table:
            found.append(statement)
    return found


def _may_send_on(outline: Outline, statement: Node) -> bool:
    """A move, or the first statement of an `if`, which may write to a queue that is an array."""
    body = statement.parent
    is_first_in_if = isinstance(body.parent, tree.If) and statement is statements_in(body)[0]
    return is_first_in_if or outline.has_move(statement)


def at_moves(outline: Outline) -> Iterator[Edit]:
    for statement in outline.nodes(tree.Simple):
        if not _may_send_on(outline, statement):
            continue
        floors = outline.floors_in(statement)
        cost: float = POSSIBLE
        branch = statement.inside(tree.If)
        if branch and branch.body.holds(statement):
            tested = [outline.text(index.place) for index in branch.test.walk(tree.Index)]
            floors = distinct(tested[:1] + floors)
            if statement.inside(tree.While, tree.For, tree.Each):
                cost = LIKELY
        for table in outline.marks_at(statement):
            is_late = any(marks_in(outline, loop, table) for loop in statement.above(tree.While))
            why = reason("mark-early" if is_late else "mark")
            for rank, floor in enumerate(floors[:_MOST_FLOORS]):
                mark = phrases.marking(outline, table, floor, statement)
                yield adding(
                    mark, "before", statement, why, cost + rank / 2, f"mark {table} {rank}"
                )


def at_arrivals(outline: Outline) -> Iterator[Edit]:
    for statement, floor in _arrivals(outline):
        for table in outline.marks_at(statement):
            mark = phrases.marking(outline, table, floor, statement)
            yield adding(mark, "before", statement, reason("mark"), POSSIBLE)
            if statement.inside(tree.Loop):
                seen = phrases.is_marked(outline, table, floor)
                skip = phrases.if_line(outline, seen, outline.line("continue"))
                yield adding(skip, "before", statement, reason("unvisited", new=seen), UNUSUAL)


def _arrivals(outline: Outline) -> Iterator[tuple[Node, str]]:
    """Where work on a floor may begin, in a search's function or loop, and that floor's name."""
    for function in outline.recursive_functions:
        names = [parameter.word for parameter in function.parameters]
        yield from product(function.body.statements[:_FIRST_STATEMENTS], names[:2])
    for loop in outline.nodes(tree.While, tree.For, tree.Each):
        body = loop.body
        if not isinstance(body, tree.Block):
            continue
        looks = [
            one for one in body.walk(tree.Index) if isinstance(one.parent, tree.Binary | tree.Index)
        ]
        floors = distinct(outline.text(look.place) for look in looks)
        floors = [floor for floor in floors if "++" not in floor]
        for statement, floor in product(body.statements[:_FIRST_STATEMENTS], floors[:2]):
            known = outline.numbers_at(statement)
            known += [variable.word for variable in outline.variables_at(statement)]
            if not isinstance(statement, tree.Jump) and floor.partition(".")[0] in known:
                yield statement, floor


def _has_taken_a_floor(loop: tree.Loop, statement: Node) -> bool:
    """True too of a queue that is an array, or is looped over."""
    calls = list(loop.walk(tree.Call))
    if isinstance(loop, tree.Each) or not any(called(call) in PUSHES for call in calls):
        return True
    return any(called(call) in _TAKES and call.end <= statement.start for call in calls)


def lost_visited_set(outline: Outline) -> Iterator[Edit]:
    """For a queue that has none: each floor is worked on only when it first leaves the queue."""
    seen = phrases.new_name(outline, "seen", "visited")
    declaring = outline.in_words(f"int {seen}[{ROOMY}] = {{0}};", f"{seen} = set()")
    for statement, floor in _arrivals(outline):
        loop = statement.parent.parent
        if not isinstance(loop, tree.Loop) or not _has_taken_a_floor(loop, statement):
            continue
        search = loop if isinstance(loop, tree.While) else loop.inside(tree.While) or loop
        if isinstance(search, tree.For) or not isinstance(search.parent, tree.Block):
            continue
        test = outline.in_words(f"{seen}[{floor}]", f"{floor} in {seen}")
        skip = phrases.if_line(outline, test, outline.line("continue"))
        mark = outline.in_words(f"{seen}[{floor}] = 1;", f"{seen}.add({floor})")
        pieces = (Piece(search, declaring, "ahead"), Piece(statement, f"{skip}\n{mark}", "before"))
        yield Edit(reason("visited-set"), RARE, pieces)
