"""What to check, and how."""

import re
from typing import NamedTuple

from ..messages import Refusal
from ..source.tree import Language
from ..text.plain import excerpt
from ..toolchain.base import GCC, Toolchain
from .own_tests import OwnTest
from .verdicts import Form


class Task(NamedTuple):
    source: str  # with \n for line ends; empty for a command
    language: Language
    form: Form | None = None  # if not, the checker finds out
    is_strict: bool = False
    is_guess: bool = False  # what is said to be C may be C++
    files: str = ""  # a contest's name for its .in and .out
    own_tests: tuple[OwnTest, ...] = ()  # in place of the suite
    wants_score: bool = False
    toolchain: Toolchain = GCC
    seconds: float = 0  # the time limit, if it is not the usual one


def contest_name(typed: str) -> str:
    """`lift`, given that or `lift.in`. Nothing stays nothing."""
    name = re.sub(r"\.(in|out)$", "", typed.strip())
    if typed.strip() and not re.fullmatch(r"[\w-]{1,40}", name):
        raise Refusal("error.files-name", name=excerpt(typed))
    return name
