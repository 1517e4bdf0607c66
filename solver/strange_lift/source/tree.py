"""A source as a tree. C, C++ and Python share its kinds of node, so each rule is written once.

Each kind is a class, and its annotations are its parts."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Literal, NamedTuple, Self, TypeVar, dataclass_transform

Language = Literal["c", "cpp", "python"]
TokenKind = Literal["name", "number", "text", "sign", "directive", "junk", "end"]
MOST_TOKENS = 20_000  # that are parsed; a solution has about 400
AnyNode = TypeVar("AnyNode", bound="Node")


class CannotParse(Exception):
    """The text is not a program, or is beyond our parser."""


@dataclass_transform(eq_default=False)
class Node:
    """A kind is made from its parts, as a dataclass is. Real ones would slow the page's start."""

    start = end = 0  # offsets in the text
    word = ""  # its name, sign or literal, if its kind has one

    def __init__(self, *parts: object) -> None:
        self.parent: Node = self  # the root stays its own parent
        self.children: list[Node] = []
        for name, part in zip(type(self).__annotations__, parts, strict=True):
            setattr(self, name, part)
            if isinstance(part, Node):
                self.children.append(part)
            elif isinstance(part, list):
                self.children += part
        for child in self.children:
            child.parent = self

    def at(self, start: int, end: int) -> Self:
        self.start, self.end = start, end
        return self

    def walk(self, kind: type[AnyNode], *others: type[AnyNode]) -> Iterator[AnyNode]:
        """The nodes of those kinds, from this one down. `walk(Node)` gives them all."""
        kinds = (kind, *others)
        waiting: list[Node] = [self]
        while waiting:
            node = waiting.pop()
            if isinstance(node, kinds):
                yield node
            waiting += reversed(node.children)

    def above(self, kind: type[AnyNode], *others: type[AnyNode]) -> Iterator[AnyNode]:
        """The nodes of those kinds that hold this one, the nearest first."""
        kinds = (kind, *others)
        node: Node = self
        while node.parent is not node:
            node = node.parent
            if isinstance(node, kinds):
                yield node

    def inside(self, kind: type[AnyNode], *others: type[AnyNode]) -> AnyNode | None:
        return next(self.above(kind, *others), None)

    def holds(self, other: "Node") -> bool:
        return self.start <= other.start and other.end <= self.end

    def bare(self) -> "Node":
        """Without any ( ) around it."""
        return self.value.bare() if isinstance(self, Group) else self


class Name(Node):
    word: str


class Number(Node):
    word: str


class Text(Node):
    word: str  # with its quotes


class Unary(Node):
    word: str  # a sign, "not" or "cast"
    value: Node


class Binary(Node):
    word: str
    left: Node
    right: Node


class Compare(Node):
    word: str
    left: Node
    right: Node
    further: list[Node]  # in Python, the `n` of `1 <= x <= n`

    @property
    def operands(self) -> list[Node]:
        return self.children


class Logic(Node):
    word: str  # "and" or "or"
    tests: list[Node]


class Assign(Node):
    word: str
    target: Node
    value: Node


class Choice(Node):
    test: Node
    then: Node
    otherwise: Node


class Call(Node):
    function: Node
    arguments: list[Node]


class Index(Node):
    table: Node
    place: Node


class Member(Node):
    word: str
    owner: Node


class Group(Node):
    value: Node  # what is in ( )


class Items(Node):
    items: list[Node]  # of a { }, or of Python's list, tuple, set or dictionary


class Sizeof(Node):
    """What it measures never runs, so it is left out."""


class Size(Node):
    length: Node | None  # what is in one [ ] of a declaration


class Initial(Node):
    word: str  # "=", "(" or "{"
    values: list[Node]


class Variable(Node):
    word: str
    type: str
    sizes: list[Size]
    initial: Initial | None

    def is_bare(self) -> bool:
        return not self.sizes and not self.initial

    def first_value(self) -> Node | None:
        return self.initial.values[0] if self.initial and self.initial.values else None


class Record(Node):
    word: str  # the name of a struct, class or union
    members: list[Node]


class Namespace(Node):
    word: str
    members: list[Node]


class Declare(Node):
    record: Record | None  # if it defines their type too
    variables: list[Variable]


class Block(Node):
    statements: list[Node]


class Function(Node):
    word: str  # empty for a lambda
    type: str  # of its result
    parameters: list[Variable]
    body: Block


class Simple(Node):
    expression: Node


class Return(Node):
    value: Node | None


class Jump(Node):
    word: str  # "break", "continue", "goto" or "pass"


class If(Node):
    test: Node
    body: Node
    otherwise: Node | None


class Switch(Node):
    test: Node
    body: Node


class Label(Node):
    body: Node  # what follows `case 1:`, `again:`, `try`, `catch (...)`, or a macro for `if (...)`


class Loop(Node):
    """Any of the five kinds below."""

    if TYPE_CHECKING:

        @property
        def body(self) -> Node: ...


class While(Loop):
    test: Node
    body: Node


class Do(Loop):
    test: Node
    body: Node


class For(Loop):
    first: Node
    test: Node
    step: Node
    body: Node


class Each(Loop):
    target: Node
    values: Node
    body: Node


class Repeat(Loop):
    head: Node  # a macro that stands for a loop's head, such as `rep(i, 1, n)`
    counters: list[Variable]  # that it declares
    body: Node


class Empty(Node):
    """A lone semicolon, or a part that a `for` leaves out."""


class Other(Node):
    inner: list[Node]  # what we can still read, of something that no rule needs to understand


class Token(NamedTuple):
    kind: TokenKind
    text: str
    start: int
    end: int


class Source:
    """`tokens`, `directives` and `macros` are those of C or C++, less what `#if` leaves out."""

    def __init__(self, text: str, language: Language) -> None:
        self.text = text
        self.language = language
        self.root = Block([])
        self.tokens: list[Token] = []
        self.directives: list[Token] = []
        self.macros: dict[str, list[Token]] = {}
        self.aliases: dict[str, str] = {}  # of types
        self._line_ends = [at + 1 for at, character in enumerate(text) if character == "\n"]

    def is_parsed(self) -> bool:
        return bool(self.root.statements)

    def line_at(self, offset: int) -> int:
        return bisect_right(self._line_ends, offset) + 1

    def line_of(self, piece: Node | Token) -> int:
        return self.line_at(piece.start)

    def text_of(self, node: Node) -> str:
        return self.text[node.start : node.end]


class Change(NamedTuple):
    """Put `text` in place of what stands from `start` to `end`."""

    start: int
    end: int
    text: str


def changed(text: str, changes: Iterable[Change]) -> str:
    """The changes must not overlap. Insertions at one place keep their order."""
    pieces = []
    done = 0
    for change in sorted(changes, key=lambda change: (change.start, change.end)):
        pieces += [text[done : change.start], change.text]
        done = change.end
    return "".join(pieces) + text[done:]


def called(node: Node) -> str:
    """The name of the function or method in a call, without its owner or namespace."""
    return node.function.word if isinstance(node, Call) else ""


def arguments_of(node: Node) -> list[Node]:
    return node.arguments if isinstance(node, Call) else []


def first_argument(node: Node) -> str:
    """Its word, or "" if there is none."""
    return "".join(argument.word for argument in arguments_of(node)[:1])


def owner_of(node: Node) -> Node | None:
    """The `q` of the call `q.pop()`."""
    if isinstance(node, Call) and isinstance(node.function, Member):
        return node.function.owner
    return None


def subject_of(node: Node) -> Node:
    """The `x` of `x = 1`, `x++`, `x[1]`, `x.y` or `x(1)`. Any other node is its own."""
    match node:
        case Assign(target=subject) | Unary(value=subject) | Index(table=subject):
            return subject
        case Member(owner=subject) | Call(function=subject):
            return subject
    return node


def is_target(node: Node) -> bool:
    return isinstance(node.parent, Assign) and node is node.parent.target
