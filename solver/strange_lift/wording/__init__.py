"""Sentences for the command line, from the catalogues that the page uses too.

A catalogue is a language's folder. In it, `{name}` is a value, and
`{name|press|presses}` is a count with its noun.
"""

import json
import locale
import os
import re
from functools import cache
from pathlib import Path


@cache
def _catalogue() -> dict[str, str]:
    settings = map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))
    language = next(filter(None, settings), None) or locale.getlocale()[0] or ""  # Windows has none
    name = "zh" if language.startswith(("zh", "Chinese")) else "en"
    catalogue: dict[str, str] = {}
    for part in Path(__file__).with_name(name).iterdir():
        catalogue |= json.loads(part.read_bytes())
    return catalogue


def say(code: str, /, **values: float | str) -> str:
    def fill(slot: re.Match[str]) -> str:
        name, *nouns = slot[1].split("|")
        value = values[name]
        # Floors and lines stay as they are typed. Only big counts are grouped.
        is_grouped = isinstance(value, int) and value > 9_999 and name != "line"
        shown = f"{value:,}" if is_grouped else str(value)
        return f"{shown} {nouns[value != 1]}" if nouns else shown

    sentence = re.sub(r"\{([^}]+)\}", fill, _catalogue()[code])
    times = values.get("times", 1)
    return sentence if times == 1 else f"{sentence} {say('note.times', count=times)}"
