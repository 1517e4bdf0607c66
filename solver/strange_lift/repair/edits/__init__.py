"""The rules that suggest edits. Each takes an outline, and yields what may have been meant."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import combinations

from ...diagnosis.finding import Finding
from ...source.tree import Function, Index, Name
from ..edit import Edit, clash
from ..outline import Outline, distinct
from ..rule import Rule
from . import (
    branches,
    cases,
    counts,
    guards,
    marks,
    names,
    order,
    printing,
    queues,
    recursion,
    signs,
    tables,
    values,
)

_MODULES = [signs, values, tables, names, guards, marks, recursion]
_MODULES += [counts, cases, queues, printing, branches, order]
RULES = [one for module in _MODULES for one in vars(module).values() if isinstance(one, Rule)]

# What is added to an edit's cost.
_NOT_SEEN = 1.5  # none of its rule's findings was
_COMMON = 0.2  # in place of that, if its rule is common
_OTHER_LINE = 0.4  # no finding is on its line
_ASIDE = 2  # it is in a function that has nothing to do with the lift
_TWIN = 0.6  # for each twin after the first

_FARTHEST_TWINS = 14  # lines apart
_MOST_TWINS = 4


def likeliest_edits(outline: Outline, findings: list[Finding]) -> list[Edit]:
    """Each once, the cheapest first."""
    seen = {finding.code for finding in findings}
    lines = {finding.line for finding in findings}
    aside = {function for function in outline.functions if _is_aside(outline, function)}
    edits = []
    for rule in RULES:
        doubt = _COMMON if rule.is_common else _NOT_SEEN
        singles = list(rule.suggest(outline))
        for edit in (*_twins(outline, singles), *singles):
            cost = edit.cost + (doubt if seen.isdisjoint(rule.cures) else 0)
            if lines.isdisjoint(outline.source.line_of(piece.node) for piece in edit.pieces):
                cost += _OTHER_LINE
            if edit.pieces[0].node.inside(Function) in aside:
                cost += _ASIDE
            edits.append(edit._replace(cost=cost, cures=rule.cures))
    by_pieces: dict[object, Edit] = {}
    for edit in sorted(edits, key=lambda edit: edit.cost):
        by_pieces.setdefault(frozenset(edit.pieces), edit)
    return list(by_pieces.values())


def _is_aside(outline: Outline, function: Function) -> bool:
    names = {name.word for name in function.walk(Name)}
    return names.isdisjoint(outline.trip) and not any(function.walk(Index))


def _twins(outline: Outline, edits: list[Edit]) -> Iterator[Edit]:
    """Neighbours in each family of twins, and the whole of a small family."""
    families = defaultdict(list)
    for edit in edits:
        if edit.twin:
            families[edit.twin].append(edit)
    for family in families.values():
        family.sort(key=lambda edit: edit.pieces[0].node.start)
        groups = [family[at : at + 2] for at in range(len(family) - 1)]
        if 2 < len(family) <= _MOST_TWINS:
            groups += [family, *map(list, combinations(family, 2))]
        for group in groups:
            lines = [outline.source.line_of(edit.pieces[0].node) for edit in group]
            is_near = max(lines) - min(lines) <= _FARTHEST_TWINS
            if is_near and not any(clash(*pair) for pair in combinations(group, 2)):
                yield _together(group)


def _together(group: list[Edit]) -> Edit:
    cost = max(edit.cost for edit in group) + _TWIN * (len(group) - 1)
    if all(edit.is_half for edit in group):
        cost = min(edit.cost for edit in group) - _OTHER_LINE  # so never after either half
    pieces = distinct(piece for edit in group for piece in edit.pieces)
    switched = distinct(piece for edit in group for piece in edit.switched())
    return Edit(group[0].reason, cost, tuple(pieces), in_trial=tuple(switched))
