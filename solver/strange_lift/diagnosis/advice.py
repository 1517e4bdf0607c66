"""Advice that fits the program's method, and does not lead on to another known mistake.

Marks cure a queue. In a recursion they keep the first route that arrives, so it needs counts."""

from ..messages import Message
from ..source.method import Method, method, unmarking
from ..source.tree import Source
from .finding import Finding

_FOR_REPEATS: dict[Method, str] = {
    "queue": "mark-on-joining",
    "stack": "use-a-queue",
    "recursion": "best-count",
    "heap": "best-count",
    "table": "best-count",
    "walk": "search",
    "unknown": "best-count",
}
_ADVICE: dict[str, dict[Method, str]] = {
    "no-visited": _FOR_REPEATS,
    "stuck-on-zero": _FOR_REPEATS,
    "repeats-work": _FOR_REPEATS,
    "marked-late": _FOR_REPEATS,
    "depth-first": {**_FOR_REPEATS, "queue": "best-count"},
    "too-slow": {"table": "search", "recursion": "best-count"},
    "greedy": {"walk": "search", "unknown": "search"},
    "else-if": {"walk": "search"},
    "misses-routes": {"walk": "search"},
    "too-many": {"walk": "search"},
    "never-ends": {
        "queue": "take-off",
        "stack": "take-off",
        "heap": "take-off",
        "recursion": "move-on",
        "table": "move-on",
        "walk": "search",
        "unknown": "move-on",
    },
}


def advised(finding: Finding, source: Source) -> Finding:
    if finding.code not in _ADVICE or finding.variant == "input":  # that one is not of the search
        return finding
    if finding.code == "repeats-work" and (store := unmarking(source)):
        unmarks = Message("advice.unmarks", {"line": source.line_of(store)})
        return finding._replace(advice=unmarks, search="unmark")
    way = method(source)
    key = _ADVICE[finding.code].get(way)
    advice = Message(f"advice.{key}", {}) if key else None
    return finding._replace(advice=advice, search=_search_like(finding.code, way))


def _search_like(code: str, way: Method) -> str:
    if code == "depth-first" and way != "stack":
        return "depth"
    if code == "marked-late":
        return "overwrite"
    if code == "repeats-work" and way == "queue":
        return "late"
    return ""
