"""Which of a C or C++ source's functions can run."""

from .tree import Function, Member, Name, Node, Source


def reachable(source: Source) -> list[Node]:
    """Every node of `main`, and of each function that those name, and so on."""
    functions = [one for one in source.root.walk(Function) if not one.inside(Function)]
    nodes: list[Node] = []
    named = {"main"}
    while due := [function for function in functions if function.word in named]:
        functions = [function for function in functions if function not in due]
        nodes += [node for function in due for node in function.walk(Node)]
        named = {node.word for node in nodes if isinstance(node, Name | Member)}
    return nodes
