"""Read a source. Any text gives a result: one that we cannot parse has an empty tree."""

from contextlib import suppress

from . import c_statements, python
from .tokens import tokenize
from .tree import CannotParse, Language, Node, Source

_TALLEST_TREE = 150  # so that code which follows a tree by recursion has room


def read(text: str, language: Language) -> Source:
    """`text` has only \\n for line ends."""
    source = Source(text, language)
    if language != "python":
        tokenize(source)
    parse = python.parse if language == "python" else c_statements.parse
    with suppress(CannotParse, RecursionError):
        root = parse(source)
        if _height(root) <= _TALLEST_TREE:
            source.root = root
    return source


def _height(root: Node) -> int:
    level, height = [root], 0
    while level:
        level = [child for node in level for child in node.children]
        height += 1
    return height
