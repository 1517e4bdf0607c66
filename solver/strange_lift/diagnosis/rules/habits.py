"""Habits that some judge refuses. They are seen in the source, whatever its verdict here."""

import re
from itertools import pairwise

from ...limits import MAX_MEGABYTES
from ...source import library, tree
from ...source.library_names import HEADERS
from ...source.names import biggest_filled_array, bytes_of, declared_in
from ...source.tokens import directive_parts, includes
from ...source.tree import Source, Token
from ...toolchain.portable import all_tokens
from ..evidence import Evidence
from ..finding import Finding, finding

JUDGE_MEGABYTES = 128
_HDU_MEGABYTES = 32
_FEWEST_NUMBERED_LINES = 3
_NO_BREAK_SPACE = "\xa0"
WINDOWS_WORDS = {
    "__int64": "long long",
    "_int64": "long long",
    "scanf_s": "scanf",
    "printf_s": "printf",
    "_tmain": "main",
}
WINDOWS_HEADERS = ("windows.h", "conio.h", "stdafx.h", "pch.h", "tchar.h")


def pasted_text(evidence: Evidence) -> Finding | None:
    """Clang takes a no-break space for a space, but g++ does not."""
    source = evidence.source
    lines = source.text.split("\n")
    for token in source.tokens:
        if token.text == _NO_BREAK_SPACE:
            return finding("pasted-text", "space", source.line_of(token))
    error = evidence.first_error()
    if not error:
        return None
    if line := _first_numbered_line(lines):
        return finding("pasted-text", "numbers", line)
    for line, text in enumerate(lines, 1):
        if text.lstrip().startswith("```"):
            return finding("pasted-text", "fence", line)
    refused = "".join(lines[error.line - 1 : error.line])
    if source.language == "python" and _NO_BREAK_SPACE in refused:
        return finding("pasted-text", "space", error.line)
    return None


def _first_numbered_line(lines: list[str]) -> int:
    """If several lines start with numbers that count up, the first of them."""
    numbered = []
    for line, text in enumerate(lines, 1):
        if match := re.match(r"\s*(\d{1,4})(?![\d,;])", text):
            numbered.append((line, int(match[1])))
    counting = [first for first, second in pairwise(numbered) if second[1] == first[1] + 1]
    is_most = 3 * len(counting) >= sum(bool(text.strip()) for text in lines)
    return counting[0][0] if is_most and len(counting) >= _FEWEST_NUMBERED_LINES else 0


def windows_only(evidence: Evidence) -> Finding | None:
    source = evidence.source
    for header, token in includes(source).items():
        if header.lower() in WINDOWS_HEADERS:
            return finding("windows-only", "header", source.line_of(token), name=header)
        cure = re.sub(r"\\+", "/", header.lower())
        if cure != header and cure in HEADERS.split():
            line = source.line_of(token)
            return finding("windows-only", "header-name", line, name=header, cure=cure)
    own = library.own_names(source)
    for token in _tokens_in_use(source):
        if token.text in WINDOWS_WORDS and token.text not in own:
            cure = WINDOWS_WORDS[token.text]
            return finding("windows-only", "", source.line_of(token), name=token.text, cure=cure)
    return None


def windows_format(evidence: Evidence) -> Finding | None:
    for token in _tokens_in_use(evidence.source):
        if token.kind == "text" and (style := re.search(r"%I64([diu])", token.text)):
            line = evidence.source.line_of(token)
            return finding("windows-only", "", line, name=style[0], cure=f"%ll{style[1]}")
    return None


def _tokens_in_use(source: Source) -> list[Token]:
    """With the bodies of the macros that it uses."""
    words = {token.text for token in source.tokens}
    idle = {token for name, body in source.macros.items() if name not in words for token in body}
    return [token for token in all_tokens(source) if token not in idle]


def void_main(evidence: Evidence) -> Finding | None:
    source = evidence.source
    for token, following in pairwise(source.tokens):
        if (token.text, following.text) == ("void", "main") and _is_outermost(source, following):
            return finding("void-main", line=source.line_of(token))
    return None


def bare_main(evidence: Evidence) -> Finding | None:
    """A program in HDU's form goes to HDU, whose old GCC takes it."""
    source = evidence.source
    if source.language != "c" or evidence.form == "hdu":
        return None
    before = ";"
    for token in source.tokens:
        if token.text == "main" and before in (";", "}") and _is_outermost(source, token):
            return finding("bare-main", line=source.line_of(token))
        before = token.text
    return None


def gnu_keyword(evidence: Evidence) -> Finding | None:
    source = evidence.source
    for token in _tokens_in_use(source):
        if token.text == "typeof" and token.text not in library.own_names(source):
            return finding("gnu-keyword", line=source.line_of(token))
    return None


def _is_outermost(source: Source, token: Token) -> bool:
    before = [other.text for other in source.tokens if other.start < token.start]
    return before.count("{") == before.count("}")


def name_clash(evidence: Evidence) -> Finding | None:
    source, error = evidence.source, evidence.first_error()
    if error and error.kind == "name-in-use" and library.header_for(error.name):
        for node in source.root.walk(tree.Variable, tree.Function, tree.Record):
            if node.word == error.name and not node.inside(tree.Function, tree.Record):
                return finding("name-clash", line=source.line_of(node), name=node.word)
    is_other_compiler = not evidence.task.toolchain.has_gnu_library and source.language == "cpp"
    if is_other_compiler and (variable := library.clashing_variable(source)):
        return finding("name-clash", line=source.line_of(variable), name=variable.word)
    return None


def missing_include(evidence: Evidence) -> Finding | None:
    source = evidence.source
    if source.language == "cpp" and (token := library.name_without_header(source)):
        header = library.header_for(token.text)
        return finding("missing-include", "", source.line_of(token), name=token.text, header=header)
    own = library.own_names(source)
    for remark in evidence.remarks:
        if source.language == "c" and remark.kind == "undeclared-function":
            header = library.header_for(remark.name, "c")
            if header and remark.name not in own:
                return finding("missing-include", "", remark.line, name=remark.name, header=header)
    return None


def undeclared_function(evidence: Evidence) -> Finding | None:
    """One of its own, which it calls above its definition."""
    own = {function.word for function in evidence.source.root.walk(tree.Function)}
    for remark in evidence.remarks:
        if remark.kind == "undeclared-function" and remark.name in own:
            return finding("undeclared-function", line=remark.line, name=remark.name)
    return None


def optimize_pragma(evidence: Evidence) -> Finding | None:
    for token in evidence.source.directives:
        command, rest = directive_parts(token)
        if command == "pragma" and re.match(r"GCC\s+optimize", rest):
            return finding("optimize-pragma", line=evidence.source.line_of(token))
    tokens = _tokens_in_use(evidence.source)
    for token, inside in zip(tokens, tokens[3:], strict=False):
        if token.text == "__attribute__" and inside.text.strip("_") == "optimize":
            return finding("optimize-pragma", "attribute", evidence.source.line_of(token))
    return None


def big_array(evidence: Evidence) -> Finding | None:
    return _claiming_over(evidence, JUDGE_MEGABYTES)


def exhausting_array(evidence: Evidence) -> Finding | None:
    """It runs out of memory even where the lift has no circle to go round."""
    if evidence.run.ending == "out-of-memory" and "none" in evidence.survey.circles_stuck_in():
        return _claiming_over(evidence, MAX_MEGABYTES)
    return None


def _claiming_over(evidence: Evidence, most: int) -> Finding | None:
    variables = declared_in(evidence.source.root)
    megabytes = sum(bytes_of(evidence.source, variable) for variable in variables) >> 20
    if megabytes <= most:
        return None
    biggest = max(variables, key=lambda variable: bytes_of(evidence.source, variable))
    line = evidence.source.line_of(biggest)
    return finding("big-array", "", line, name=biggest.word, megabytes=megabytes)


def much_memory(evidence: Evidence) -> Finding | None:
    """A command may bring a whole runtime, for which a judge allows more."""
    if evidence.form != "hdu" or not evidence.source.text:
        return None
    finished = (run for run in evidence.runs.values() if run.ending == "finished")
    if any(run.megabytes > _HDU_MEGABYTES for run in finished):
        return finding("much-memory", megabytes=_HDU_MEGABYTES)
    return None


def filled_array(evidence: Evidence) -> Finding | None:
    """With any first value but 0, a compiler has to write out the whole array."""
    source = evidence.source
    variable = biggest_filled_array(source)
    if not evidence.built.is_too_big:
        return None
    megabytes = bytes_of(source, variable) >> 20 if variable else 0
    if not variable or not megabytes:
        return finding("big-array", "unnamed")
    line = source.line_of(variable)
    return finding("big-array", "filled", line, name=variable.word, megabytes=megabytes)
