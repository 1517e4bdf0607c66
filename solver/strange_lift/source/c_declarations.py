"""Parse a declaration of variables in C or C++."""

from .c_expressions import Expressions
from .cursor import Cursor
from .tree import CannotParse, Declare, Empty, Initial, Size, Variable

_AFTER_A_NAME = ("=", ";", ",", "[", "(", "{", ":", ")")


def starts_declaration(cursor: Cursor) -> bool:
    """A type and then a name. `a * b` is a product, unless `a` is known to be a type."""
    first, is_known = cursor.at, cursor.starts_known_type()
    has_type = cursor.skip_type()
    while is_known and cursor.peek() in ("*", "&", "&&", "const"):
        cursor.take()
    has_name = cursor.token().kind == "name" and cursor.peek(1) in _AFTER_A_NAME
    is_unpacking = cursor.peek() == "[" and cursor.tokens[first].text in ("auto", "const")
    cursor.at = first
    return has_type and (has_name or is_unpacking)


def declaration(cursor: Cursor, expressions: Expressions) -> Declare:
    """Up to its semicolon, which is left."""
    start, first = cursor.token().start, cursor.at
    cursor.skip_type()
    declared = variables(cursor, expressions, cursor.words_since(first))
    return cursor.since(start, Declare(None, declared))


def variables(cursor: Cursor, expressions: Expressions, type_words: str) -> list[Variable]:
    found = _variable(cursor, expressions, type_words)
    while cursor.accept(","):
        found += _variable(cursor, expressions, type_words)
    return found


def parameters(cursor: Cursor, expressions: Expressions) -> list[Variable]:
    """Those that have a plain name. An array among them is a pointer, and has no `size`."""
    closer = cursor.closer_of[cursor.at]
    cursor.take()
    found: list[Variable] = []
    while cursor.at < closer:
        first = cursor.at
        try:
            cursor.skip_type()
            found += _variable(cursor, expressions, cursor.words_since(first))
        except CannotParse:
            cursor.at = first
        while cursor.at < closer and not cursor.accept(","):
            cursor.skip()
    cursor.at = closer + 1
    return [_as_parameter(variable) for variable in found]


def _as_parameter(variable: Variable) -> Variable:
    type_words = variable.type + " *" * len(variable.sizes)
    return Variable(variable.word, type_words, [], None).at(variable.start, variable.end)


def _variable(cursor: Cursor, expressions: Expressions, type_words: str) -> list[Variable]:
    """One variable; or several, for `auto [a, b]`."""
    while cursor.peek() in ("*", "&", "&&", "const"):
        type_words += " " + cursor.take().text
    if cursor.accept("["):
        *others, last = expressions.items("]") or [Empty()]
        found = [Variable(name.word, "", [], None).at(name.start, name.end) for name in others]
        return [
            *found,
            cursor.since(last.start, Variable(last.word, "", [], _initial(expressions))),
        ]
    if cursor.token().kind != "name":
        raise CannotParse
    name = cursor.take()
    sizes = []
    while cursor.peek() == "[":
        start = cursor.take().start
        length = next(iter(expressions.items("]")), None)
        sizes.append(cursor.since(start, Size(length)))
    return [cursor.since(name.start, Variable(name.text, type_words, sizes, _initial(expressions)))]


def _initial(expressions: Expressions) -> Initial | None:
    cursor = expressions.cursor
    opener = cursor.token()
    if cursor.accept("="):
        values = [expressions.item()]
    elif cursor.accept("("):
        values = expressions.items(")")
    elif cursor.accept("{"):
        values = expressions.items("}")
    else:
        return None
    return cursor.since(opener.start, Initial(opener.text, values))
