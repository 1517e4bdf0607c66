"""Copies of a C or C++ source that mean to another compiler what it means to a judge's g++.

Each keeps every line where it was."""

import re
from collections.abc import Iterator

from ..source import tree
from ..source.inputs import reads_input
from ..source.names import shape, variable_of
from ..source.tokens import scan
from ..source.tree import Change, Node, Source, Token, called, changed
from .traced_copy import garbage_values

_LONG_IN_FORMAT = re.compile(r"(%[-+ #0-9.*]*)[lLz](?=[diuxo])")
_CONVERSION = re.compile(r"%[-+ #0-9.]*([*.]*[hlLzjtI0-9]*[a-zA-Z])")
_OF_WIDE = re.compile(r"(ll?|L|z)[diuxo]")
_OF_NARROW = re.compile(r"h*[diuxoc]")
_WIDE_TYPES = ("long", "size_t", "int64_t", "uint64_t")
_GIVE_SIZES = {"size", "length", "strlen"}
_LONG_NUMBER = re.compile(r"[0-9a-fA-FxX']+[uU]?[lL]")
_WIDER_NAMES = {
    "LONG_MAX": "LLONG_MAX",
    "LONG_MIN": "LLONG_MIN",
    "ULONG_MAX": "ULLONG_MAX",
    **{f"__builtin_{name}l": f"__builtin_{name}ll" for name in ("clz", "ctz", "ffs", "popcount")},
}


def all_tokens(source: Source) -> list[Token]:
    """With those in the bodies of its macros."""
    defines = (token for token in source.directives if "define" in token.text)
    inner = [
        token for define in defines for token in scan(source.text, define.start + 1, define.end)
    ]
    return sorted(source.tokens + inner, key=lambda token: token.start)


def for_wasm(source: Source) -> str:
    """The page's machine has 32 bits where a judge's has 64, guards that a judge lacks, and
    clean memory."""
    has_wide_types = any(token.text in _WIDE_TYPES for token in all_tokens(source))
    changes = [
        *garbage_values(source),
        *_wide_longs(source),
        *_wide_scanned_sizes(source),
        *(_wide_differences(source) if has_wide_types else ()),
        *_wide_formats(source, has_wide_types),
        *_printed_as_asked(source, has_wide_types),
        *_plain_addresses(source),
        *_read_from_the_right(source),
    ]
    return changed(source.text, changes)


def _wide_longs(source: Source) -> Iterator[Change]:
    tokens = all_tokens(source)
    for at, token in enumerate(tokens):
        if _is_lone_long(source, token, tokens[max(at - 1, 0) : at + 2]):
            yield Change(token.end, token.end, " long")
        elif token.kind == "number" and _LONG_NUMBER.fullmatch(token.text):
            yield Change(token.end, token.end, token.text[-1])
        elif token.text in _WIDER_NAMES:
            yield Change(token.start, token.end, _WIDER_NAMES[token.text])


def _is_lone_long(source: Source, token: Token, neighbours: list[Token]) -> bool:
    """Not half of a `long long` or a `long double`."""
    if token.text != "long":
        return False
    on_its_line = [one for one in neighbours if source.line_of(one) == source.line_of(token)]
    return sum(one.text in ("long", "double") for one in on_its_line) == 1


def _wide_formats(source: Source, has_wide_types: bool) -> Iterator[Change]:
    """If no variable is wide, scanf's stay: what a wide write spoils depends on the machine."""
    printed = {form.start for form, _ in _calls(source, "printf")}
    for token in all_tokens(source):
        if token.kind == "text" and (has_wide_types or token.start in printed):
            yield Change(token.start, token.end, _LONG_IN_FORMAT.sub(r"\1ll", token.text))


def _wide_scanned_sizes(source: Source) -> Iterator[Change]:
    """Only if scanf writes to one, for the library's own `size_t` stays narrow."""
    if any(_is_size(place) for _, places in _calls(source, "scanf") for place in places):
        for token in source.tokens:
            if token.text == "size_t":
                yield Change(token.start, token.end, "__UINT64_TYPE__")


def _is_size(place: Node) -> bool:
    name = next(place.walk(tree.Name), None)
    variable = variable_of(name) if name else None
    return variable is not None and variable.type == "size_t"


def _wide_differences(source: Source) -> Iterator[Change]:
    """For an empty `v`, a wide variable must get -1 from `v.size() - 1`."""
    give_sizes = _GIVE_SIZES - _own_functions(source)
    for difference in source.root.walk(tree.Binary):
        for side in (difference.left, difference.right):
            if difference.word == "-" and called(side) in give_sizes:
                yield from _around(side, "(", " + 0ull)")


def _printed_as_asked(source: Source, has_wide_types: bool) -> Iterator[Change]:
    """On a judge each value has a register to itself, so a wrong width spoils no other value."""
    for form, values in _calls(source, "printf"):
        conversions = _CONVERSION.findall(source.text_of(form).replace("%%", ""))
        for conversion, value in zip(conversions, values, strict=False):
            if "*" in conversion:
                break
            if _OF_WIDE.fullmatch(conversion):
                yield from _around(value, "((", ") | 0u | 0ll)")
            elif _OF_NARROW.fullmatch(conversion) and has_wide_types and len(values) > 1:
                yield from _around(value, "(signed)((", ") | 0)")


def _around(value: Node, before: str, after: str) -> list[Change]:
    return [Change(value.start, value.start, before), Change(value.end, value.end, after)]


def _calls(source: Source, name: str) -> Iterator[tuple[Node, list[Node]]]:
    """The format of each, and what follows it."""
    for call in source.root.walk(tree.Call):
        arguments = call.arguments
        if called(call) == name and arguments and isinstance(arguments[0], tree.Text):
            yield arguments[0], arguments[1:]


def _plain_addresses(source: Source) -> Iterator[Change]:
    """On a judge, `&v[0]` does no harm to an empty vector. The page's guards take it for a use."""
    for address in source.root.walk(tree.Unary):
        element = address.value
        if (
            address.word != "&"
            or not isinstance(element, tree.Index)
            or reads_input(address.parent)
        ):
            continue
        table = element.table
        if shape(source, table)[:1] == ["vector"]:
            yield Change(table.end, table.end, ".data()")


def _read_from_the_right(source: Source) -> Iterator[Change]:
    """Of `go(read(), read())`, g++ works out the last argument first, and Clang the first."""
    bare_calls = {f"{name}()" for name in _own_functions(source)}
    for call in source.root.walk(tree.Call):
        reads = [part for part in call.arguments if source.text_of(part) in bare_calls]
        may_be_a_place = isinstance(
            call.parent, tree.Member | tree.Index
        )  # and the block gives a copy
        if len(reads) < 2 or called(call) in source.macros or may_be_a_place:
            continue
        steps = [f"__auto_type __at{one.start} = {source.text_of(one)}; " for one in reads]
        yield from _around(call, "({ " + "".join(reversed(steps)), "; })")
        yield from (Change(one.start, one.end, f"__at{one.start}") for one in reads)


def _own_functions(source: Source) -> set[str]:
    return {function.word for function in source.root.walk(tree.Function)}


def off_the_judge(text: str) -> str:
    """In a contest that uses files, ONLINE_JUDGE is not defined. The new name is as long."""
    return re.sub(r"\bONLINE_JUDGE\b", "NOT_DEFINED_", text)


def without_false_joins(text: str) -> str:
    """Read as UTF-8, a GBK comment can seem to end in a backslash, and swallow the next line."""
    return re.sub(r"(?m)(?<=\ufffd)\\$", " ", text)
