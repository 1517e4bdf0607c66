"""Which of a source's functions can run."""

from collections import defaultdict
from functools import lru_cache

from .tree import Function, Member, Name, Node, Source


def reachable(source: Source) -> list[Node]:
    """Every node that can run, from `main` or from the top of a script."""
    if source.language == "python":
        nodes = source.root.walk(Node)
        script = [
            node for node in nodes if not (isinstance(node, Function) or node.inside(Function))
        ]
        return with_functions(source, script)
    mains = functions_named(source, "main")
    return with_functions(source, [node for main in mains for node in main.walk(Node)])


def with_functions(source: Source, start: list[Node]) -> list[Node]:
    """Those nodes, then the nodes of each function that they name, and so on."""
    nodes, seen = list(start), set(start)
    for node in nodes:  # which grows meanwhile
        if not isinstance(node, Name | Member):
            continue
        for function in functions_named(source, node.word):
            if function not in seen:
                nodes += function.walk(Node)
                seen.update(function.walk(Function))
    return nodes


def functions_named(source: Source, name: str) -> list[Function]:
    return _functions_by_name(source).get(name, [])


@lru_cache(maxsize=4)
def _functions_by_name(source: Source) -> dict[str, list[Function]]:
    found = defaultdict(list)
    for function in source.root.walk(Function):
        if function.word:
            found[function.word].append(function)
    return found
