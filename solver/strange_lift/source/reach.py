"""Which of a source's functions can run."""

import re
from collections import defaultdict
from functools import lru_cache

from .tree import Call, Function, Member, Name, Node, Other, Record, Source, Text

_WORD = re.compile(r"\w+")


@lru_cache(maxsize=4)
def reachable(source: Source) -> list[Node]:
    """What stands outside functions, `main`, and all that those may lead to."""
    outside = [node for node in source.root.walk(Node) if not _is_in_function(node)]
    # Nothing names an operator, a constructor, or Python's `__lt__`.
    unnamed = {"operator", *(record.word for record in source.root.walk(Record))}
    unnamed |= {name for name in _functions_by_name(source) if name.startswith("__")}
    if source.language != "python":
        unnamed.add("main")
    return _with_functions(source, outside, sorted(unnamed))


def _is_in_function(node: Node) -> bool:
    return any(isinstance(one, Function) and one.word for one in (node, *node.above(Function)))


def _with_functions(source: Source, start: list[Node], names: list[str]) -> list[Node]:
    """Those nodes, then those of each function that is named, by them or in `names`, and so on."""
    nodes = dict.fromkeys(start)
    named = [*names, *(name for node in start for name in _names_in(source, node))]
    followed = set()
    for name in named:  # which grows meanwhile
        if name in followed:
            continue
        followed.add(name)
        named += [token.text for token in source.macros.get(name, [])]
        for function in functions_named(source, name):
            for node in function.walk(Node):
                nodes[node] = None
                named += _names_in(source, node)
    return list(nodes)


def _names_in(source: Source, node: Node) -> list[str]:
    """With those that the tree leaves out, as in an f-string or Python's `key=cost`."""
    match node:
        case Name() | Member():
            return [node.word]
        case Other(inner=[]):
            return _WORD.findall(source.text_of(node))
        case Text() if node.word.startswith("f"):
            return _WORD.findall(node.word)
        case Call() if source.language == "python":
            return _WORD.findall(source.text, max(one.end for one in node.children), node.end)
    return []


def functions_named(source: Source, name: str) -> list[Function]:
    return _functions_by_name(source).get(name, [])


@lru_cache(maxsize=4)
def _functions_by_name(source: Source) -> dict[str, list[Function]]:
    found = defaultdict(list)
    for function in source.root.walk(Function):
        if function.word:
            found[function.word].append(function)
    return found
