"""What the names of C or C++ mean: their variables, types and constant values."""

import operator
import re
from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from math import prod

from . import tree
from .c_expressions import Expressions
from .cursor import QUALIFIERS, WHOLE_NUMBERS, Cursor
from .tree import CannotParse, Node, Source

SEQUENCES = ("vector", "deque", "array")
CONTAINERS = (*SEQUENCES, "queue", "priority_queue", "stack", "list")

_SCOPES = (tree.Block, tree.Function, tree.Loop, tree.If, tree.Switch, tree.Record, tree.Namespace)
_LONGEST_CHAIN = 8  # of names that stand for other names
_BYTES = {"bool": 1, "char": 1, "short": 2, "long": 8, "double": 8, "int": 4, "float": 4}
_ARITHMETIC = {"+": operator.add, "-": operator.sub, "*": operator.mul}


@lru_cache(maxsize=2_000)
def declared_in(scope: Node) -> list[tree.Variable]:
    """The variables that belong to a block, a loop's head, or a function's parameters."""
    found = []
    for part in scope.children:
        if isinstance(part, tree.Variable):
            found.append(part)
        elif isinstance(part, tree.Declare):
            found += part.variables
        elif isinstance(part, tree.Namespace):
            found += declared_in(part)
    return found


def visible(node: Node) -> Iterator[tree.Variable]:
    """The variables that can be named at `node`, the nearest first."""
    for scope in node.above(*_SCOPES):
        yield from (one for one in reversed(declared_in(scope)) if _is_seen(one, scope, node))


def variable_of(name: Node) -> tree.Variable | None:
    for scope in name.above(*_SCOPES):
        for variable in reversed(_by_name(scope).get(name.word, [])):
            if _is_seen(variable, scope, name):
                return variable
    return None


def _is_seen(variable: tree.Variable, scope: Node, node: Node) -> bool:
    if isinstance(scope, tree.Each) and scope.values.holds(node):
        return False
    return variable.start < node.start or isinstance(scope, tree.Record)


@lru_cache(maxsize=2_000)
def _by_name(scope: Node) -> dict[str, list[tree.Variable]]:
    found = defaultdict(list)
    for variable in declared_in(scope):
        found[variable.word].append(variable)
    return found


def uses_of(source: Source, variable: tree.Variable) -> list[tree.Name]:
    return _uses(source).get(variable, [])


@lru_cache(maxsize=4)
def _uses(source: Source) -> dict[tree.Variable | None, list[tree.Name]]:
    found = defaultdict(list)
    for name in source.root.walk(tree.Name):
        found[variable_of(name)].append(name)
    return found


def is_global(variable: tree.Variable) -> bool:
    return not variable.inside(tree.Function, tree.Record)


def type_words(source: Source, node: tree.Variable | tree.Function) -> list[str]:
    """A variable's type, with aliases spelt out, and without `const`, `std::` and the like."""
    words = node.type.replace(">>", "> >").split()
    for _ in range(2):
        words = " ".join(source.aliases.get(word, word) for word in words).split()
    return [word for word in words if word not in QUALIFIERS and word not in ("std", "::", "&")]


def shape(source: Source, node: Node) -> list[str]:
    """The type of an expression, from the outside in, as far as it is known: `vector<int> g[9]`
    is "[]", "vector", "int". It is empty for an expression of another kind."""
    node = node.bare()
    if isinstance(node, tree.Index):
        outer = shape(source, node.table)
        return outer[1:] if outer and outer[0] in ("[]", "*", *SEQUENCES) else []
    variable = None
    if isinstance(node, tree.Variable):
        variable = node
    elif isinstance(node, tree.Name):
        variable = variable_of(node)
    elif isinstance(node, tree.Member):
        variable = _field(source, shape(source, node.owner), node.word)
    if not variable:
        return []
    words = type_words(source, variable)
    layers = ["[]"] * len(variable.sizes)
    while words[-1:] == ["*"]:
        layers.append(words.pop())
    while words[1:2] == ["<"] and words[0] in CONTAINERS:
        layers.append(words[0])
        words = [word for word in words[2:] if word != ">"]
    if words and WHOLE_NUMBERS.issuperset(words):
        return [*layers, "bool" if words == ["bool"] else "int"]
    return layers + words[:1]


def is_whole_number(source: Source, node: Node) -> bool:
    return shape(source, node) in (["int"], ["bool"])


def fields(source: Source, record_name: str) -> list[tree.Variable]:
    record = _records(source).get(record_name)
    return declared_in(record) if record else []


@lru_cache(maxsize=4)
def _records(source: Source) -> dict[str, tree.Record]:
    return {record.word: record for record in reversed(list(source.root.walk(tree.Record)))}


def _field(source: Source, owner: list[str], name: str) -> tree.Variable | None:
    candidates = fields(source, owner[-1]) if owner else []
    return next((field for field in candidates if field.word == name), None)


def value_of(source: Source, node: Node, chain: int = 0) -> int | None:
    """The value of a constant, such as `MAXN + 5`."""
    node = node.bare()
    if chain > _LONGEST_CHAIN:
        return None
    if isinstance(node, tree.Number):
        return number_of(node.word)
    if isinstance(node, tree.Name):
        meaning = meaning_of(source, node)
        return value_of(source, meaning, chain + 1) if meaning else None
    if not isinstance(node, tree.Binary | tree.Unary):
        return None
    values = [value_of(source, part, chain + 1) for part in node.children]
    match node.word, values:
        case "-", [int(value)]:
            return -value
        case "cast", [int(value)]:
            return value
        case "<<", [int(left), int(right)] if 0 <= right < 64:
            return left << right
        case sign, [int(left), int(right)] if sign in _ARITHMETIC:
            return int(_ARITHMETIC[sign](left, right))
    return None


def meaning_of(source: Source, name: Node) -> Node | None:
    """What a macro or a constant stands for."""
    if name.word in source.macros:
        return _macro_value(source, name.word)
    variable = variable_of(name) or next(iter(_by_name(source.root).get(name.word, [])), None)
    if not variable or "const" not in variable.type:
        return None
    return variable.first_value()


@lru_cache(maxsize=200)
def _macro_value(source: Source, name: str) -> Node | None:
    body = Source("", source.language)
    body.tokens = source.macros[name]
    try:
        cursor = Cursor(body)
        value = Expressions(cursor, _no_lambda).whole()
    except (CannotParse, RecursionError):
        return None
    return None if cursor.peek() else value


def _no_lambda(start: int) -> Node:
    raise CannotParse


def number_of(numeral: str) -> int | None:
    plain = re.sub(r"['_]|[uUlL]+$", "", numeral)
    try:
        return int(plain, 16) if plain.lower().startswith("0x") else int(float(plain))
    except (ValueError, OverflowError):
        return None


def bytes_of(source: Source, variable: tree.Variable, is_field: bool = False) -> int:
    """The least that a variable takes; 0 if that is unknown."""
    sizes = [size.length for size in variable.sizes if size.length]
    count = prod(value_of(source, size) or 0 for size in sizes)
    words = type_words(source, variable)
    if "*" in words or "pair" in words:
        return count * 8
    for word, size in _BYTES.items():
        if word in words and "<" not in words:
            return count * size
    if is_field or "<" in words or not words:
        return count
    return count * sum(bytes_of(source, field, True) for field in fields(source, words[0]))


def biggest_filled_array(source: Source) -> tree.Variable | None:
    """Of the globals that have a first value other than 0."""
    filled = []
    for variable in declared_in(source.root):
        if variable.initial:
            values = variable.initial.walk(tree.Number, tree.Name)
            if any(value.word == "true" or value_of(source, value) for value in values):
                filled.append(variable)
    return max(filled, key=lambda variable: bytes_of(source, variable), default=None)
