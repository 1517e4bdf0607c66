"""From a run's raw facts to how it ended. Only here are a system's words and our notes read."""

import re
from collections import defaultdict
from collections.abc import Container
from typing import Literal, NamedTuple

from ..limits import MAX_OUTPUT_BYTES
from ..toolchain.requests import Facts, Limit

Ending = Literal[
    "finished", "crashed", "timed-out", "flooded", "flooded-errors", "out-of-memory", "out-of-stack"
]
Fault = Literal[
    "exit-status",
    "null-pointer",
    "bad-memory",
    "divides-by-zero",
    "bad-index",
    "bad-key",
    "reads-past-end",
    "unset-name",
    "misreads",
    "unpacks",
    "unpacks-one",
    "missing-module",
    "wrong-type",
    "takes-from-empty",
    "other",
]

_ENDING_AT: dict[Limit, Ending] = {
    "time": "timed-out",
    "output": "flooded",
    "errors": "flooded-errors",
    "memory": "out-of-memory",
    "stack": "out-of-stack",
}
RUNAWAY = tuple(_ENDING_AT.values())
TOO_COSTLY = ("timed-out", "out-of-memory")  # which comes first can depend on the machine

# What Python, a system or a browser's engine says of each.
_LIMIT_WORDS: dict[Limit, str] = {
    "memory": r"MemoryError",
    "stack": r"RecursionError|.*(call stack|too much recursion|stack overflow)",
}
_FAULT_WORDS: dict[Fault, str] = {
    "takes-from-empty": r"IndexError: pop from",
    "bad-index": r"IndexError",
    "bad-key": r"KeyError",
    "reads-past-end": r"EOFError",
    "unset-name": r"NameError|UnboundLocalError",
    "misreads": r"ValueError: invalid literal for int",
    "unpacks-one": r"ValueError: not enough values.*expected 3, got 1\)",
    "unpacks": r"ValueError: (not enough|too many) values",
    "missing-module": r"ModuleNotFoundError|ImportError: attempted relative",
    "wrong-type": r"TypeError",
    "divides-by-zero": r"ZeroDivisionError|Floating.point|.*(divi\w+|remainder) by zero",
    "bad-memory": r"Segmentation|Bus error|.*out of bounds",
}
_MOST_FILES = 10


class Stray(NamedTuple):
    """An index outside a table. A `size` of -1 is unknown."""

    line: int
    at: int
    size: int


class Printing(NamedTuple):
    line: int
    text: str


class Trace(NamedTuple):
    """What our code inside the program saw. Most of it needs the traced build."""

    strays: tuple[Stray, ...]
    empty_line: int
    falling_line: int
    has_doubt: bool
    printings: tuple[Printing, ...]
    looks: tuple[int, ...]
    steps: int
    is_out_of_steps: bool = False  # those of its setting

    def is_sound(self, tolerated: Container[int] = ()) -> bool:
        """Nothing was seen amiss, but for stray indexes on the `tolerated` lines."""
        has_strayed = any(stray.line not in tolerated for stray in self.strays)
        return not (has_strayed or self.empty_line or self.falling_line)


class Run(NamedTuple):
    output: str
    ending: Ending
    fault: Fault | None  # why it crashed
    complaint: str  # its last words
    status: int
    line: int  # where it was when it crashed or was stopped
    loop_line: int
    errors: str
    is_noisy: bool  # it wrote more to standard error than any output may have
    files: tuple[str, ...]
    written: str
    trace: Trace
    megabytes: int  # that it touched; 0 if unknown

    def has_run_away(self) -> bool:
        return self.ending in RUNAWAY

    def is_busy(self) -> bool:
        """Of a traced run that was stopped: it was still taking steps."""
        return bool(self.loop_line) or self.trace.is_out_of_steps


Notes = defaultdict[str, list[str]]

_NOTHING_SEEN = Trace((), 0, 0, False, (), (), 0)


def ended(facts: Facts) -> Run:
    notes = _notes(facts.notes)
    last_words = "".join(notes["raised"][-1:]) or facts.death
    ending = _ending(facts, notes, last_words)
    fault = _fault(notes, last_words) if ending == "crashed" else None
    return Run(
        output=facts.output,
        ending=ending,
        fault=fault,
        complaint=last_words,
        status=facts.status,
        line=0 if notes["wrote-null"] else _last_number(notes["at"]),
        loop_line=_last_number(notes["loop"]),
        errors=facts.errors,
        is_noisy=facts.error_bytes > MAX_OUTPUT_BYTES,
        files=tuple(dict.fromkeys(notes["opens"]))[:_MOST_FILES],
        written=facts.written,
        trace=_trace(facts.output, notes) if facts.notes else _NOTHING_SEEN,
        megabytes=facts.megabytes,
    )


def _notes(text: str) -> Notes:
    notes: Notes = defaultdict(list)
    for line in text.split("\n")[:-1]:  # a last one with no end was cut off
        word, _, values = line.partition(" ")
        notes[word].append(values)
    return notes


def _ending(facts: Facts, notes: Notes, last_words: str) -> Ending:
    if notes["stack"] or facts.limit_exceeded == "stack":
        return "out-of-stack"
    if notes["null"] or notes["wrote-null"]:
        return "crashed"  # in the page it can go on from there, but on a judge it cannot
    if "output" in notes["stopped"]:
        return "flooded"
    if "errors" in notes["stopped"]:
        return "flooded-errors"
    if notes["stopped"]:
        return "timed-out"
    if facts.limit_exceeded:
        return _ENDING_AT[facts.limit_exceeded]
    if not last_words:
        return "crashed" if facts.status else "finished"
    for limit, words in _LIMIT_WORDS.items():
        if re.match(words, last_words):
            return _ENDING_AT[limit]
    return "crashed"


def _fault(notes: Notes, last_words: str) -> Fault:
    if notes["null"] or notes["wrote-null"]:
        return "null-pointer"
    if not last_words:
        return "exit-status"
    for fault, words in _FAULT_WORDS.items():
        if re.match(words, last_words, re.IGNORECASE):
            return fault
    return "other"


def _trace(output: str, notes: Notes) -> Trace:
    printings, done = [], 0
    printed = output.encode()
    for line, offset in _rows(notes["print"], 2):
        printings.append(Printing(line, printed[done:offset].decode(errors="replace")))
        done = offset
    return Trace(
        strays=tuple(Stray(*row) for row in _rows(notes["stray"], 3)),
        empty_line=_last_number(notes["empty"][:1]),
        falling_line=_last_number(notes["falls"][:1]),
        has_doubt=bool(notes["doubt"]),
        printings=tuple(printings),
        looks=tuple(row[0] for row in _rows(notes["look"], 1)),
        steps=_last_number(notes["steps"]),
        is_out_of_steps=any(why.startswith("steps") for why in notes["stopped"]),
    )


def _rows(notes: list[str], count: int) -> list[list[int]]:
    """The first `count` numbers of each note. A wild program can garble one."""
    rows = ([int(word) for word in re.findall(r"-?\d{1,20}", note)] for note in notes)
    return [row[:count] for row in rows if len(row) >= count]


def _last_number(notes: list[str]) -> int:
    rows = _rows(notes, 1)
    return rows[-1][0] if rows else 0
