"""Named files, and the user's own test files."""

from ...source.tree import Text
from ...text.plain import excerpt
from ..evidence import Evidence
from ..finding import Finding, finding

_MOST_NAMES = 4


def _names_opened(evidence: Evidence) -> list[str]:
    return list(dict.fromkeys(name for run in evidence.runs.values() for name in run.files))


def _listed(names: list[str]) -> str:
    return ", ".join(excerpt(name) for name in names[:_MOST_NAMES])


def wrong_files(evidence: Evidence) -> Finding | None:
    """A program that crashes may never have come to where it opens its output."""
    stem, opened = evidence.task.files, _names_opened(evidence)
    if not stem or not evidence.test:
        return None
    wanted = [f"{stem}.in", f"{stem}.out"]
    others = [name for name in opened if name not in wanted]
    has_finished = any(run.ending == "finished" for run in evidence.runs.values())
    for name in wanted if has_finished else wanted[:1]:
        if name not in opened and others:
            return finding(
                "wrong-files",
                "other",
                _line_of(evidence, others[0]),
                name=name,
                names=_listed(others),
            )
        if name not in opened:
            return finding("wrong-files", name=name)
    return None


def _line_of(evidence: Evidence, name: str) -> int:
    texts = (node for node in evidence.source.root.walk(Text) if name in node.word)
    return next(map(evidence.source.line_of, texts), 0)


def uses_files(evidence: Evidence) -> Finding | None:
    names = _names_opened(evidence)
    if not names or evidence.task.files:
        return None
    return finding("uses-files", line=_line_of(evidence, names[0]), names=_listed(names))


def as_given(evidence: Evidence) -> Finding | None:
    if not evidence.fails_only_as_given:
        return None
    if evidence.lacks_closing_zero:
        return finding("needs-closing-zero")
    return finding("file-layout")
