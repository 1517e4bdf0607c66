"""Edits that a finding calls for outright. Most cannot be switched on while a program runs."""

import re
from collections.abc import Callable
from typing import NamedTuple

from ..diagnosis.evidence import Evidence
from ..diagnosis.finding import Finding
from ..diagnosis.rules.habits import WINDOWS_WORDS
from ..messages import Message
from ..source.tokens import includes
from ..source.tree import Call, Change, Source, Text, called
from ..toolchain import portable
from ..toolchain.rewrites import renamings
from . import declarations
from .edit import reason

_IMPORTS = {"deque": "from collections import deque", "Queue": "from queue import Queue"}
_IMPORTS |= {name: f"import {name}" for name in ("sys", "heapq", "collections", "math", "queue")}


class Mend(NamedTuple):
    reason: Message
    changes: list[Change]


Mender = Callable[[Evidence, Finding], list[Change]]


def _line_span(source: Source, line: int) -> tuple[int, int]:
    lines = source.text.split("\n")
    start = sum(len(text) + 1 for text in lines[: line - 1])
    return start, start + len("".join(lines[line - 1 : line]))


def _replacing(source: Source, pattern: str, new: str) -> list[Change]:
    return [Change(*match.span(), new) for match in re.finditer(pattern, source.text)]


def _semicolon(evidence: Evidence, found: Finding) -> list[Change]:
    source = evidence.source
    tokens = [token for token in source.tokens if source.line_of(token) == found.line]
    return [Change(last.end, last.end, ";") for last in tokens[-1:]]


def _plain_character(evidence: Evidence, found: Finding) -> list[Change]:
    wide, plain = (str(found.sentence.values[key]) for key in ("wide", "plain"))
    start, end = _line_span(evidence.source, found.line)
    places = (at for at in range(start, end) if evidence.source.text[at] == wide)
    return [Change(at, at + 1, plain) for at in places] if plain else []


def _without_pasted_text(evidence: Evidence, found: Finding) -> list[Change]:
    if found.variant == "space":
        return _replacing(evidence.source, "\xa0", " ")
    if found.variant == "fence":
        return _replacing(evidence.source, r"(?m)^\s*```.*\n?", "")
    return []


def _header(evidence: Evidence, found: Finding) -> list[Change]:
    start = min((token.start for token in includes(evidence.source).values()), default=0)
    return [Change(start, start, f"#include <{found.sentence.values['header']}>\n")]


def _other_name(evidence: Evidence, found: Finding) -> list[Change]:
    name = str(found.sentence.values["name"])
    return renamings(evidence.source, name, f"my_{name}")


def _int_main(evidence: Evidence, _: Finding) -> list[Change]:
    return _replacing(evidence.source, r"\bvoid(?=\s+main\b)", "int")


def _for_linux(evidence: Evidence, found: Finding) -> list[Change]:
    source = evidence.source
    if found.variant == "header":
        start, end = _line_span(source, found.line)
        return [Change(start, end + 1, "")]
    changes = _replacing(source, r"%I64(?=[diu])", "%ll")
    for token in portable.all_tokens(source):
        if token.text in WINDOWS_WORDS:
            changes.append(Change(token.start, token.end, WINDOWS_WORDS[token.text]))
    return changes


def _in_step(evidence: Evidence, _: Finding) -> list[Change]:
    changes = []
    for call in evidence.source.root.walk(Call):
        if called(call) == "sync_with_stdio":
            changes += [Change(value.start, value.end, "true") for value in call.arguments]
    return changes


def _right_file(evidence: Evidence, found: Finding) -> list[Change]:
    wanted = str(found.sentence.values["name"])
    file_name = re.compile(rf".[\w./]+\.{wanted.rpartition('.')[2]}.")
    texts = (text for text in evidence.source.root.walk(Text) if file_name.fullmatch(text.word))
    return [Change(text.start + 1, text.end - 1, wanted) for text in texts]


def _import(evidence: Evidence, _: Finding) -> list[Change]:
    names = re.findall(r"name '(\w+)' is not defined", evidence.run.complaint)
    return [Change(0, 0, f"{_IMPORTS[name]}\n") for name in names[:1] if name in _IMPORTS]


_MENDERS: dict[str, tuple[str, Mender]] = {
    "pasted-text": ("pasted", _without_pasted_text),
    "full-width": ("plain-character", _plain_character),
    "no-semicolon": ("add-semicolon", _semicolon),
    "missing-include": ("header", _header),
    "name-clash": ("rename", _other_name),
    "void-main": ("int-main", _int_main),
    "windows-only": ("for-linux", _for_linux),
    "mixed-streams": ("in-step", _in_step),
    "shadowed": ("one-variable", declarations.without_locals),
    "no-return": ("returns", declarations.void_function),
    "wrong-files": ("file-name", _right_file),
    "unset-name": ("import", _import),
    "out-of-bounds": ("size", declarations.bigger_arrays),
    "depth-first": ("queue-end", declarations.queue_for_stack),
}


def mend_for(evidence: Evidence, findings: list[Finding]) -> Mend | None:
    for found in findings:
        if found.code in _MENDERS:
            kind, mender = _MENDERS[found.code]
            if changes := mender(evidence, found):
                return Mend(reason(kind), changes)
    if changes := declarations.wider_counts(evidence.source):
        return Mend(reason("wider-type"), changes)
    return None


def guesses_for(source: Source) -> list[Mend]:
    """No finding calls for these, so one is kept only if it mends the program by itself."""
    changes = declarations.least_first(source)
    return [Mend(reason("nearest-first"), changes)] if changes else []
