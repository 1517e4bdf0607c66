"""An edit, and the text that it gives. The student's layout is kept."""

import re
from collections.abc import Iterable
from typing import Literal, NamedTuple

from ..messages import Message
from ..source.tree import Block, Change, Node, Source, changed
from ..toolchain.traced_copy import is_statement

Place = Literal["instead", "before", "after", "ahead"]

# What an edit costs: the less, the sooner it is tried, and the more natural it looks.
USUAL, LIKELY, POSSIBLE, UNUSUAL, RARE, FAR_FETCHED = 1, 2, 3, 3.5, 4, 6

_LONGEST_QUOTE = 40  # characters


class Piece(NamedTuple):
    """Text for one place. Before and after a statement go whole statements, one a line, with a tab
    for each deeper level. What goes `ahead` is a declaration, which other pieces may use."""

    node: Node
    text: str
    place: Place = "instead"


class Edit(NamedTuple):
    """Edits with the same `twin` are also tried together, as at the UP site and the DOWN site.
    `stand_ins` do the work of `pieces` that cannot be switched on while a program runs."""

    reason: Message
    cost: float
    pieces: tuple[Piece, ...]
    twin: str = ""
    stand_ins: tuple[Piece, ...] = ()

    def switched(self) -> tuple[Piece, ...]:
        return self.stand_ins or self.pieces


def reason(kind: str, **quotes: str) -> Message:
    """Its sentence is `repair.kind`."""
    return Message(f"repair.{kind}", {name: _short(text) for name, text in quotes.items()})


def _short(text: str) -> str:
    words = " ".join(text.split())
    return words if len(words) <= _LONGEST_QUOTE else f"{words[:_LONGEST_QUOTE]}…"


def replacing(node: Node, text: str, why: Message, cost: float, twin: str = "") -> Edit:
    return Edit(why, cost, (Piece(node, text),), twin)


def instead(source: Source, node: Node, text: str, cost: float, twin: str = "") -> Edit:
    """With no more reason than that it belongs there."""
    return replacing(node, text, reason("instead", old=source.text_of(node), new=text), cost, twin)


def adding(text: str, place: Place, node: Node, why: Message, cost: float, twin: str = "") -> Edit:
    return Edit(why, cost, (Piece(node, text, place),), twin)


def span(start: int, end: int) -> Node:
    """A stretch of the text that is no node of its tree. It cannot be switched."""
    return Node().at(start, end)


def clash(edit: Edit, other: Edit) -> bool:
    """One replaces what the other works on."""
    for piece in edit.pieces:
        for rival in other.pieces:
            if piece == rival or _swallows(piece, rival) or _swallows(rival, piece):
                return True
            if piece.node is rival.node and not isinstance(piece.node.parent, Block):
                return True  # each would add braces of its own
    return False


def _swallows(piece: Piece, other: Piece) -> bool:
    is_beside = other.node is piece.node and other.place != "instead"
    return piece.place == "instead" and piece.node.holds(other.node) and not is_beside


def changes_of(source: Source, edits: Iterable[Edit]) -> list[Change]:
    return [change for edit in edits for piece in edit.pieces for change in _changes(source, piece)]


def edited(source: Source, edits: Iterable[Edit]) -> str:
    return changed(source.text, changes_of(source, edits))


def indent_of(source: Source, node: Node) -> str:
    line = source.text[_line_start(source, node.start) : node.start]
    return line[: len(line) - len(line.lstrip())]


def starts_line(source: Source, node: Node) -> bool:
    return not source.text[_line_start(source, node.start) : node.start].strip()


def _line_start(source: Source, offset: int) -> int:
    return source.text.rfind("\n", 0, offset) + 1


def _line_end(source: Source, node: Node) -> int | None:
    """If nothing but a comment follows the node on its line."""
    rest = re.compile(r"[ \t]*((//|#).*)?$", re.MULTILINE).match(source.text, node.end)
    return rest.end() if rest else None


def _changes(source: Source, piece: Piece) -> list[Change]:
    node = piece.node
    if piece.place == "instead" and not piece.text and is_statement(node):
        return [removal(source, node)]
    if piece.place == "instead":
        return [Change(node.start, node.end, piece.text)]
    insertion = _insertion(source, piece)
    if isinstance(node.parent, Block):
        return [insertion]
    opening, closing = _braces(source, node)
    return [opening, insertion, closing]


def removal(source: Source, node: Node) -> Change:
    if source.language == "python" and len(node.parent.children) == 1:
        return Change(node.start, node.end, "pass")
    if not isinstance(node.parent, Block):
        return Change(node.start, node.end, "{}")
    end = _line_end(source, node)
    if starts_line(source, node) and end is not None:
        return Change(_line_start(source, node.start), end + 1, "")
    gap = re.compile(r"[; \t]*" if source.language == "python" else r"[ \t]*")
    following = gap.match(source.text, node.end)
    return Change(node.start, following.end() if following else node.end, "")


def _insertion(source: Source, piece: Piece) -> Change:
    node, end = piece.node, _line_end(source, piece.node)
    indent = indent_of(source, node)
    lines = [line.replace("\t", _indent_step(source)) for line in piece.text.split("\n")]
    on_lines = f"\n{indent}".join(lines)
    joint = "; " if source.language == "python" else " "
    in_line = joint.join(line.strip() for line in lines)
    if piece.place != "after":
        text = f"{on_lines}\n{indent}" if starts_line(source, node) else in_line + joint
        return Change(node.start, node.start, text)
    is_short_body = not isinstance(node.parent, Block) or source.language == "python"
    if end is None or (is_short_body and not _is_in_a_row(source, node)):
        return Change(node.end, node.end, joint + in_line)
    return Change(end, end, f"\n{indent}{on_lines}")


def _is_in_a_row(source: Source, node: Node) -> bool:
    """It is not on the line of the `if` or the loop that it belongs to."""
    first = node.parent.statements[0] if isinstance(node.parent, Block) else node
    return starts_line(source, first)


def _braces(source: Source, body: Node) -> tuple[Change, Change]:
    """For a body of one statement, which is to get a second."""
    end = _line_end(source, body)
    head_end = len(source.text[: body.start].rstrip())
    has_comment = "//" in source.text[_line_start(source, head_end) : head_end]
    if starts_line(source, body) and end is not None:
        closing = Change(end, end, f"\n{indent_of(source, body.parent)}}}")
        if has_comment:
            return Change(body.start, body.start, "{ "), closing
        return Change(head_end, head_end, " {"), closing
    return Change(body.start, body.start, "{ "), Change(body.end, body.end, " }")


def _indent_step(source: Source) -> str:
    first = re.search(r"(?m)^[ \t]+(?=\S)", source.text)
    return first[0] if first else "    "
