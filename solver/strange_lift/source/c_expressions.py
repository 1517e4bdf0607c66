"""Parse an expression of C or C++, by the strength with which each sign binds."""

from collections.abc import Callable

from . import tree
from .cursor import Cursor
from .tree import CannotParse, Node

_ASSIGNMENTS = ("=", "+=", "-=", "*=", "/=", "%=", "&=", "|=", "^=", "<<=", ">>=")
_LEVELS = (  # the loosest first
    (",",),
    (*_ASSIGNMENTS, "?"),
    ("||", "or"),
    ("&&", "and"),
    ("|",),
    ("^", "xor"),
    ("&",),
    ("==", "!="),
    ("<", "<=", ">", ">="),
    ("<<", ">>"),
    ("+", "-"),
    ("*", "/", "%"),
)
_LEVEL_OF = {sign: level for level, signs in enumerate(_LEVELS) for sign in signs}
_ASSIGNING = _LEVEL_OF["="]
_PREFIXES = ("!", "not", "~", "-", "+", "*", "&", "++", "--", "delete", "throw")
_COMPARISONS = ("==", "!=", "<", "<=", ">", ">=")
_PLAIN_WORDS = {"&&": "and", "||": "or", "!": "not"}


def _joined(sign: str, left: Node, right: Node) -> Node:
    if sign in _ASSIGNMENTS:
        return tree.Assign(sign, left, right)
    if sign in _COMPARISONS:
        return tree.Compare(sign, left, right, [])
    if sign in ("and", "or"):
        return tree.Logic(sign, [left, right])
    return tree.Binary(sign, left, right)


class Expressions:
    """`lambda_rest` parses a lambda's parameters and body, which are statements."""

    def __init__(self, cursor: Cursor, lambda_rest: Callable[[int], Node]) -> None:
        self.cursor = cursor
        self.lambda_rest = lambda_rest

    def whole(self) -> Node:
        return self._from_level(0)

    def item(self) -> Node:
        """An expression that ends at a comma."""
        return self._from_level(_ASSIGNING)

    def items(self, closer: str) -> list[Node]:
        found = []
        while not self.cursor.accept(closer):
            found.append(self.item())
            if self.cursor.peek() != closer:
                self.cursor.expect(",")
        return found

    def _from_level(self, loosest: int) -> Node:
        cursor = self.cursor
        left = self._prefixed()
        while (level := _LEVEL_OF.get(cursor.peek(), -1)) >= loosest:
            sign = cursor.take().text
            if sign == "?":
                then = self.whole()
                cursor.expect(":")
                left = cursor.since(left.start, tree.Choice(left, then, self.item()))
                continue
            right = self._from_level(level if level == _ASSIGNING else level + 1)
            left = cursor.since(left.start, _joined(_PLAIN_WORDS.get(sign, sign), left, right))
        return left

    def _prefixed(self) -> Node:
        cursor = self.cursor
        start, sign = cursor.token().start, cursor.peek()
        if sign in _PREFIXES:
            cursor.take()
            if sign == "delete" and cursor.peek() == "[":
                cursor.skip()
            return cursor.since(start, tree.Unary(_PLAIN_WORDS.get(sign, sign), self._prefixed()))
        if cursor.accept("sizeof"):
            if cursor.peek() == "(":
                cursor.skip()
            else:
                self._prefixed()
            return cursor.since(start, tree.Sizeof())
        if cursor.accept("new"):
            cursor.skip_type()
            while cursor.peek() in ("*", "[", "(", "{"):
                cursor.skip()
            return cursor.since(start, tree.Other([]))
        if self._skip_cast():
            return cursor.since(start, tree.Unary("cast", self._prefixed()))
        return self._suffixed(self._single())

    def _skip_cast(self) -> bool:
        cursor, first = self.cursor, self.cursor.at
        if cursor.accept("(") and cursor.starts_known_type() and cursor.skip_type():
            while cursor.peek() in ("*", "&"):
                cursor.take()
            if cursor.accept(")"):
                return True
        cursor.at = first
        return False

    def _suffixed(self, node: Node) -> Node:
        cursor = self.cursor
        while True:
            if cursor.accept("("):
                node = cursor.since(node.start, tree.Call(node, self.items(")")))
            elif cursor.accept("["):
                place = self.whole()
                cursor.expect("]")
                node = cursor.since(node.start, tree.Index(node, place))
            elif cursor.accept(".") or cursor.accept("->"):
                node = cursor.since(node.start, tree.Member(cursor.take().text, node))
            elif cursor.peek() in ("++", "--"):
                node = cursor.since(node.start, tree.Unary(cursor.take().text, node))
            elif cursor.peek() == "{" and isinstance(node, tree.Name) and node.word in cursor.types:
                node = cursor.since(node.start, tree.Call(node, [self._single()]))
            else:
                return node

    def _single(self) -> Node:
        cursor, token = self.cursor, self.cursor.token()
        if token.kind == "name" or token.text == "::":
            return self._name()
        if token.text == "[":
            cursor.skip()
            return self.lambda_rest(token.start)
        if token.text == "{":
            return self._list()
        cursor.take()
        if token.kind == "number":
            return cursor.since(token.start, tree.Number(token.text))
        if token.kind == "text":
            while cursor.token().kind == "text":
                cursor.take()
            return cursor.since(token.start, tree.Text(token.text))
        if token.text != "(":
            raise CannotParse
        inner = self.whole()
        cursor.expect(")")
        return cursor.since(token.start, tree.Group(inner))

    def _list(self) -> Node:
        """One that names its places, as `{.floor = a}` does, is stepped over."""
        cursor, start = self.cursor, self.cursor.token().start
        if cursor.peek(1) in (".", "["):
            cursor.skip()
            return cursor.since(start, tree.Items([]))
        cursor.take()
        return cursor.since(start, tree.Items(self.items("}")))

    def _name(self) -> Node:
        """Its `word` is its last part: `min`, for `std::min<int>`."""
        cursor, start = self.cursor, self.cursor.token().start
        cursor.accept("::")
        while True:
            word = cursor.take().text
            is_template = word in cursor.types or cursor.starts_known_type(1)
            if cursor.peek() == "<" and (is_template or word == "get"):
                self._skip_template_arguments()
            if not cursor.accept("::"):
                return cursor.since(start, tree.Name(word))

    def _skip_template_arguments(self) -> None:
        first = self.cursor.at
        if self.cursor.skip_angles() and self.cursor.peek() not in ("(", "{", "::"):
            self.cursor.at = first
