"""Cut C or C++ into tokens, and follow its `#if`s as a judge's compiler would."""

import re
from collections.abc import Iterator
from typing import cast

from .tree import Source, Token, TokenKind

_COMMENT = r"//(?:\\\n|[^\n])*+|/\*(?s:.*?)(?:\*/|\Z)"
_QUOTED = r"""(?:u8|[uUL])?(?:"(?:\\[\s\S]|[^"\\\n])*+"?|'(?:\\.|[^'\\\n])*+'?)"""
_KINDS = {
    "space": rf"[ \t\n\r\f\v\ufeff]+|\\\n|{_COMMENT}",
    "directive": rf"\#(?:\\\n|{_COMMENT}|{_QUOTED}|[^\n])*+",
    "text": rf'R"(?P<fence>[^ ()\\\n]{{0,16}})\((?s:.*?)(?:\)(?P=fence)"|\Z)|{_QUOTED}',
    "number": r"\.?[0-9](?:[eEpP][-+]|'?[0-9A-Za-z_.])*+",
    "name": r"[^\W0-9][\w$]*+",
    "sign": r"<<=|>>=|\.\.\.|::|->|\+\+|--|&&|\|\||<<|>>|[-+*/%&|^<>=!]=?|[][(){},;:?.~]",
    "junk": r"[\s\S]",
}
_TOKEN = re.compile("|".join(f"(?P<{kind}>{pattern})" for kind, pattern in _KINDS.items()))
_DIRECTIVE = re.compile(r"#\s*(\w*)\s*(.*)", re.DOTALL)
_PREDEFINED = ("ONLINE_JUDGE", "__GNUC__", "__linux__", "__unix__")


def scan(text: str, start: int, end: int) -> Iterator[Token]:
    for match in _TOKEN.finditer(text, start, end):
        if match.lastgroup != "space":
            yield Token(cast(TokenKind, match.lastgroup), match[0], match.start(), match.end())


def on_one_line(text: str) -> str:
    """Without its comments."""
    return " ".join(token.text for token in scan(text, 0, len(text)))


def tokenize(source: Source) -> None:
    """Fill in the source's tokens, directives and macros."""
    defined = {*_PREDEFINED, "__cplusplus" if source.language == "cpp" else "__STDC__"}
    branches: list[str] = []  # for each open #if: "taken", "waiting" for its #else, or "over"
    for token in scan(source.text, 0, len(source.text)):
        is_live = not branches or branches[-1] == "taken"
        if token.kind != "directive":
            if is_live:
                source.tokens.append(token)
            continue
        command, rest = directive_parts(token)
        if command in ("if", "ifdef", "ifndef"):
            branches.append(_branch(command, rest, defined) if is_live else "over")
        elif command in ("else", "elif") and branches:
            is_waiting = branches[-1] == "waiting"
            branches[-1] = _branch(command, rest, defined) if is_waiting else "over"
        elif command == "endif" and branches:
            branches.pop()
        elif is_live:
            source.directives.append(token)
            words = list(scan(source.text, token.start + 1, token.end))
            if command == "define" and len(words) > 1:
                source.macros[words[1].text] = words[2:]
                defined.add(words[1].text)


def directive_parts(token: Token) -> tuple[str, str]:
    """`#include <queue>` gives "include" and "<queue>"."""
    match = _DIRECTIVE.match(token.text)
    return (match[1], match[2]) if match else ("", "")


def includes(source: Source) -> dict[str, Token]:
    """Each header that it includes, with the directive that does so."""
    found = {}
    for token in source.directives:
        if header := re.match(r'#\s*include\s*[<"]\s*([^>"]*)', token.text):
            found[header[1].strip()] = token
    return found


def _branch(command: str, test: str, defined: set[str]) -> str:
    """A test that is more than one name is decided by its first."""
    if command == "else":
        return "taken"
    names = [word for word in re.findall(r"\w+", test) if word != "defined"]
    is_true = bool(names) and (names[0] in defined or names[0] == "1")
    if command == "ifndef" or test.startswith("!"):
        is_true = not is_true
    return "taken" if is_true else "waiting"
