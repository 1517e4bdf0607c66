"""Which programs are the same but for layout and comments. It proves no copying."""

import ast
import warnings
from collections import defaultdict
from hashlib import sha256

from ..limits import MAX_SOURCE_BYTES
from ..source.tokens import on_one_line, scan
from ..source.tree import Language

_DIGITS = 32  # of a hash


def fingerprint(text: str) -> str:
    return sha256(text.encode()).hexdigest()[:_DIGITS]


def likeness(source: str, language: Language) -> str:
    """Equal for two sources that differ only in layout and comments."""
    if len(source) > MAX_SOURCE_BYTES:
        return fingerprint(source)
    return fingerprint(_bare_python(source) if language == "python" else _bare_c(source))


def groups(students: list[str], likenesses: list[str]) -> list[list[int]]:
    """The places in those lists of the programs that more than one student has."""
    places = defaultdict(list)
    for at, key in enumerate(likenesses):
        if key:
            places[key].append(at)
    return [group for group in places.values() if len({students[at] for at in group}) > 1]


def _bare_c(source: str) -> str:
    words = []
    for token in scan(source, 0, len(source)):
        is_directive = token.kind == "directive"
        words.append(f"# {on_one_line(token.text[1:])}\n" if is_directive else token.text)
    return " ".join(words)


def _bare_python(source: str) -> str:
    try:
        with warnings.catch_warnings(action="ignore"):
            return ast.dump(ast.parse(source))
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return source
