"""The rules that suggest edits. Each takes an outline, and yields what may have been meant."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from itertools import combinations

from ..edit import Edit, clash
from ..outline import Outline, distinct
from . import (
    branches,
    cases,
    counts,
    guards,
    marks,
    names,
    order,
    printing,
    python,
    queues,
    remembering,
    signs,
    start,
    values,
)

Rule = Callable[[Outline], Iterator[Edit]]

RULES: list[Rule] = [
    signs.comparisons,
    signs.comparing_for_assigning,
    signs.ranges,
    signs.logic,
    signs.order_of_tests,
    signs.negations,
    signs.arithmetic,
    signs.increments,
    signs.least_for_most,
    signs.addresses,
    values.numbers,
    values.off_by_ones,
    values.one_press,
    values.loops_from_one,
    values.fillings,
    values.constants,
    values.first_values,
    values.vector_sizes,
    names.other_names,
    names.other_fields,
    names.other_floors,
    names.own_ks,
    names.names_for_numbers,
    names.exchanges,
    guards.in_tests,
    guards.better_for_unvisited,
    guards.new_tests,
    guards.keeping_the_least,
    marks.at_moves,
    marks.at_arrivals,
    marks.lost_visited_set,
    remembering.best_counts,
    start.zero_presses,
    start.already_there,
    start.from_zero,
    cases.resets,
    cases.closing_zero,
    cases.unpacked_closing_zero,
    cases.going_on,
    queues.other_end,
    queues.lost_pops,
    queues.lost_pushes,
    queues.lost_next_level,
    printing.stray_text,
    printing.line_breaks,
    printing.minus_ones,
    printing.tests_for_infinity,
    printing.lost_minus_ones,
    printing.lost_prints,
    branches.no_else,
    branches.giving_up_later,
    branches.other_jumps,
    branches.lost_jumps,
    branches.other_button,
    branches.lost_braces,
    order.removals,
    order.one_target,
    order.moves,
    order.loop_order,
    order.more_sweeps,
    counts.lost_counts,
    counts.lost_undoing,
    counts.by_levels,
    counts.whole_levels,
    python.lost_globals,
    python.conversions,
    python.shared_rows,
]

_FARTHEST_TWINS = 14  # lines apart
_MOST_TWINS = 4
_TWIN_COST = 0.6  # for each after the first


def all_edits(outline: Outline) -> list[Edit]:
    singles = [edit for rule in RULES for edit in rule(outline)]
    cheapest_first = sorted([*singles, *_twins(outline, singles)], key=lambda edit: edit.cost)
    by_pieces: dict[object, Edit] = {}
    for edit in cheapest_first:
        by_pieces.setdefault(frozenset(edit.pieces), edit)
    return list(by_pieces.values())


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
    cost = max(edit.cost for edit in group) + _TWIN_COST * (len(group) - 1)
    pieces = distinct(piece for edit in group for piece in edit.pieces)
    stand_ins = distinct(piece for edit in group for piece in edit.switched())
    return Edit(group[0].reason, cost, tuple(pieces), stand_ins=tuple(stand_ins))
