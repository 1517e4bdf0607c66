"""Turn odd characters into plain ones, and blank the wrapping of web pages and markdown."""

import re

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

_WRAPPING = r"""(?imx)
      ^[ \t>\#]*+ (?: (?:```|~~~)[`~]*+ (?:[a-z][\w+\#-]*+[ \t]*$)?   # a fence, and its language
                    | [-=_*]{3,}+[ \t]*$ )                            # a rule
    | ^[ \t]*+[>\#][ \t>\#]*+                                         # a quote, heading or comment
    | ^[ \t]*+(?:copy|[复複][制製])[ \t]*$                              # a page's copy button
    | \*\*+ | `+ | &nbsp;
    | </?(?:br|p|pre|code)[ ]?/?>
"""


def plain(text: str) -> str:
    """`text` at the same length, with plain characters and without wrapping."""
    text = text.replace("\r\n", " \n").translate(_PLAIN_FORMS)
    return re.sub(_WRAPPING, lambda wrapping: " " * len(wrapping[0]), text)


def line_at(text: str, offset: int) -> int:
    return text.count("\n", 0, offset) + 1


def excerpt(word: str) -> str:
    """A user's word, short and printable enough to quote in a message."""
    short = word if len(word) <= 24 else word[:24] + "…"
    return "".join(c if c.isprintable() else "\ufffd" for c in short)
