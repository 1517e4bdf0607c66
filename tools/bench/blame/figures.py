"""The benchmark's output: a line for each program, its saved files, and each set's figures."""

import json
from collections import Counter
from pathlib import Path
from statistics import median

from .checking import Check
from .examining import Blame, Outcome, Repair
from .truths import sentence_of

BLAMES: tuple[Blame, ...] = ("specific", "vague", "none", "accepted", "false")


def is_false(outcome: Outcome) -> bool:
    return outcome.blame == "false" or bool(outcome.repair and outcome.repair.grade == "false")


def describe(outcome: Outcome) -> str:
    sentences = [
        sentence_of(finding) + (" (FALSE)" if grade == "false" else "")
        for finding, grade in outcome.grades
    ]
    line = f"{outcome.blame:9}{outcome.wrong.name}: {', '.join(sentences)}"
    if outcome.repair:
        line += f" | repair: {outcome.repair.grade}, {outcome.checks[-1].seconds:.1f} s"
    return line


def save(outcome: Outcome, folder: Path) -> None:
    record: dict[str, object] = {
        "blame": outcome.blame,
        "kinds": outcome.wrong.kinds,
        "grades": [{**finding, "grade": grade} for finding, grade in outcome.grades],
        "checks": [check._asdict() for check in outcome.checks],
    }
    if outcome.repair:
        record["repair"] = outcome.repair._asdict()
    folder.mkdir(parents=True, exist_ok=True)
    name = outcome.wrong.name
    (folder / name).write_text(outcome.wrong.source, encoding="utf-8")
    (folder / f"{name}.json").write_text(json.dumps(record, indent=2), encoding="utf-8")


def _share(part: int, whole: int) -> str:
    return f"{part} of {whole} ({part / whole:.0%})"


def _repair_figures(pairs: list[tuple[Check, Repair]]) -> list[str]:
    """Each pair is a check with a search, and what it found."""
    grades = Counter(repair.grade for _, repair in pairs)
    repaired = len(pairs) - grades["none"] - grades["false"]
    lines = [f"repaired: {_share(repaired, len(pairs))}", f"false repairs: {grades['false']}"]
    if repaired and not grades["true"]:
        on_line, as_small = grades["on the line"], grades["as small"]
        near = _share(on_line + as_small, repaired)
        lines.append(f"on the planted lines ({on_line}), or as small ({as_small}): {near}")
    if repaired:
        ratio = median(
            search.processor_seconds / repair.recheck.processor_seconds
            for search, repair in pairs
            if repair.recheck
        )
        lines.append(f"processor time to a repair, over a recheck's: median {ratio:.1f}")
    longest = max((search for search, _ in pairs), key=lambda search: search.seconds)
    lines.append(
        f"longest check with a search: {longest.seconds:.1f} s, "
        f"{longest.processor_seconds:.1f} s of processor time, {longest.megabytes:.0f} MB"
    )
    megabytes = max(search.megabytes for search, _ in pairs)
    lines.append(f"largest process of any: {megabytes:.0f} MB")
    return lines


def figures(outcomes: list[Outcome]) -> list[str]:
    blames = Counter(outcome.blame for outcome in outcomes)
    lines = [f"{blame}: {_share(blames[blame], len(outcomes))}" for blame in BLAMES]
    grades = [grade for outcome in outcomes for _, grade in outcome.grades]
    lines.append(f"false sentences: {grades.count('false')} of {len(grades)}")
    pairs = [(outcome.checks[-1], outcome.repair) for outcome in outcomes if outcome.repair]
    return lines + _repair_figures(pairs) if pairs else lines
