"""What goes wrong once a C++ program has turned off `sync_with_stdio`."""

import re

from ...source.inputs import chained, prints
from ...source.reach import reachable
from ...source.tree import Binary, Name, Node, Source, called, first_argument
from ..evidence import Evidence
from ..finding import Finding, finding

_C_READERS = ("scanf", "getchar", "getc", "fgets", "gets")
_C_WRITERS = ("printf", "puts", "putchar")


def mixed_streams(evidence: Evidence) -> Finding | None:
    """Reading in one way and writing in the other does no harm."""
    nodes = reachable(evidence.source)
    line = _line_that_turns_sync_off(evidence.source)
    if not line:
        return None
    words = {node.word for node in nodes if isinstance(node, Name)}
    for stream, functions in (("cin", _C_READERS), ("cout", _C_WRITERS)):
        for function in functions:
            if stream in words and function in words:
                return finding("mixed-streams", "", line, stream=stream, function=function)
    return None


def _line_that_turns_sync_off(source: Source) -> int:
    """The call is often in a macro."""
    for node in reachable(source):
        if called(node) == "sync_with_stdio" and first_argument(node) in ("false", "0"):
            return source.line_of(node)
        body = source.macros.get(node.word, []) if isinstance(node, Name) else []
        if re.search(r"sync_with_stdio\((false|0)\)", "".join(token.text for token in body)):
            return source.line_of(body[0])
    return 0


def closes_output(evidence: Evidence) -> Finding | None:
    """The end of its output is missing, and some `cout` leaves its text in the buffer."""
    nodes = reachable(evidence.source)
    closing = next((node for node in nodes if _closes_stdout(node)), None)
    if not closing or not evidence.test or not _line_that_turns_sync_off(evidence.source):
        return None
    if any(called(node) == "flush" for node in nodes):
        return None
    if not any(_is_unflushed(evidence.source, node) for node in nodes):
        return None
    is_cut = len(evidence.run.output.split()) < len(evidence.test)
    if evidence.run.ending == "finished" and is_cut:
        return finding("closes-output", line=evidence.source.line_of(closing))
    return None


def _closes_stdout(node: Node) -> bool:
    return called(node) == "fclose" and first_argument(node) == "stdout"


def _is_unflushed(source: Source, node: Node) -> bool:
    if not isinstance(node, Binary) or not prints(node):
        return False
    last = chained(node)[-1].word
    return last not in ("endl", "flush") or last in source.macros  # as in #define endl '\n'
