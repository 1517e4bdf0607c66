"""Tests that were lost: that a floor exists, that it is new, and that a way to it is shorter."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from ...source import tree
from ...source.tree import Node
from .. import phrases
from ..edit import adding, reason, replacing
from ..layout import starts_line
from ..outline import Outline, distinct, only_leaves, terms_of
from ..rule import POSSIBLE, RARE, UNUSUAL, Edits, rule

_MOST_FLOORS = 2  # expressions that may be the floor, at one place
_ENTRY_STATEMENTS = 3  # of a function, before which it may turn back


class Guard(NamedTuple):
    """`passes` and `fails` are opposites."""

    passes: str
    fails: str
    twin: str


class Site(NamedTuple):
    """Where a test may go, the work that it would guard, and the floors that it may be about."""

    statement: Node
    work: Node
    floors: list[str]


Guards = Callable[[Outline, Site], Iterator[Guard]]


@rule("out-of-bounds", "bad-index", "bad-key", "false-route", "floor-zero")
def lost_bound(outline: Outline) -> Edits:
    yield from _in_old_tests(outline, _bounds, "in-building")
    yield from _as_new_tests(outline, _bounds, "in-building")


@rule("no-visited", "stuck-on-zero")
def lost_test_of_mark(outline: Outline) -> Edits:
    yield from _in_old_tests(outline, _unvisited, "unvisited")
    yield from _as_new_tests(outline, _unvisited, "unvisited")


@rule("no-visited", "depth-first", "repeats-work")
def lost_test_of_count(outline: Outline) -> Edits:
    """It may take the place of a test of the mark: a marked floor may still have a shorter way."""
    yield from _in_old_tests(outline, _better, "better")
    yield from _as_new_tests(outline, _better, "better")
    for node in outline.nodes(tree.If):
        looks = [term for term in terms_of(node.test) if any(term.walk(tree.Index))]
        for guard in _better(outline, _site_of(outline, node)) if looks else ():
            new = guard.fails if only_leaves(node.body) else guard.passes
            why, twin = reason("better", new=new), f"for {guard.twin}"
            yield replacing(looks[-1], new, why, POSSIBLE, twin)._replace(is_half=True)


@rule("depth-first")
def keeping_the_least(outline: Outline) -> Edits:
    for store in outline.nodes(tree.Assign):
        is_plain = store.word == "=" and isinstance(store.parent, tree.Simple)
        is_count = outline.is_number(store.target) and not outline.is_constant(store.value)
        if is_plain and is_count and store.inside(tree.If):
            test = f"{outline.text(store.value)} < {outline.text(store.target)}"
            new = phrases.only_if(outline, test, store.parent)
            yield replacing(store.parent, new, reason("keeps-least"), RARE, "least")


def _bounds(outline: Outline, site: Site) -> Iterator[Guard]:
    for rank, floor in enumerate(site.floors):
        low = Guard(f"{floor} >= 1", f"{floor} < 1", f"bound {rank}")
        yield low
        if top := outline.top_at(site.statement):
            high = Guard(f"{floor} <= {top}", f"{floor} > {top}", low.twin)
            yield high
            passes = phrases.both(outline, low.passes, high.passes)
            yield Guard(passes, phrases.either(outline, low.fails, high.fails), f"bounds {rank}")


def _unvisited(outline: Outline, site: Site) -> Iterator[Guard]:
    for rank, floor in enumerate(site.floors):
        for table in outline.marks_at(site.statement):
            place, twin = f"{table}[{floor}]", f"{table} {rank}"
            if outline.is_set(table):
                yield Guard(f"{floor} not in {table}", f"{floor} in {table}", twin)
                continue
            yield Guard(phrases.negated(outline, place), place, twin)
            if "-1" in outline.source.text:
                yield Guard(f"{place} == -1", f"{place} != -1", f"{twin} -1")


def _better(outline: Outline, site: Site) -> Iterator[Guard]:
    for store in site.work.walk(tree.Assign):
        place, count = outline.text(store.target), outline.operand(store.value)
        is_count = store.word == "=" and not outline.is_constant(store.value)
        if is_count and isinstance(store.target, tree.Index) and "++" not in place + count:
            yield Guard(f"{count} < {place}", f"{count} >= {place}", store.target.table.word)


def _site_of(outline: Outline, node: tree.If) -> Site:
    values = [index.place for index in node.test.walk(tree.Index)]
    values += [one for compare in node.test.walk(tree.Compare) for one in compare.operands]
    values = [one for one in values if outline.is_number(one) and not outline.is_constant(one)]
    tested = [text for text in map(outline.text, values) if text not in outline.trip]
    floors = distinct(outline.floors_in(node.body)[:_MOST_FLOORS] + tested)[: _MOST_FLOORS + 1]
    return Site(node, node.parent if only_leaves(node.body) else node.body, floors)


def _in_old_tests(outline: Outline, guards: Guards, kind: str) -> Edits:
    """A bound goes before what is there, and a look at a table after it."""
    is_bound = guards is _bounds
    for node in outline.nodes(tree.If):
        leaves, old = only_leaves(node.body), outline.text(node.test)
        join = phrases.either if leaves else phrases.both
        is_loose = isinstance(node.test, tree.Assign | tree.Choice)
        if is_loose or (node.test.word == "or" and not leaves):
            old = f"({old})"
        for guard in guards(outline, _site_of(outline, node)):
            new = guard.fails if leaves else guard.passes
            if "".join(new.split()) not in "".join(old.split()):
                test = join(outline, new, old) if is_bound else join(outline, old, new)
                edit = replacing(node.test, test, reason(kind, new=new), POSSIBLE, guard.twin)
                yield edit._replace(is_half=not is_bound and outline.has_move(node.body))


def _new_sites(outline: Outline) -> Iterator[Site]:
    """The first statements of a function, and any plain statement of a loop or a search."""
    for statement in outline.statements:
        function = statement.parent.parent
        if not isinstance(function, tree.Function) or function.word == "main":
            if isinstance(statement, tree.Simple) and statement.inside(tree.Loop):
                yield Site(statement, statement, outline.floors_in(statement)[:_MOST_FLOORS])
        elif statement in function.body.statements[:_ENTRY_STATEMENTS]:
            numbers = {*outline.numbers_at(statement)} - {*outline.trip}
            floors = [one.word for one in function.parameters if one.word in numbers]
            yield Site(statement, function.body, floors[:_MOST_FLOORS])
        elif isinstance(statement, tree.Simple):
            yield Site(statement, function.body, outline.floors_in(statement)[:_MOST_FLOORS])


def _as_new_tests(outline: Outline, guards: Guards, kind: str) -> Edits:
    """A whole `if`: one that leaves before a floor is worked on, or one around a single move."""
    for site in _new_sites(outline):
        statement, block = site.statement, site.statement.parent
        is_guarded = isinstance(block, tree.If) or isinstance(block.parent, tree.If)
        if not site.floors or is_guarded or not starts_line(outline.source, statement):
            continue
        for guard in guards(outline, site):
            if isinstance(block, tree.Block):
                new = phrases.if_line(outline, guard.fails, phrases.skipping(outline, statement))
                why = reason(kind, new=guard.fails)
                yield adding(new, "before", statement, why, UNUSUAL, f"leave {guard.twin}")
            if isinstance(statement, tree.Simple) and outline.has_move(statement):
                new = phrases.only_if(outline, guard.passes, statement)
                why = reason(kind, new=guard.passes)
                yield replacing(statement, new, why, RARE, f"around {guard.twin}")
