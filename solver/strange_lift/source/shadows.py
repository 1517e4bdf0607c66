"""Globals for N, A or B that never get their values, because a local of the same name does."""

from functools import lru_cache

from . import tree
from .inputs import trip_names
from .names import declared_in, shape, uses_of
from .reach import functions_named, reachable
from .tree import Node, Source, called

_READING_SIGNS = ("+", "-", "<<")


@lru_cache(maxsize=4)
def hidden_globals(source: Source) -> list[tuple[tree.Variable, tree.Name]]:
    """Each such local of `main`, and a use of its global. None where a macro could set that."""
    in_macros = {token.text for body in source.macros.values() for token in body}
    names = {*trip_names(source)} - in_macros
    mains = functions_named(source, "main")
    locals_of_main = [one for main in mains for one in main.walk(tree.Variable)]
    found = []
    for variable in declared_in(source.root):
        if variable.word not in names or not variable.is_bare():
            continue
        uses = uses_of(source, variable)
        live = set(reachable(source))
        running = [use for use in uses if use in live]
        namesakes = [one for one in locals_of_main if one.word == variable.word]
        if namesakes and running and all(_only_reads(source, use) for use in uses):
            found.append((namesakes[0], running[0]))
    return found


def _only_reads(source: Source, use: Node) -> bool:
    holder = use.parent
    if "::" in source.text_of(use) or shape(source, use) != ["int"]:
        return False
    if isinstance(holder, tree.Call):  # the library's pushes and prints take a copy
        return isinstance(holder.function, tree.Member) or called(holder) == "printf"
    if isinstance(holder, tree.Assign):
        return use is holder.value
    is_compared_or_listed = isinstance(holder, tree.Compare | tree.Index | tree.Items)
    return is_compared_or_listed or holder.word in _READING_SIGNS
