"""Tell a section's whole numbers from the first word that is not one."""

import re
from typing import NamedTuple

from ..messages import Refusal, Span
from .plain import excerpt

_SEPARATORS = str.maketrans(dict.fromkeys(',;[](){}【】"', " "))


class Word(NamedTuple):
    text: str
    span: Span
    line: int
    rest: str  # the section from this word on, or its start

    def refusal(self, if_negative: str) -> Refusal:
        """Why this word cannot stand here. For a negative number, that depends on where."""
        if re.fullmatch(r"-[0-9]+", self.text):
            code = if_negative
        elif re.fullmatch(r"[-+]?[0-9]*[./][0-9]+", self.text):
            code = "error.fraction"
        else:
            code = "error.word"
        return Refusal(code, self.span, line=self.line, word=excerpt(self.text))


def only_digits(text: str) -> bytes | None:
    """`text` as bytes, if it holds only ASCII digits, spaces, tabs and line feeds."""
    digits = text.encode("ascii", "replace")
    return None if digits.translate(None, b"0123456789 \t\n") else digits


def split_at_word(data: str, offset: int, line: int) -> tuple[bytes, Word | None]:
    """The numerals and white space up to the first other word, and that word.

    `data` stands at `offset` and `line` of the text.
    """
    if (clean := only_digits(data)) is not None:
        return clean, None
    data = re.sub(r"\+(?<![^ \t\n]\+)(?=[0-9])", " ", data.translate(_SEPARATORS))
    stray = re.search(r"[^0-9 \t\n]", data)
    if not stray:
        return data.encode(), None
    digits = data[: stray.start()].rstrip("0123456789")
    word = re.split(r"[ \t\n]", data[len(digits) :], maxsplit=1)[0]
    start = offset + len(digits)
    span, rest = (start, start + len(word)), data[len(digits) : len(digits) + 1_000]
    return digits.encode(), Word(word, span, line + digits.count("\n"), rest)
