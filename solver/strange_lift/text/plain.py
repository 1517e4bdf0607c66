"""Turn odd characters into plain ones, and blank the wrapping of pages, markdown and comments."""

import re
from collections.abc import Iterator

from ..messages import Span

_SPACES = (
    "\xa0\xad\u1680\u180e\u202f\u205f\u2060\u3000\ufeff\x1a"
    + "".join(map(chr, range(0x2000, 0x2010)))  # spaces of every width, zero included
)
_PLAIN_FORMS = {
    **{code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)},  # full-width ASCII
    **dict.fromkeys(map(ord, _SPACES), ord(" ")),
    **dict.fromkeys(map(ord, "\r\v\f\x85\u2028\u2029"), ord("\n")),
    **dict.fromkeys(map(ord, "\u2212\u2013"), ord("-")),
    ord("、"): ord(","),
}

_TAGS = (
    "br|p|pre|code|div|span|b|i|em|strong|font|samp|kbd|tt|blockquote|h[1-6]|ul|ol|li|"
    "table|thead|tbody|tr|td|th|section|details|summary"
)
_WRAPPING = rf"""(?imx)
      ^[ \t>\#]*+ (?: (?:```|~~~)[`~]*+ (?:[a-z][\w+\#-]*+[ \t]*$)?   # a fence, and its language
                    | [-=_*]{{3,}}+[ \t]*$ )                          # a rule
    | /\*++/? | \*++/                                                 # a block comment's ends
    | ^[ \t]*+ (?: (?:[>\#]|\*++/?|//++) [ \t]*+ )++                  # a quote, heading or comment
    | ^[ \t]*+(?:copy|[复複][制製])[ \t]*$                              # a page's copy button
    | \*\*+ | `+ | &nbsp;
    | <!-- (?: (?!<!--|-->) [\s\S] )*+ -->
    | </?(?:{_TAGS}) (?:[ \t][^<>\n]*+)? /?>
"""
_IS_UNTIDY = bytes(code not in b"0123456789 \t\n" for code in range(256))
_MARGIN = 1_000  # characters


def plain(text: str) -> str:
    """`text` at the same length, with plain characters and without wrapping."""
    text = text.replace("\r\n", " \n") if "\r" in text else text
    pieces, at = [], 0
    for start, end in untidy_spans(text):
        piece = re.sub(_WRAPPING, _blank, text[start:end].translate(_PLAIN_FORMS))
        pieces += [text[at:start], piece]
        at = end
    return "".join([*pieces, text[at:]])


def untidy_spans(text: str) -> Iterator[Span]:
    """The parts that hold more than digits and white space, with a margin. Only they need a close
    look, so a title above a huge input costs little."""
    flags = text.encode("ascii", "replace").translate(_IS_UNTIDY)
    at = 0
    while (start := flags.find(1, at)) >= 0:
        end = flags.find(bytes(2 * _MARGIN), start)
        at = len(text) if end < 0 else end + _MARGIN
        yield max(0, start - _MARGIN), at


def _blank(wrapping: re.Match[str]) -> str:
    return "\n".join(" " * len(line) for line in wrapping[0].split("\n"))


def line_at(text: str, offset: int) -> int:
    return text.count("\n", 0, offset) + 1


def excerpt(word: str) -> str:
    """A user's word, short and printable enough to quote in a message."""
    short = word if len(word) <= 24 else word[:24] + "…"
    return "".join(c if c.isprintable() else "\ufffd" for c in short)
