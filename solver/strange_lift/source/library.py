"""How a C++ source's names meet those of g++'s library: which it lacks, and which it takes."""

import re
from functools import cache, lru_cache

from .library_names import GLOBAL_NAMES, HEADERS, STD_NAMES
from .names import declared_in, uses_of
from .tokens import includes
from .tree import Function, Namespace, Record, Source, Token, Variable

_OBJECTS = ("cin", "cout", "cerr", "endl", "string", "INT_MAX", "INT_MIN", "LLONG_MAX")
_TEMPLATES = ("priority_queue", "pair", "greater")  # and any that is named as its header is


@cache
def _headers_by_name(table: str) -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    for paragraph in table.split("\n\n"):
        headers, names = paragraph.split(":")
        found |= dict.fromkeys(names.split(), headers.split())
    return found


def _headers_with(name: str, is_std_seen: bool = True) -> list[str]:
    in_std = _headers_by_name(STD_NAMES).get(name, []) if is_std_seen else []
    return _headers_by_name(GLOBAL_NAMES).get(name, []) + in_std


def header_for(name: str, language: str = "cpp") -> str:
    """The header to include for a name; empty if we know of none."""
    headers = _headers_with(name)
    if language == "c":
        headers = [header for header in headers if re.fullmatch(r"\w+\.h", header)]
    if name in headers:
        return name
    return headers[0] if headers else ""


def is_taken(source: Source, name: str) -> bool:
    """Would g++ refuse a global variable of this name?"""
    headers, is_std_seen = _in_view(source)
    return not headers.isdisjoint(_headers_with(name, is_std_seen))


@lru_cache(maxsize=4)
def _in_view(source: Source) -> tuple[set[str], bool]:
    words = " ".join(token.text for token in source.tokens)
    return set(includes(source)), "using namespace std" in words


def clashing_variable(source: Source) -> Variable | None:
    """A global whose name the library has too. One that is never used does no harm."""
    for variable in declared_in(source.root):
        is_function = variable.initial and variable.initial.word == "("
        if is_function or variable.word in source.macros or variable.inside(Namespace):
            continue
        is_used_plainly = variable.word in map(source.text_of, uses_of(source, variable))
        if is_used_plainly and is_taken(source, variable.word):
            return variable
    return None


def own_names(source: Source) -> set[str]:
    declared = source.root.walk(Variable, Function, Record)
    return {node.word for node in declared} | source.macros.keys() | source.aliases.keys()


def name_without_header(source: Source) -> Token | None:
    """The first use of a library name that none of the source's headers brings in."""
    included = includes(source).keys()
    if not source.is_parsed() or not included <= set(HEADERS.split()):
        return None
    own = own_names(source)
    tokens = source.tokens
    for before, token, after in zip(tokens, tokens[1:], tokens[2:], strict=False):
        name = token.text
        if name in own or before.text in (".", "->") or not _looks_like_use(name, after.text):
            continue
        headers = _headers_with(name)
        if headers and included.isdisjoint(headers):
            return token
    return None


def _looks_like_use(name: str, following: str) -> bool:
    if following == "<" and (name in _TEMPLATES or name in HEADERS.split()):
        return True
    return following == "(" or name in _OBJECTS
