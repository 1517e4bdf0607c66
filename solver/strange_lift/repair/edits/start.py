"""The start takes no presses, and nor does any floor to itself."""

from collections.abc import Iterator

from ...source.tree import Block, Do, Function, If, Index, Loop, Name, Node, Simple, While
from .. import phrases
from ..edit import POSSIBLE, RARE, Edit, adding, reason
from ..outline import Outline, distinct


def _may_be_the_search(outline: Outline, statement: Node) -> bool:
    if not isinstance(statement.parent, Block) or statement.inside(If):
        return False
    if isinstance(statement, Simple):
        return outline.has_move(statement)
    has_inner_loop = isinstance(statement, Loop) and any(statement.body.walk(Loop))
    return has_inner_loop or isinstance(statement, While | Do)


def _settings(outline: Outline, at: Node, floor: str) -> Iterator[str]:
    for table in outline.marks_at(at):
        yield outline.line(f"{table}[{floor}] = 0")
        yield phrases.marking(outline, table, floor, at)
    rows = (one.table for one in outline.nodes(Index) if isinstance(one.table, Index))
    for matrix in distinct(row.table.word for row in rows if isinstance(row.table, Name)):
        yield outline.line(f"{matrix}[{floor}][{floor}] = 0")


def zero_presses(outline: Outline) -> Iterator[Edit]:
    for statement in outline.statements:
        if not _may_be_the_search(outline, statement):
            continue
        starts = outline.trip[1:2]
        if isinstance(statement, Simple):
            starts += outline.floors_in(statement)[:1]
        for floor in distinct(starts):
            if floor in outline.numbers_at(statement):
                for text in _settings(outline, statement, floor):
                    yield adding(text, "before", statement, reason("start"), POSSIBLE)


def already_there(outline: Outline) -> Iterator[Edit]:
    """Answer 0 as soon as the case is read."""
    for statement in outline.reading_statements[-1:]:
        ends = outline.ends_at(statement)
        if not ends:
            continue
        way_out = phrases.leaving(outline, statement.inside(Function))
        if statement.inside(Loop):
            way_out = outline.line("continue")
        zero = phrases.printing(outline, "0")
        body = outline.in_words(f"{{ {zero} {way_out} }}", f"{zero}\n\t{way_out}")
        text = phrases.if_line(outline, " == ".join(ends), body)
        yield adding(text, "after", statement, reason("already-there"), RARE)


def from_zero(outline: Outline) -> Iterator[Edit]:
    """A program that counts its floors from 0 has to do so for A and B too."""
    for statement in outline.reading_statements[-1:]:
        if ends := outline.ends_at(statement):
            start, goal = ends
            text = outline.in_words(
                f"{start}--, {goal}--;", f"{start}, {goal} = {start} - 1, {goal} - 1"
            )
            yield adding(text, "after", statement, reason("from-zero"), POSSIBLE)
