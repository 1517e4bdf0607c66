"""Plant the faults of faults.toml in the right programs."""

import json
import tomllib
from collections import Counter
from difflib import SequenceMatcher
from itertools import combinations
from pathlib import Path
from random import Random
from typing import NamedTuple

from ..outside_judge.program import Program

HERE = Path(__file__).parent
RIGHT = tomllib.loads((HERE / "faults.toml").read_text())


class Fault(NamedTuple):
    name: str
    kind: str
    edits: list[tuple[str, str]]


class Change(NamedTuple):
    """How one text differs from another."""

    lines: set[int]  # of the first. A line that it lacks is placed on the lines around the gap
    size: int  # in lines


class WrongProgram(NamedTuple):
    """A wrong program. One that was written wrong has no right source."""

    name: str
    source: str
    form: str
    right_source: str = ""
    kinds: tuple[str, ...] = ()

    @property
    def program(self) -> Program:
        return Program(self.source, Path(self.name).suffix, self.form)

    @property
    def planted(self) -> Change:
        return change(self.source, self.right_source)


def change(before: str, after: str) -> Change:
    lines: set[int] = set()
    size = 0
    matcher = SequenceMatcher(None, before.splitlines(), after.splitlines(), autojunk=False)
    for how, first, last, new_first, new_last in matcher.get_opcodes():
        if how == "equal":
            continue
        lines.update((first, first + 1) if how == "insert" else range(first + 1, last + 1))
        size += max(last - first, new_last - new_first)
    return Change(lines, size)


def right_source(file: str) -> str:
    return (HERE.parents[2] / "tests" / "programs" / "right" / file).read_text()


def _faults(file: str) -> list[Fault]:
    faults = []
    seen: Counter[str] = Counter()
    for kind, *texts in RIGHT[file]["faults"]:
        seen[kind] += 1
        name = kind if seen[kind] == 1 else f"{kind}-{seen[kind]}"
        faults.append(Fault(name, kind, list(zip(texts[::2], texts[1::2], strict=True))))
    return faults


def _plant(file: str, *faults: Fault) -> WrongProgram:
    source = right_source(file)
    for fault in faults:
        for old, new in fault.edits:
            if source.count(old) != 1:
                raise ValueError(f"{file} holds {old!r} {source.count(old)} times")
            source = source.replace(old, new)
    name = ".".join([Path(file).stem, *(fault.name for fault in faults)]) + Path(file).suffix
    kinds = tuple(fault.kind for fault in faults)
    return WrongProgram(name, source, RIGHT[file]["form"], right_source(file), kinds)


def with_one_fault() -> list[WrongProgram]:
    return [_plant(file, fault) for file in RIGHT for fault in _faults(file)]


def _lines_of(file: str, fault: Fault) -> set[int]:
    return change(right_source(file), _plant(file, fault).source).lines


def with_two_faults(count: int, seed: int) -> list[WrongProgram]:
    """Two faults go together if they are on different lines, and both can be planted."""
    pairs = [(file, *pair) for file in RIGHT for pair in combinations(_faults(file), 2)]
    Random(seed).shuffle(pairs)
    programs: list[WrongProgram] = []
    for file, one, other in pairs:
        if len(programs) == count:
            break
        if _lines_of(file, one) & _lines_of(file, other):
            continue
        planted = _plant(file, one).source
        if all(planted.count(old) == 1 for old, _ in other.edits):
            programs.append(_plant(file, one, other))
    return programs


def from_folder(folder: Path) -> list[WrongProgram]:
    """A stem that ends in _hdu reads many cases. mistakes.json may give the kinds of its faults."""
    labels = folder / "mistakes.json"
    kinds = json.loads(labels.read_text()).get("kinds", {}) if labels.exists() else {}
    programs = []
    for file in sorted(folder.iterdir()):
        if file.suffix in (".c", ".cpp", ".py"):
            form = "hdu" if file.stem.endswith("_hdu") else "single"
            source = file.read_text(encoding="utf-8", errors="replace")
            programs.append(
                WrongProgram(file.name, source, form, kinds=tuple(kinds.get(file.name, ())))
            )
    return programs
