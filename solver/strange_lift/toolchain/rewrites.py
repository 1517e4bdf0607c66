"""Rewrite what g++ allows and the page's Clang does not. Each keeps every line where it was.

They go by tokens, for a `text` may be a traced copy, which is never parsed."""

import re
from collections.abc import Iterator

from ..source.tokens import tokenize
from ..source.tree import Change, Record, Source, Token, Variable, changed
from .portable import all_tokens

_QUIET_INT = r'_Pragma("clang diagnostic ignored \"-Wreturn-type\"") signed'
_LINUX = re.compile(r"\b__(linux|unix)(__)?\b")
_DEPTHS = {"(": 1, "[": 1, "{": 1, ")": -1, "]": -1, "}": -1}
_BEFORE_ASSIGNMENT = (";", "(", ")", "{", "}", ":", ".", "->", "else", "do")


def as_on_linux(text: str, source: Source) -> str:
    """So that it takes the branches that it would on a judge, and starts."""
    text = _LINUX.sub("__wasi__", text)
    if not any(_usual_main(source.tokens, source)):
        return text
    return changed(text, _usual_main(_tokenized(text, source).tokens, source))


def _usual_main(tokens: list[Token], source: Source) -> Iterator[Change]:
    """In wasm, only a `main` of the usual type starts. On a judge, one that is void ends well only
    by `exit`."""
    depth = 0
    for at, token in enumerate(tokens):
        depth += _DEPTHS.get(token.text, 0)
        if depth or not _reads(tokens, at, "main", "("):
            continue
        before = tokens[at - 1]
        if source.language == "cpp" and (at == 0 or before.text in (";", "}")):
            yield Change(token.start, token.start, "signed ")
        exits = any(one.text == "exit" for one in all_tokens(source))
        if source.language == "c" and before.text == "void" and exits:
            yield Change(before.start, before.end, _QUIET_INT)
        *parameters, closing = tokens[at + 1 : _after_pair(tokens, at + 1)]
        commas = [one for one in parameters if one.text == ","]
        if not commas and _reads(parameters, 1, "int"):
            yield Change(closing.start, closing.start, ", char **__words")
        if len(commas) == 2:
            third = parameters[parameters.index(commas[1]) :]
            yield from (Change(one.start, one.end, "") for one in third)


def with_arrays_filled(text: str, lines: set[int]) -> str:
    """A local array whose length is a variable takes no first values. They go into a second array,
    and a third declarator copies them."""
    copy = _tokenized(text)
    tokens, changes = copy.tokens, []
    for at, token in enumerate(tokens):
        name = token.text
        if copy.line_of(token) not in lines or not _reads(tokens, at, name, "["):
            continue
        second_length = end = _after_pair(tokens, at + 1)
        is_fixed = all(one.kind != "name" for one in tokens[at + 1 : end])
        while _reads(tokens, end, "["):
            is_fixed = False
            end = _after_pair(tokens, end)
        start = end + _reads(tokens, end, "=")
        has_values = _reads(tokens, start, "{") or _reads(tokens, start, '""')
        is_declared = token.kind == "name" and tokens[at - 1].text not in _BEFORE_ASSIGNMENT
        if is_fixed or not has_values or not is_declared or name.startswith("__"):
            continue
        values = tokens[start : _after_pair(tokens, start)]
        has_rows = _reads(values, 1, "{") and any(one.text == "," for one in values)
        row = "".join(one.text for one in tokens[second_length:end]) if has_rows else ""
        clear = f"__builtin_memset({name}, 0, sizeof {name})"
        fill = f"__builtin_memcpy({name}, __first_{name}, sizeof __first_{name})"
        changes += [
            Change(tokens[end].start, tokens[end].start, f", __first_{name}[]{row} "),
            Change(values[-1].end, values[-1].end, f", *__{name} = ({clear}, {fill}, nullptr)"),
        ]
    return changed(text, changes)


def with_const_comparisons(text: str, lines: set[int]) -> str:
    """A `set` of g++'s may call an `operator()` that is not const."""
    copy = _tokenized(text)
    tokens, changes = copy.tokens, []
    for at, token in enumerate(tokens):
        if copy.line_of(token) in lines and _reads(tokens, at, "operator", "(", ")", "("):
            body = _after_pair(tokens, at + 3)
            if _reads(tokens, body, "{"):
                changes.append(Change(tokens[body].start, tokens[body].start, " const "))
    return changed(text, changes)


def with_results(text: str, functions: set[str]) -> str:
    """C takes a function that is called above its definition to give an int. GCC allows void."""
    tokens = _tokenized(text).tokens
    voids = (
        token
        for at, token in enumerate(tokens)
        if any(_reads(tokens, at, "void", name, "(") for name in functions)
    )
    return changed(text, (Change(void.start, void.end, _QUIET_INT) for void in voids))


def with_any_strings(text: str) -> str:
    """In g++, a `basic_string` may hold anything."""
    tokens = all_tokens(_tokenized(text))
    changes = [
        Change(token.start, token.end, "__string_of")
        for at, token in enumerate(tokens)
        if _reads(tokens, at, "basic_string", "<") and not _reads(tokens, at + 2, "char", ">")
    ]
    return changed(text, changes)


def renamed(text: str, source: Source, name: str) -> str:
    return changed(text, renamings(source, name, f"{name}_", _tokenized(text, source)))


def renamings(source: Source, name: str, new_name: str, copy: Source | None = None) -> list[Change]:
    """In the source, or in a copy of it. Members and names in `std::` keep theirs, unless the
    source has such a member itself."""
    records = source.root.walk(Record)
    is_member_too = any(node.word == name for record in records for node in record.walk(Variable))
    tokens = all_tokens(copy or source)
    changes = []
    for at, token in enumerate(tokens):
        before = "".join(other.text for other in tokens[max(at - 2, 0) : at])
        is_foreign = before == "std::" or (before.endswith((".", "->")) and not is_member_too)
        if token.text == name and not is_foreign:
            changes.append(Change(token.start, token.end, new_name))
    return changes


def _tokenized(text: str, like: Source | None = None) -> Source:
    copy = Source(text, like.language if like else "cpp")
    tokenize(copy)
    return copy


def _reads(tokens: list[Token], at: int, *words: str) -> bool:
    return tuple(token.text for token in tokens[at : at + len(words)]) == words


def _after_pair(tokens: list[Token], opening: int) -> int:
    """The place after the bracket that closes this one; or after a token that is no bracket."""
    depth = 0
    for at in range(opening, len(tokens)):
        depth += _DEPTHS.get(tokens[at].text, 0)
        if depth <= 0:
            return at + 1
    return len(tokens)
