"""A direct rule is given the evidence, and those of its declared findings that were seen."""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from ...diagnosis.evidence import Evidence
from ...diagnosis.finding import Finding
from ...messages import Message
from ...source.tree import Change, Source

Changes = Iterator[Change]
Make = Callable[[Evidence, list[Finding]], Changes]


class DirectRule(NamedTuple):
    changes: Make
    reason: Message
    cures: tuple[str, ...]  # the codes of those findings


def direct(reason: Message, *cures: str) -> Callable[[Make], DirectRule]:
    return lambda changes: DirectRule(changes, reason, cures)


def substitutions(source: Source, pattern: str, new: str) -> Changes:
    for match in re.finditer(pattern, source.text, re.MULTILINE):
        yield Change(*match.span(), match.expand(new))


def line_span(source: Source, line: int) -> tuple[int, int]:
    lines = source.text.split("\n")
    start = sum(len(text) + 1 for text in lines[: line - 1])
    return start, start + len("".join(lines[line - 1 : line]))
