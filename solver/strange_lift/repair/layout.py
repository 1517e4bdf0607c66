"""The text that edits give. The student's layout is kept."""

import re
from collections.abc import Iterable

from ..source.tree import Block, Change, Node, Source, changed
from ..toolchain.traced_copy import is_statement
from .edit import Edit, Piece


def changes_of(source: Source, edits: Iterable[Edit], is_tight: bool = False) -> list[Change]:
    """If it `is_tight`, what is added at one place takes as few lines as it can."""
    pieces = [piece for edit in edits for piece in edit.pieces]
    if is_tight:
        pieces = [_tightened(source, piece) for piece in pieces]
    succeeded = {piece.node for piece in pieces if piece.place in ("before", "ahead")}
    return [change for piece in pieces for change in _changes(source, piece, succeeded)]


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


def _tightened(source: Source, piece: Piece) -> Piece:
    if piece.place == "instead":
        return piece
    if source.language == "python":
        return piece._replace(text=piece.text.replace(":\n\t", ": ").replace("\n\t", "; "))
    return piece._replace(text=" ".join(line.strip() for line in piece.text.split("\n")))


def _changes(source: Source, piece: Piece, succeeded: set[Node]) -> list[Change]:
    """Where a statement goes that is `succeeded`, what is put before it takes its place."""
    node = piece.node
    if piece.place == "instead" and not piece.text and node in succeeded:
        rest = source.text[node.end :]
        return [Change(node.start, node.end + len(rest) - len(rest.lstrip()), "")]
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
