"""Why the compiler refused a source."""

import re
from collections.abc import Iterator

from ...toolchain.compiler import Kind, Remark
from ..evidence import Evidence
from ..finding import Finding, finding

_TEXT_OR_COMMENT = r"""//.*|/\*.*|\#(?!\s*(?:include|define)).*|"(?:\\.|[^"])*"|'(?:\\.|[^'])*'"""
_PLAIN_FORMS = dict(zip("“”‘’【】《》。、\u3000", "\"\"''[]<>., ", strict=True))
_FULL_WIDTH_OFFSET = ord("！") - ord("!")
_UNREADABLE = "\ufffd"
_STATEMENT_END = r"""([\w)\]"']|\+\+|--)$"""
_PRINT_STATEMENT = r"""(^|[:;])\s*print(\s+[-\w]|\s*["'])"""
_CONTINUATIONS = ("&&", "||", "<<", ">>", "+", "-", "?", ":", ",", ")")


def _error(evidence: Evidence, *kinds: Kind) -> Remark | None:
    """The first error, if it is of those kinds."""
    error = evidence.first_error()
    return error if error and error.kind in kinds else None


def _line_text(evidence: Evidence, line: int) -> str:
    return "".join(evidence.source.text.split("\n")[line - 1 : line])


def _plain_form(character: str) -> str:
    if "！" <= character <= "～":
        return chr(ord(character) - _FULL_WIDTH_OFFSET)
    return _PLAIN_FORMS.get(character, "")


def full_width(evidence: Evidence) -> Finding | None:
    error = evidence.first_error()
    if not error or not error.line:
        return None
    for line, code in _code_near(evidence, error.line):
        for wide in code:
            plain = _plain_form(wide)
            if wide == _UNREADABLE:
                return finding("full-width", "unknown", line, wide=wide, plain="")
            if plain == " ":
                return finding("full-width", "space", line, wide=wide, plain=plain)
            if plain:
                return finding("full-width", "", line, wide=wide, plain=plain)
    return None


def _code_near(evidence: Evidence, line: int) -> Iterator[tuple[int, str]]:
    """Without texts and comments. GCC can take a wide sign for a letter, and complain later."""
    source = evidence.source
    for token in source.tokens:
        if token.kind != "text" and source.line_of(token) < line:
            yield source.line_of(token), token.text
    yield line, re.sub(_TEXT_OR_COMMENT, "", _line_text(evidence, line))


def no_main(evidence: Evidence) -> Finding | None:
    if evidence.built.is_runnable or evidence.source.language == "python":
        return None
    is_never_named = not evidence.built.compiler_output and not evidence.built.is_too_big
    error = evidence.first_error()
    if is_never_named or (error and error.kind == "no-body" and "main" in error.name):
        return finding("no-main")
    return None


def print_statement(evidence: Evidence) -> Finding | None:
    error = evidence.first_error()
    if not error or evidence.source.language != "python":
        return None
    if re.search(_PRINT_STATEMENT, _line_text(evidence, error.line)):
        return finding("python-2", line=error.line, name="print")
    return None


def own_header(evidence: Evidence) -> Finding | None:
    error = _error(evidence, "no-header")
    if not error or f'"{error.name}"' not in _line_text(evidence, error.line):
        return None
    return finding("own-header", line=error.line, name=error.name)


def no_semicolon(evidence: Evidence) -> Finding | None:
    """A compiler expects one after any slip, so the line must really end without it. After a
    declaration, GCC blames the next line."""
    error = _error(evidence, "no-semicolon", "expected-before")
    if not error:
        return None
    ends_a_type = error.name and _line_text(evidence, error.line).rstrip().endswith("}")
    if error.kind == "no-semicolon" and (ends_a_type or _is_unfinished(evidence, error.line)):
        return finding("no-semicolon", line=error.line)
    if _is_unfinished(evidence, error.line - 1):
        return finding("no-semicolon", line=error.line - 1)
    return None


def _is_unfinished(evidence: Evidence, line: int) -> bool:
    """It ends as a statement would, but for the semicolon."""
    source = evidence.source
    words = [token.text for token in source.tokens if source.line_of(token) == line]
    following = next((token.text for token in source.tokens if source.line_of(token) > line), "")
    if not words or not re.search(_STATEMENT_END, words[-1]):
        return False
    if words[-1] in ("else", "do") or following == "{" or following in _CONTINUATIONS:
        return False
    is_heading = words[-1] == ")" and not {"if", "for", "while"}.isdisjoint(words[:3])
    return not is_heading or _has_body(words)


def _has_body(words: list[str]) -> bool:
    """Something follows the ( ) of the `if` or the loop that starts these words."""
    depth = 0
    for word in words[:-1]:
        depth += {"(": 1, ")": -1}.get(word, 0)
        if word == ")" and depth == 0:
            return True
    return False


def unknown_name(evidence: Evidence) -> Finding | None:
    if error := _error(evidence, "unknown-name"):
        return finding("unknown-name", line=error.line, name=error.name)
    return None


def indentation(evidence: Evidence) -> Finding | None:
    if error := _error(evidence, "indentation"):
        return finding("indentation", line=error.line)
    return None


def no_body(evidence: Evidence) -> Finding | None:
    error = _error(evidence, "no-body")
    if not error or "main" in error.name:
        return None
    uses = (token for token in evidence.source.tokens if token.text == error.name)
    line = next(map(evidence.source.line_of, uses), 0)
    return finding("no-body", line=line, name=error.name) if line else None
