"""The parser's place in a list of tokens, and how it steps over brackets and types."""

from .tree import AnyNode, CannotParse, Source, Token

DEEPEST = 50  # brackets inside one another
_LONGEST_TYPE = 80  # tokens between < and >

WHOLE_NUMBERS = {"int", "long", "short", "char", "bool", "signed", "unsigned", "size_t", "__int128"}
WHOLE_NUMBERS |= {"int8_t", "int16_t", "int32_t", "int64_t", "uint32_t", "uint64_t", "__int64"}
_BUILT_IN = WHOLE_NUMBERS | {"void", "float", "double", "auto"}
QUALIFIERS = {"const", "static", "register", "inline", "constexpr", "volatile", "extern"}
QUALIFIERS |= {"struct", "class", "enum", "union", "typename", "friend", "virtual", "mutable"}
_LIBRARY_TYPES = {"FILE", "string", "pair", "vector", "queue", "deque", "tuple", "greater", "std"}
_NO_TYPES = {"return", "delete", "new", "throw", "goto", "else", "case", "using", "sizeof", "not"}
_CLOSERS = {"(": ")", "[": "]", "{": "}"}


class Cursor:
    def __init__(self, source: Source) -> None:
        self.source = source
        self.tokens = source.tokens
        self.at = 0
        self.closer_of = _pair_brackets(self.tokens)
        self.types = _BUILT_IN | _LIBRARY_TYPES
        self.qualifiers = set(QUALIFIERS)
        for name, body in source.macros.items():
            words = [token.text for token in body]
            if words and QUALIFIERS.issuperset(words):
                self.qualifiers.add(name)
            elif words and "(" not in words and not self.types.isdisjoint(words[:2]):
                self.learn_alias(name, " ".join(words))

    def learn_alias(self, name: str, meaning: str) -> None:
        self.types.add(name)
        self.source.aliases[name] = meaning

    def token(self, ahead: int = 0) -> Token:
        if self.at + ahead < len(self.tokens):
            return self.tokens[self.at + ahead]
        return Token("end", "", len(self.source.text), len(self.source.text))

    def peek(self, ahead: int = 0) -> str:
        return self.token(ahead).text

    def take(self) -> Token:
        token = self.token()
        if token.kind == "end":
            raise CannotParse
        self.at += 1
        return token

    def accept(self, text: str) -> bool:
        if self.peek() != text:
            return False
        self.at += 1
        return True

    def expect(self, text: str) -> None:
        if not self.accept(text):
            raise CannotParse

    def skip(self) -> None:
        """Step over one token, or over a whole pair of brackets."""
        if self.peek() in _CLOSERS.values():
            raise CannotParse
        self.at = self.closer_of.get(self.at, self.at)
        self.take()

    def since(self, start: int, node: AnyNode) -> AnyNode:
        """The node, placed from `start` to the last token taken."""
        return node.at(start, max(start, self.tokens[self.at - 1].end))

    def words_since(self, first: int) -> str:
        return " ".join(token.text for token in self.tokens[first : self.at])

    def skip_angles(self) -> bool:
        """Step over a template's < >, if that is what stands here."""
        first, depth = self.at, 0
        while self.at - first < _LONGEST_TYPE:
            if self.peek() in ("", ";", "{", "}", ")", "]", "&&", "||"):
                break
            depth += {"<": 1, ">": -1, ">>": -2}.get(self.peek(), 0)
            self.skip()
            if depth == 0:
                return True
        self.at = first
        return False

    def skip_type(self) -> bool:
        """Step over what may be a type, less any * or &. A lone name may be one."""
        has_type = False
        while self.token().kind == "name" and self.peek() not in _NO_TYPES:
            if self.peek() in self.qualifiers:
                self.take()
            elif self.peek() in _BUILT_IN:
                self.take()
                has_type = True
            elif has_type:
                break
            else:
                self._skip_type_name()
                has_type = True
        return has_type

    def _skip_type_name(self) -> None:
        while True:
            self.take()
            if self.peek() == "<":
                self.skip_angles()
            if self.peek() != "::":
                return
            self.take()

    def starts_known_type(self, ahead: int = 0) -> bool:
        return self.peek(ahead) in self.types or self.peek(ahead) in self.qualifiers


def _pair_brackets(tokens: list[Token]) -> dict[int, int]:
    closer_of = {}
    opened: list[int] = []
    for at, token in enumerate(tokens):
        if token.kind == "junk" or len(opened) > DEEPEST:
            raise CannotParse
        if token.text in _CLOSERS:
            opened.append(at)
        elif token.text in _CLOSERS.values():
            if not opened or _CLOSERS[tokens[opened[-1]].text] != token.text:
                raise CannotParse
            closer_of[opened.pop()] = at
    if opened:
        raise CannotParse
    return closer_of
