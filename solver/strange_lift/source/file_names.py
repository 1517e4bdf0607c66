"""Which files are sources, and in what language."""

import re

from .tree import Language

_LANGUAGES: dict[str, Language] = {
    "c": "c",
    "cc": "cpp",
    "cpp": "cpp",
    "cxx": "cpp",
    "c++": "cpp",
    "py": "python",
}
# A chat program or Notepad may have put .txt after the ending.
SOURCE_ENDING = re.compile(rf"\.({'|'.join(map(re.escape, _LANGUAGES))})(\.txt)?$", re.IGNORECASE)


def language_of(name: str) -> Language | None:
    ending = SOURCE_ENDING.search(name)
    return _LANGUAGES[ending[1].lower()] if ending else None
