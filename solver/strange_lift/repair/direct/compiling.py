"""Slips that a compiler refuses, or that stop Python as soon as it meets them."""

import re
from difflib import get_close_matches

from ...diagnosis.evidence import Evidence
from ...diagnosis.finding import Finding
from ...source import library, tree
from ...source.inputs import SCANNERS, readings, trip_names
from ...source.names import is_whole_number, shape
from ...source.tokens import includes
from ...source.tree import Change, Source, arguments_of, called
from ..edit import reason
from ..outline import statement_of
from .rule import Changes, direct, line_span, substitutions

_IMPORTS = {"deque": "from collections import deque", "Queue": "from queue import Queue"}
_IMPORTS |= {name: f"import {name}" for name in ("sys", "heapq", "collections", "math", "queue")}
_METHODS = ("front", "back", "top", "pop", "empty", "size")
_KEYWORDS = ("true", "false", "True", "False", "return", "continue", "break", "endl", "print")
_SIGNS = {"cin": ">>", "cout": "<<"}
_TURNED = {">>": "<<", "<<": ">>"}
_LIKENESS = 0.7  # of a misspelt name to the right one
_PYTHON_HEAD = r"^\s*(?:if|elif|else|for|while|def|try|except)\b[^#\n]*?(?= *(?:#.*)?$)"


@direct(reason("pasted"), "pasted-text")
def pasted_text(evidence: Evidence, seen: list[Finding]) -> Changes:
    if seen:
        yield from substitutions(evidence.source, "\xa0", " ")
        yield from substitutions(evidence.source, r"^ *```.*\n?", "")


@direct(reason("plain-character"), "full-width")
def wide_character(evidence: Evidence, seen: list[Finding]) -> Changes:
    for finding in seen:
        wide, plain = (str(finding.sentence.values[key]) for key in ("wide", "plain"))
        for at in range(*line_span(evidence.source, finding.line)):
            if plain and evidence.source.text[at] == wide:
                yield Change(at, at + 1, plain)


@direct(reason("add-semicolon"), "no-semicolon")
def lost_semicolon(evidence: Evidence, seen: list[Finding]) -> Changes:
    source = evidence.source
    for finding in seen:
        ends = [token.end for token in source.tokens if source.line_of(token) == finding.line]
        yield Change(ends[-1], ends[-1], ";")


@direct(reason("add-colon"))
def lost_colon(evidence: Evidence, _: list[Finding]) -> Changes:
    source, error = evidence.source, evidence.first_error()
    if error and source.language == "python":
        start, end = line_span(source, error.line)
        head = re.match(_PYTHON_HEAD, source.text[start:end])
        if head and head[0].isascii() and not re.search(r":(?![^\[]*\])", head[0]):
            yield Change(start + head.end(), start + head.end(), ":")


@direct(reason("brackets"))
def wrong_brackets(evidence: Evidence, _: list[Finding]) -> Changes:
    """`k(i)` for `k[i]`, and `q.front` for `q.front()`."""
    source = evidence.source
    if evidence.built.is_runnable:
        return
    for call in source.root.walk(tree.Call):
        if shape(source, call.function)[:1] in (["[]"], ["vector"]) and len(call.arguments) == 1:
            opening = source.text.index("(", call.function.end)
            yield Change(opening, opening + 1, "[")
            yield Change(call.end - 1, call.end, "]")
    for member in source.root.walk(tree.Member):
        is_called = source.text[member.end :].lstrip().startswith("(")
        if member.word in _METHODS and not is_called and len(shape(source, member.owner)) > 1:
            yield Change(member.end, member.end, "()")


def _unknown_names(evidence: Evidence) -> list[str]:
    if error := evidence.first_error():
        return [error.name] if error.kind == "unknown-name" else []
    return re.findall(r"^NameError: name '(\w+)' is not defined", evidence.run.complaint)


def _is_the_librarys(name: str) -> bool:
    return name in _IMPORTS or bool(library.header_for(name))


@direct(reason("import"), "unset-name")
def lost_import(evidence: Evidence, _: list[Finding]) -> Changes:
    for name in _unknown_names(evidence):
        if name in _IMPORTS and evidence.source.language == "python":
            yield Change(0, 0, f"{_IMPORTS[name]}\n")


@direct(reason("namespace"), "unknown-name")
def lost_namespace(evidence: Evidence, seen: list[Finding]) -> Changes:
    source = evidence.source
    if not seen or source.language != "cpp" or "using namespace std" in source.text:
        return
    if any(map(_is_the_librarys, _unknown_names(evidence))):
        end = max((token.end for token in includes(source).values()), default=0)
        yield Change(end, end, "\nusing namespace std;")


@direct(reason("declare"), "unknown-name")
def undeclared_counter(evidence: Evidence, _: list[Finding]) -> Changes:
    for name in _unknown_names(evidence):
        yield from substitutions(evidence.source, rf"\bfor *\( *(?={name} *=)", r"\g<0>int ")


@direct(reason("one-variable"), "unknown-name")
def local_of_main(evidence: Evidence, _: list[Finding]) -> Changes:
    """The search uses a number that only `main` has. The next round takes that one away."""
    source = evidence.source
    for name in _unknown_names(evidence):
        is_read = name in trip_names(source)
        if is_read and name in _own_names(source) and source.language != "python":
            function = next(source.root.walk(tree.Function))
            yield Change(function.start, function.start, f"int {name};\n")


@direct(reason("spelling"), "unknown-name", "unset-name")
def misspelt_name(evidence: Evidence, _: list[Finding]) -> Changes:
    source = evidence.source
    for name in _unknown_names(evidence):
        known = {word.lower(): word for word in (*_KEYWORDS, *_own_names(source)) if word != name}
        likes = get_close_matches(name.lower(), known, 1, _LIKENESS)
        if likes and not _is_the_librarys(name) and name not in _own_names(source):
            yield from substitutions(source, rf"\b{name}\b", known[likes[0]])


def _own_names(source: Source) -> list[str]:
    declared = source.root.walk(tree.Variable, tree.Function, tree.Record)
    names = {node.word for node in declared} | source.macros.keys()
    if source.language == "python":
        for store in source.root.walk(tree.Assign):
            names |= {name.word for name in store.target.walk(tree.Name) if _is_bound(name)}
    return sorted(names)


def _is_bound(name: tree.Name) -> bool:
    return isinstance(name.parent, tree.Assign | tree.Items)


@direct(reason("address"), "scanf-address")
def lost_address(evidence: Evidence, _: list[Finding]) -> Changes:
    for call in readings(evidence.source):
        for argument in arguments_of(call):
            if called(call) in SCANNERS and is_whole_number(evidence.source, argument):
                yield Change(argument.start, argument.start, "&")


@direct(reason("plain-format"))
def commas_in_format(evidence: Evidence, _: list[Finding]) -> Changes:
    for call in readings(evidence.source):
        for text in arguments_of(call):
            if called(call) in SCANNERS and re.fullmatch(r'"(%d, ?)+%d,?"|"%d,"', text.word):
                yield Change(text.start, text.end, text.word.replace(",", " ").replace("  ", " "))


@direct(reason("stream-signs"))
def stream_signs(evidence: Evidence, _: list[Finding]) -> Changes:
    """`cin >> n, a, b` reads only N, and `cin << n` does not compile."""
    source = evidence.source
    for chain in source.root.walk(tree.Binary):
        wanted = _SIGNS.get(next(chain.walk(tree.Name), chain).word)
        if not wanted or not isinstance(statement_of(chain), tree.Simple):
            continue
        is_unread = wanted == ">>" and isinstance(chain.right, tree.Name | tree.Index)
        if chain.word == _TURNED[wanted] or (chain.word == "," and is_unread):
            at = source.text.index(chain.word, chain.left.end)
            yield Change(at, at + len(chain.word), wanted)
