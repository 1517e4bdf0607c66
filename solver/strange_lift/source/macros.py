"""Macros that stand for part of a statement. The tree keeps their uses, and expands none."""

from typing import Literal, NamedTuple

from .tree import Source, Token

# A "loop" or a "branch" is a head, which the next statement completes. A "statement" is whole.
Syntax = Literal["loop", "branch", "statement", "expression"]

_HEADS: dict[str, Syntax] = {"for": "loop", "while": "loop", "if": "branch", "else": "branch"}


class Macro(NamedTuple):
    syntax: Syntax
    parameters: list[str] | None  # None if it is used without ( )
    words: list[str]

    def takes_brackets(self) -> bool:
        """Its own, or those that it leaves to be written, as `#define elif else if` does."""
        return self.parameters is not None or self.words[-1] not in (")", ";", "{", "}", "else")

    def counters(self, arguments: list[str]) -> list[str]:
        """The names of the `i`s in its `for (int i`."""
        given = dict(zip(self.parameters or [], arguments, strict=False))
        found = []
        for at, word in enumerate(self.words):
            if word == "for" and "=" in self.words[at:]:
                *declaring, name = self.words[at : self.words.index("=", at)]
                if "int" in declaring:
                    found.append(given.get(name, name))
        return found


def read_macros(source: Source) -> dict[str, Macro]:
    macros: dict[str, Macro] = {}
    for name, tokens in source.macros.items():
        words = [token.text for token in tokens]
        parameters = None
        if _has_parameters(source, tokens) and ")" in words:
            closer = words.index(")")
            parameters, words = words[1:closer:2], words[closer + 1 :]
        macros[name] = Macro(_syntax(words, macros), parameters, words)
    return macros


def _has_parameters(source: Source, tokens: list[Token]) -> bool:
    """Their bracket touches the macro's name."""
    return any(one.text == "(" and source.text[one.start - 1].strip() for one in tokens[:1])


def _syntax(words: list[str], earlier: dict[str, Macro]) -> Syntax:
    """It is told by how the macro ends."""
    if not words:
        return "expression"
    is_type = words[0] in ("struct", "class", "union", "enum") and words[-1] == "}"
    if words[-1] in (";", "{", "}") and not is_type:
        return "statement"
    last = _before_last_brackets(words)
    if last in earlier:
        return earlier[last].syntax
    if last == "while" and "do" in words:
        return "expression"  # it wants its semicolon
    if last == "if" and "for" in words:
        return "loop"
    return _HEADS.get(last, "expression")


def _before_last_brackets(words: list[str]) -> str:
    depth = 0
    for word in reversed(words):
        if depth == 0 and word != ")":
            return word
        depth += (word == ")") - (word == "(")
    return ""
