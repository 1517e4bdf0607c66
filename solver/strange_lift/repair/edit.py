"""An edit that may have been meant: new text for some places in the tree, and the reason."""

from typing import Literal, NamedTuple

from ..messages import Message
from ..source.tree import Block, Node
from .outline import Outline

Place = Literal["instead", "before", "after", "ahead"]

_LONGEST_QUOTE = 40  # characters


class Piece(NamedTuple):
    """Text for one place. Before and after a statement go whole statements, one a line, with a tab
    for each deeper level. What goes `ahead` is a declaration, which other pieces may use."""

    node: Node
    text: str
    place: Place = "instead"


class Edit(NamedTuple):
    reason: Message
    cost: float
    pieces: tuple[Piece, ...]
    twin: str = ""  # edits that share it are also tried together, as at UP and at DOWN
    is_half: bool = False  # of a cure, so it is tried with its twin before it is tried alone
    in_trial: tuple[Piece, ...] = ()  # do the work of pieces that cannot be switched
    cures: tuple[str, ...] = ()  # as its rule declares

    def switched(self) -> tuple[Piece, ...]:
        return self.in_trial or self.pieces


def reason(kind: str, **quotes: str) -> Message:
    """Its sentence is `repair.kind`."""
    return Message(f"repair.{kind}", {name: _short(text) for name, text in quotes.items()})


def _short(text: str) -> str:
    words = " ".join(text.split())
    return words if len(words) <= _LONGEST_QUOTE else f"{words[:_LONGEST_QUOTE]}…"


def replacing(node: Node, text: str, why: Message, cost: float, twin: str = "") -> Edit:
    return Edit(why, cost, (Piece(node, text),), twin)


def instead(outline: Outline, node: Node, text: str, cost: float, twin: str = "") -> Edit:
    """With no more reason than that it belongs there."""
    return replacing(node, text, reason("instead", old=outline.text(node), new=text), cost, twin)


def adding(text: str, place: Place, node: Node, why: Message, cost: float, twin: str = "") -> Edit:
    return Edit(why, cost, (Piece(node, text, place),), twin)


def span(holder: Node, start: int, end: int) -> Node:
    """A stretch of the holder's text that is no node of the tree."""
    stretch = Node().at(start, end)
    stretch.parent = holder
    return stretch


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
