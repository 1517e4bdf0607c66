"""Tests that were lost: that a floor exists, that it is new, and that a way to it is shorter."""

from collections.abc import Iterator
from typing import NamedTuple

from ...source import tree
from ...source.tree import Node
from .. import phrases
from ..edit import POSSIBLE, RARE, UNUSUAL, Edit, adding, reason, replacing, starts_line
from ..outline import Outline, distinct, statements_in
from .signs import terms_of

_MOST_FLOORS = 3  # expressions that may be the floor, at one place
_ENTRY_STATEMENTS = 3  # of a function, before which it may turn back


class Guard(NamedTuple):
    """`passes` and `fails` are opposites."""

    kind: str
    passes: str
    fails: str
    twin: str


def _guards(outline: Outline, at: Node, scope: Node, floors: list[str]) -> Iterator[Guard]:
    """Those that may stand `at` a place, for the work in `scope`."""
    for rank, floor in enumerate(floors[:_MOST_FLOORS]):
        for guard in (*_in_building(outline, at, floor), *_unvisited(outline, at, floor)):
            yield guard._replace(twin=f"{guard.twin} {rank}")
    yield from _better(outline, scope)


def _in_building(outline: Outline, at: Node, floor: str) -> Iterator[Guard]:
    low = Guard("in-building", f"{floor} >= 1", f"{floor} < 1", "bound")
    yield low
    if top := outline.top_at(at):
        high = Guard("in-building", f"{floor} <= {top}", f"{floor} > {top}", "bound")
        yield high
        passes = phrases.both(outline, low.passes, high.passes)
        fails = phrases.either(outline, low.fails, high.fails)
        yield Guard("in-building", passes, fails, "bounds")


def _unvisited(outline: Outline, at: Node, floor: str) -> Iterator[Guard]:
    for table in outline.marks_at(at):
        if outline.is_set(table):
            yield Guard("unvisited", f"{floor} not in {table}", f"{floor} in {table}", table)
            continue
        place = f"{table}[{floor}]"
        yield Guard("unvisited", phrases.negated(outline, place), place, table)
        if "-1" in outline.source.text:
            yield Guard("unvisited", f"{place} == -1", f"{place} != -1", f"{table} -1")


def _better(outline: Outline, scope: Node) -> Iterator[Guard]:
    for assign in scope.walk(tree.Assign):
        target, value = assign.target, assign.value
        if assign.word != "=" or not isinstance(target, tree.Index) or outline.is_constant(value):
            continue
        place, count = outline.text(target), outline.operand(value)
        if "++" not in place + count:
            twin = f"better {target.table.word}"
            yield Guard("better", f"{count} < {place}", f"{count} >= {place}", twin)


def _only_leaves(body: Node) -> bool:
    statements = statements_in(body)
    return len(statements) == 1 and isinstance(statements[0], tree.Return | tree.Jump)


def _floors_tested(outline: Outline, test: Node) -> list[str]:
    values = [index.place for index in test.walk(tree.Index)]
    values += [one for compare in test.walk(tree.Compare) for one in compare.operands]
    values = [one for one in values if outline.is_number(one) and not outline.is_constant(one)]
    return [text for text in map(outline.text, values) if text not in outline.trip]


def in_tests(outline: Outline) -> Iterator[Edit]:
    """The bounds go before what is there, and a look at a table after it."""
    for node in outline.nodes(tree.If):
        test, body = node.test, node.body
        is_rejecting = _only_leaves(body)
        floors = distinct(outline.floors_in(body)[:2] + _floors_tested(outline, test))
        join = phrases.either if is_rejecting else phrases.both
        old = outline.text(test)
        if isinstance(test, tree.Assign | tree.Choice) or (test.word == "or" and not is_rejecting):
            old = f"({old})"
        for guard in _guards(outline, node, node.parent if is_rejecting else body, floors):
            new = guard.fails if is_rejecting else guard.passes
            if "".join(new.split()) in "".join(old.split()):
                continue
            tests = (new, old) if guard.kind == "in-building" else (old, new)
            why = reason(guard.kind, new=new)
            yield replacing(test, join(outline, *tests), why, POSSIBLE, f"if {guard.twin}")


def better_for_unvisited(outline: Outline) -> Iterator[Edit]:
    """A floor that has been visited may still be reached by a shorter way."""
    for node in outline.nodes(tree.If):
        test, body = node.test, node.body
        is_rejecting = _only_leaves(body)
        looks = [term for term in terms_of(test) if any(term.walk(tree.Index))]
        for guard in _better(outline, node.parent if is_rejecting else body):
            new = guard.fails if is_rejecting else guard.passes
            for look in looks[-1:]:
                yield replacing(look, new, reason("better", new=new), POSSIBLE, f"for {guard.twin}")


def _work_at(outline: Outline, statement: Node) -> tuple[Node, list[str]]:
    """The work that a new test there would guard, and the floors that it may be about."""
    body = statement.parent
    function = body.parent
    if not isinstance(function, tree.Function) or function.word == "main":
        is_work = isinstance(statement, tree.Simple) and statement.inside(tree.Loop)
        return statement, outline.floors_in(statement) if is_work else []
    if statement in function.body.statements[:_ENTRY_STATEMENTS]:
        numbers = {*outline.numbers_at(statement)} - {*outline.trip}
        return body, [one.word for one in function.parameters if one.word in numbers]
    return body, outline.floors_in(statement) if isinstance(statement, tree.Simple) else []


def new_tests(outline: Outline) -> Iterator[Edit]:
    """A whole `if`: one that leaves before a floor is worked on, or one around a single move."""
    for statement in outline.statements:
        scope, floors = _work_at(outline, statement)
        if not floors or (outline.is_python and not starts_line(outline.source, statement)):
            continue
        way_out = phrases.skipping(outline, statement)
        block = statement.parent
        can_leave = (
            way_out and isinstance(block, tree.Block) and not isinstance(block.parent, tree.If)
        )
        for guard in _guards(outline, statement, scope, floors[:2]):
            if can_leave:
                new = phrases.if_line(outline, guard.fails, way_out)
                why = reason(guard.kind, new=guard.fails)
                yield adding(new, "before", statement, why, UNUSUAL, f"leave {guard.twin}")
            if isinstance(statement, tree.Simple) and outline.has_move(statement):
                new = phrases.guarded(outline, guard.passes, statement)
                why = reason(guard.kind, new=guard.passes)
                yield replacing(statement, new, why, RARE, f"around {guard.twin}")


def keeping_the_least(outline: Outline) -> Iterator[Edit]:
    for assign in outline.nodes(tree.Assign):
        target, value, statement = assign.target, assign.value, assign.parent
        if (
            assign.word != "="
            or not isinstance(statement, tree.Simple)
            or not assign.inside(tree.If, tree.Function)
        ):
            continue
        if outline.is_number(target) and not outline.is_constant(value):
            test = f"{outline.text(value)} < {outline.text(target)}"
            new = phrases.guarded(outline, test, statement)
            yield replacing(statement, new, reason("keeps-least"), RARE, "least")
