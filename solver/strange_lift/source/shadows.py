"""Globals for N, A or B that never get their values, because a local of the same name does."""

from functools import lru_cache

from . import tree
from .inputs import trip_names
from .names import declared_in, shape, variable_of
from .reach import reachable
from .tree import Node, Source, called

_ONLY_READING = ("compare", "index", "list")


@lru_cache(maxsize=4)
def hidden_globals(source: Source) -> list[tuple[Node, tree.Name]]:
    """Each such local of `main`, and a use of its global. None where a macro could set that."""
    if source.language == "python":
        return []
    nodes = reachable(source)
    in_macros = {token.text for body in source.macros.values() for token in body}
    found = []
    for variable in declared_in(source.root):
        name = variable.word
        if name not in trip_names(source) or name in in_macros or not variable.is_bare():
            continue
        names = [node for node in source.root.walk(tree.Name) if node.word == name]
        uses = [node for node in names if variable_of(node) is variable]
        local = next((node for node in nodes if _is_local_of_main(node, name)), None)
        is_never_set = all(_only_reads(source, use) for use in uses)
        if local and is_never_set and (running := [use for use in uses if use in nodes]):
            found.append((local, running[0]))
    return found


def _is_local_of_main(node: Node, name: str) -> bool:
    function = node.inside(tree.Function)
    is_in_main = function is not None and function.word == "main"
    return isinstance(node, tree.Variable) and node.word == name and is_in_main


def _only_reads(source: Source, use: Node) -> bool:
    holder = use.parent
    if "::" in source.text_of(use) or shape(source, use) != ["int"]:
        return False
    if isinstance(holder, tree.Call):  # the library's pushes and prints take a copy
        return isinstance(holder.function, tree.Member) or called(holder) == "printf"
    if isinstance(holder, tree.Assign):
        return use is holder.value
    return isinstance(holder, tree.Compare | tree.Index | tree.Items) or holder.word in (
        "+",
        "-",
        "<<",
    )
