"""Copies of a program with a probe in them, for what its output does not show."""

import re

from ..outside_judge.buildings import Building, as_input
from ..outside_judge.program import Program

ENDLESS_TURNS = 100_000  # of one loop, in a low building
MOST_LOOKS = 1200
STOPPED = 77  # the status of a copy that has reached one of those

_ELEMENT = r"(\w+)\[[^]]*\](\.\w+)?"  # a table, and perhaps a field
_TYPE = r"\b(?:int|long|short|ll|LL)\b"
_C_LOOKS = f"""#include <stdio.h>
static long first_ = 1, reads_, looks_;
static long read_(long i) {{ if (!reads_++) first_ = i; return i; }}
static long look_(long i) {{
    fprintf(stderr, "@%ld", i - first_ + 1);
    if (++looks_ == {MOST_LOOKS}) __builtin_exit({STOPPED});
    return i;
}}
"""
_PYTHON_LOOKS = f"""import os as os_
looks_ = iter(range({MOST_LOOKS - 1}, -1, -1))
def look_(i, size, floors):
    os_.write(2, b"@%d" % ((i + size if i < 0 else i) + 1 + floors - size))
    next(looks_) or os_._exit({STOPPED})
    return i
"""


def with_turns_counted(program: Program, line: int) -> Program | None:
    """A copy that stops once a loop on that line has gone on and on, without starting again."""
    lines = program.source.splitlines()
    words = set(re.findall(r"\b(?:while|for)\b", lines[line - 1]))
    if not words:
        return None
    if program.suffix == ".py":
        body = next(text for text in lines[line:] if text.strip())
        outer, inner = (text.removesuffix(text.lstrip()) for text in (lines[line - 1], body))
        before = [f"{outer}turns_ = iter(range({ENDLESS_TURNS}, -1, -1))"]
        after = [f"{inner}next(turns_) or __import__('os')._exit({STOPPED})"]
    else:
        count = f"if (++turns_ > {ENDLESS_TURNS}) __builtin_exit({STOPPED}); else"
        start = "for (int turns_ = 0, once_ = 1; once_; once_ = 0)"
        before = [f"#define {word}_(...) {start} {word} (__VA_ARGS__) {count}" for word in words]
        lines[line - 1] = re.sub(r"\b(while|for)\b", r"\1_", lines[line - 1])
        after = []
    lines[line - 1 : line] = [*before, lines[line - 1], *after]
    return Program("\n".join(lines) + "\n", program.suffix, program.form)


def _subscripts(source: str, name: str) -> list[tuple[int, int]]:
    """Where the index of each name[index] starts and ends."""
    places = []
    for opening in re.finditer(rf"\b{name}\s*\[", source):
        end, depth = opening.end(), 1
        while depth:
            depth += {"[": 1, "]": -1}.get(source[end], 0)
            end += 1
        places.append((opening.end(), end - 1))
    return places


def _wrapped(source: str, calls: dict[tuple[int, int], str]) -> str:
    """Each call is a template, with {} for the index."""
    insertions = []
    for (start, end), call in calls.items():
        opening, closing = call.split("{}")
        insertions += [(start, opening), (end, closing)]
    for place, text in sorted(insertions, reverse=True):
        source = source[:place] + text + source[place:]
    return source


def _c_with_looks(source: str) -> str | None:
    source = re.sub(r'(scanf\s*\(".*?",)\s*(\w+)\s*\+\s*(\w+)', r"\1 &\2[\3]", source)
    reading = re.search(rf"(?:>>|,\s*&)\s*(?:\w+\.)?{_ELEMENT}", source)
    reading = reading or re.search(rf"{_ELEMENT}\s*=\s*\w+\(\)", source)
    if reading is None:
        return None
    name, field = reading[1], reading[2] or ""
    calls = {}
    for start, end in _subscripts(source, name):
        is_declared = re.search(rf"{_TYPE}[^;(){{}}]*\b{name}\s*\[$", source[:start])
        is_first_value = is_declared and "=" in is_declared[0].rpartition(",")[2]
        if reading.start() < start < reading.end():
            calls[start, end] = "read_({})"
        elif source.startswith(field, end + 1) and (is_first_value or not is_declared):
            calls[start, end] = "look_({})"
    return _C_LOOKS + _wrapped(source, calls)


def _python_with_looks(source: str, floors: int) -> str | None:
    names = re.findall(r"^\s*(\w+)\s*=.*\.split\(", source, re.MULTILINE)
    if not names:
        return None
    call = f"look_({{}}, len({names[-1]}), {floors})"
    return _PYTHON_LOOKS + _wrapped(source, dict.fromkeys(_subscripts(source, names[-1]), call))


def looks(program: Program, building: Building) -> list[int]:
    """The floors whose K it looks at, in order, up to MOST_LOOKS."""
    if program.suffix == ".py":
        source = _python_with_looks(program.source, building.floors)
    else:
        source = _c_with_looks(program.source)
    if source is None:
        raise LookupError("The benchmark cannot tell where this program keeps K")
    run = Program(source, program.suffix, program.form).run(as_input([building], program.form))
    return [int(floor) for floor in re.findall(r"@(-?\d+)", run.errors)]
