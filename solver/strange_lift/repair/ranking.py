"""Which edits to try first, given what the diagnosis found."""

from ..diagnosis.finding import Finding
from ..source.tree import Source
from .edit import Edit

# For a finding, the kinds of edit that most often mend it.
_LIKELY_KINDS = {
    "already-there": "start already-there",
    "bad-index": "order in-building off-by-one",
    "bounded-by-goal": "trip",
    "circles": "pop mark unvisited",
    "both-ways": "needless",
    "counts-visits": "levels moved",
    "depth-first": "queue-end remember better",
    "ends-at-top": "trip",
    "else-if": "no-else",
    "extra-output": "stray-print",
    "k-from-below": "from-one off-by-one",
    "k-shifted": "from-one off-by-one",
    "leftover": "reset",
    "marked-late": "mark-early",
    "never-ends": "pop count next-level",
    "never-moves": "fill instead",
    "no-closing-zero": "closing-zero",
    "no-first-floor": "edge-in edge-out",
    "no-minus-one": "minus-one",
    "no-route-answer": "minus-one",
    "no-top-floor": "edge-in edge-out",
    "no-visited": "mark unvisited better visited-set remember",
    "one-press": "push",
    "out-of-bounds": "in-building order size",
    "repeats-work": "remember mark-early edge-in edge-out",
    "starts-at-one": "trip",
    "stuck-on-first": "edge-in from-one",
    "stuck-on-top": "edge-in from-one",
    "swapped": "exchange trip",
    "unset-variable": "first-value",
    "down-only": "other-button",
    "up-only": "other-button",
}
_FOR_KIND = 1.5
_FOR_LINE = 0.4


def likeliest_first(source: Source, edits: list[Edit], findings: list[Finding]) -> list[Edit]:
    kinds = {f"repair.{kind}" for x in findings for kind in _LIKELY_KINDS.get(x.code, "").split()}
    lines = {finding.line for finding in findings}

    def with_hunch(edit: Edit) -> Edit:
        cost = edit.cost
        if edit.reason.code in kinds:
            cost -= _FOR_KIND
        if any(source.line_of(piece.node) in lines for piece in edit.pieces):
            cost -= _FOR_LINE
        return edit._replace(cost=cost)

    return sorted(map(with_hunch, edits), key=lambda edit: edit.cost)


def saves_work(edit: Edit) -> bool:
    """Another fault can hide from the diagnosis that a search repeats work."""
    return edit.reason.code.removeprefix("repair.") in ("remember", "mark-early", "visited-set")
