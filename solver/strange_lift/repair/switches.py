"""Every edit of a C or C++ source in one copy, each behind a switch. So one compile serves all.

An edit is tried at its *host*: the smallest thing around it that can be chosen while the program
runs. That is a test, a value, an expression whose value is dropped, or a whole statement."""

import re
from bisect import bisect
from collections import defaultdict
from itertools import count, product
from typing import Literal, NamedTuple

from ..limits import MAX_SWITCHES, NO_GARBAGE
from ..source import tree
from ..source.inputs import reads_input
from ..source.names import shape, visible
from ..source.tokens import on_one_line
from ..source.tree import Change, Node, Source, called, changed, subject_of
from ..source.unset import MOST_UNSET
from ..toolchain.traced_copy import Wrapping, is_statement, traced_copy
from .edit import Edit, Piece
from .outline import Outline, distinct, is_test

Role = Literal["test", "value", "dropped", "statement"]

_MARKER = re.compile(r"/\*@(\d+)\*/")


class Option(NamedTuple):
    """What one switch turns on at a host."""

    host: Node
    place: str
    text: str


class Board:
    """The switches of many edits. Each host has a switch too, so that an idle one costs little."""

    def __init__(self, outline: Outline, edits: list[Edit]) -> None:
        self._outline = outline
        self._numbers: dict[Option | Node, int] = {}
        self._next_number = count(NO_GARBAGE + 1)
        self._options: dict[int, list[Option]] = {}
        self._broken: set[int] = set()
        variables = outline.source.root.walk(tree.Variable)
        self._variable_names = {one.word for one in variables if one.inside(tree.Function)}
        for index, edit in enumerate(edits):
            options = self._options_of(edit)
            if options and NO_GARBAGE + len(self._numbers) + 2 * len(options) < MAX_SWITCHES:
                self._options[index] = options
                for key in _keys(options):
                    if key not in self._numbers:
                        self._numbers[key] = next(self._next_number)

    def _has(self, index: int) -> bool:
        options = self._options.get(index, [])
        return bool(options) and self._broken.isdisjoint(self._numbers[one] for one in options)

    def can_add(self, index: int, others: tuple[int, ...]) -> bool:
        """Not if one is inside what another replaces."""
        if not self._has(index):
            return False
        rivals = [option for other in others for option in self._options[other]]
        pairs = product(self._options[index], rivals)
        return not any(_hides(one, rival) or _hides(rival, one) for one, rival in pairs)

    def switches(self, indexes: tuple[int, ...]) -> tuple[int, ...]:
        """Variables with no first value never start at 0, so that no edit passes by luck."""
        options = [option for index in indexes for option in self._options[index]]
        return (*range(1, MOST_UNSET + 1), *(self._numbers[key] for key in _keys(options)))

    def copy(self) -> str:
        """Without any part of an edit that has a broken option."""
        alive = (self._options[index] for index in self._options if self._has(index))
        by_host = defaultdict(list)
        for option in distinct(option for options in alive for option in options):
            by_host[option.host].append(option)
        source = self._outline.source
        functions = [host for host in by_host if isinstance(host, tree.Function)]
        new_globals = distinct(option.text for host in functions for option in by_host.pop(host))
        wrappings = {host: self._wrapping(host, options) for host, options in by_host.items()}
        copy, start = traced_copy(source, wrappings), source.tokens[0].start
        return copy[:start] + "".join(new_globals) + copy[start:]

    def drop_at(self, copy: str, mentioned: set[int], errors: set[int]) -> bool:
        """Drop the options on the lines that a compiler `mentioned`. An error on another line is
        blamed on the whole expressions of the options around it. False if that drops none."""
        before = len(self._broken)
        options = {number: key for key, number in self._numbers.items() if isinstance(key, Option)}
        numbers = {}  # by line
        for line, text in enumerate(copy.split("\n"), 1):
            if marker := _MARKER.search(text):
                numbers[line] = int(marker[1])
        self._broken.update(numbers[line] for line in mentioned & numbers.keys())
        blamed = set()
        lines = list(numbers)
        for line in errors - numbers.keys():
            below = bisect(lines, line)
            for neighbour in lines[max(below - 1, 0) : below + 1]:
                blamed.add(_whole_expression(options[numbers[neighbour]].host))
        for number, option in options.items():
            if _whole_expression(option.host) in blamed:
                self._broken.add(number)
        return len(self._broken) > before

    def _options_of(self, edit: Edit) -> list[Option]:
        source = self._outline.source
        options = []
        pieces_by_host: dict[Node, list[Piece]] = defaultdict(list)
        for piece in edit.switched():
            host = _host(self._outline, piece.node) if piece.place == "instead" else piece.node
            if not host or self._names_the_unseen(piece):
                return []
            if not host.inside(tree.Function) and piece.place != "ahead":
                return []
            if isinstance(host, tree.Label):
                return []  # nothing may come between `try` and `catch`
            if piece.place == "instead":
                pieces_by_host[host].append(piece)
            else:
                options.append(Option(host, piece.place, on_one_line(piece.text)))
        for host, pieces in pieces_by_host.items():
            options.append(Option(host, "instead", _with_pieces(source, host, pieces)))
        return options

    def _names_the_unseen(self, piece: Piece) -> bool:
        """It has a variable that is out of scope there, and would cost a second compile."""
        node = piece.node
        words = re.findall(r"(?<!\.)(?<!->)\b\w+", piece.text)
        unseen = self._variable_names.intersection(words)
        unseen.difference_update(one.word for one in visible(node))
        if piece.place == "instead" or (piece.place == "after" and isinstance(node, tree.Declare)):
            unseen.difference_update(one.word for one in node.walk(tree.Variable))
        return bool(unseen.difference(re.findall(r"\bint (\w+)", piece.text)))

    def _on(self, key: Option | Node) -> str:
        return f"__lift_on[{self._numbers[key]}]"

    def _alone(self, option: Option, text: str) -> str:
        """On a line of its own, so that a compiler's error can be traced to it."""
        return f"\n/*@{self._numbers[option]}*/ {text}\n"

    def _wrapping(self, host: Node, options: list[Option]) -> Wrapping:
        if is_statement(host):
            return self._around_statement(host, options)
        role = _role(self._outline, host)
        old = on_one_line(self._outline.source.text_of(host))
        cast = {"test": "!!", "dropped": "(void)", "value": f"(__typeof__({old}))"}[role or "value"]
        choices = ""
        for option in options[:-1]:
            choices += self._alone(option, f"{self._on(option)} ? {cast}({option.text}) :")
        choices += self._alone(options[-1], f"{cast}({options[-1].text})")
        old_cast = "" if role == "value" else cast
        return f"({self._on(host)} ? ({choices}) : {old_cast}(", "))"

    def _around_statement(self, host: Node, options: list[Option]) -> Wrapping:
        texts: dict[str, str] = defaultdict(str)
        for option in options:
            text = f"if ({self._on(option)}) {{ {option.text} }}"
            if option.place == "ahead":
                text = option.text
            if option.place == "instead":
                text += " else"
            texts[option.place] += self._alone(option, text)
        for place in texts.keys() & {"before", "after"}:
            texts[place] = f"if ({self._on(host)}) {{{texts[place]}}}"
        opening, closing = texts["ahead"] + texts["before"] + texts["instead"], texts["after"]
        if isinstance(host.parent, tree.Block):
            return opening, closing
        return "{" + opening, closing + "}"


def _with_pieces(source: Source, host: Node, pieces: list[Piece]) -> str:
    changes = []
    for node, text, _ in pieces:
        changes.append(Change(node.start - host.start, node.end - host.start, text))
    return on_one_line(changed(source.text_of(host), changes))


def _keys(options: list[Option]) -> list[Option | Node]:
    """All that has a switch: the options, and their hosts."""
    hosts = dict.fromkeys(option.host for option in options)
    return [*options, *hosts]


def _whole_expression(node: Node) -> Node:
    """Or the node itself, if it is a statement."""
    while not is_statement(node) and not is_statement(node.parent) and node.parent is not node:
        node = node.parent
    return node


def _hides(option: Option, other: Option) -> bool:
    is_beside = other.host is option.host and other.place != "instead"
    return option.place == "instead" and option.host.holds(other.host) and not is_beside


def _host(outline: Outline, node: Node) -> Node | None:
    for candidate in (node, *node.above(Node)):
        if isinstance(candidate, tree.Variable | tree.Declare | tree.Function | tree.Label):
            return None
        if _role(outline, candidate):
            return candidate
    return None


def _role(outline: Outline, node: Node) -> Role | None:
    if node not in node.parent.children:
        return None  # a span
    if is_statement(node):
        return "statement"
    if is_test(node):
        return "test"
    if _is_dropped(node):
        is_macro = subject_of(node).word in outline.source.macros  # it may stand for statements
        return None if is_macro else "dropped"
    return "value" if _is_value(outline, node) else None


def _is_dropped(node: Node) -> bool:
    parent = node.parent
    if isinstance(parent, tree.Binary) and parent.word == ",":
        return _is_dropped(parent)
    return isinstance(parent, tree.Simple | tree.For)


def _is_value(outline: Outline, node: Node) -> bool:
    """It is only read, and a copy of it would do."""
    parent = node.parent
    if isinstance(node, tree.Items | tree.Text | tree.Initial):
        return False
    if isinstance(parent, tree.Group):
        return _is_value(outline, parent)
    if isinstance(parent, tree.Initial):
        is_reference = isinstance(parent.parent, tree.Variable) and "&" in parent.parent.type
        return not is_reference and shape(outline.source, node)[:1] != ["[]"]
    is_number = outline.is_number(node) or outline.is_constant(node)
    is_number = is_number or isinstance(node, tree.Compare | tree.Choice | tree.Sizeof)
    if isinstance(parent, tree.Assign | tree.Index):
        return node is not subject_of(parent) and (is_number or isinstance(parent, tree.Index))
    if parent.word == ">>" or (isinstance(parent, tree.Call) and node is parent.function):
        return False
    if isinstance(parent, tree.Binary) and parent.word == "<<" and node is parent.left:
        return False
    if isinstance(parent, tree.Call):
        return is_number and not _may_change_arguments(outline.source, parent)
    if isinstance(parent, tree.Unary):
        return is_number and parent.word in ("-", "cast")
    if parent.word == "<<":
        return is_number or isinstance(node, tree.Call | tree.Group)
    if isinstance(parent, tree.Compare | tree.Return):
        return is_number or isinstance(node, tree.Call)
    return isinstance(parent, tree.Binary | tree.Items | tree.Choice) and is_number


def _may_change_arguments(source: Source, call: Node) -> bool:
    if reads_input(call) or called(call) in ("swap", "tie"):
        return True
    functions = (one for one in source.root.walk(tree.Function) if one.word == called(call))
    types = (parameter.type for function in functions for parameter in function.parameters)
    return any("&" in words and "const" not in words for words in types)
