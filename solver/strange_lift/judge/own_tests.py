"""The user's own tests. The program gets their text as it is, and our solver judges."""

import re
from typing import NamedTuple

from ..limits import JUDGE_FLOORS, MAX_TEST_BYTES, MAX_TESTS
from ..messages import FileRefusal, Message, Refusal
from ..puzzle import Puzzle, has_its_floors
from ..text.plain import excerpt
from ..text.reader import Reader
from .verdicts import Form, Test, expected_text, input_text

# 1.in and 1.out, or input1.txt and output1.txt
_NAMED = r"\.({0})(\.txt)?$|(^|[^a-z])({0})(put|wer)?[-_ ]?[0-9]*\.txt$"
TEST_NAME = re.compile(_NAMED.format("in|out|ans"), re.IGNORECASE)
_ANSWERS_NAME = re.compile(_NAMED.format("out|ans"), re.IGNORECASE)
_ROLE = re.compile(r"(?<![a-z])(in|out|ans)(put|wer)?s?(?![a-z])|\.txt$", re.IGNORECASE)
_BARE_NUMBERS = re.compile(r"[0-9 \t\r\n]*\x1a?")  # DOS ended a file with that character


class OwnTest(NamedTuple):
    """If `input` is empty, the cases are to be written out."""

    name: str
    input: str
    cases: Test
    notes: tuple[Message, ...]

    def input_in(self, form: Form) -> str:
        return self.input or input_text(self.cases, form)


class TestFile(NamedTuple):
    """One that `is_puzzle` is to be written out in the form that the program reads."""

    name: str
    text: str
    is_puzzle: bool = False


def is_test_file(name: str) -> bool:
    return bool(TEST_NAME.search(name))


def is_input_file(name: str) -> bool:
    return is_test_file(name) and not _ANSWERS_NAME.search(name)


def pair_of(name: str) -> str:
    """The same for an input and its answers."""
    return _ROLE.sub("", name).lower()


def check_size(name: str, size: int) -> None:
    if size > MAX_TEST_BYTES:
        raise Refusal("error.long-test", name=name, megabytes=MAX_TEST_BYTES // 1_000_000)


def read_tests(files: list[TestFile]) -> tuple[OwnTest, ...]:
    """Each file is an input, unless it is named as the answers to one."""
    answers = {pair_of(file.name): file for file in files if _ANSWERS_NAME.search(file.name)}
    inputs = [file for file in files if not _ANSWERS_NAME.search(file.name)]
    if not inputs:
        raise Refusal("error.no-tests")
    if len(inputs) > MAX_TESTS:
        raise Refusal("error.many-tests", most=MAX_TESTS)
    inputs.sort(key=lambda file: (len(file.name), file.name))  # 2.in before 10.in
    return tuple(_read_test(file, answers.get(pair_of(file.name))) for file in inputs)


def puzzle_as_test(name: str, puzzle: Puzzle) -> OwnTest:
    cases = (puzzle._replace(k=tuple(puzzle.k)),)
    return OwnTest(name, "", cases, tuple(_bounds_note(name, cases)))


def _read_test(file: TestFile, answers: TestFile | None) -> OwnTest:
    check_size(file.name, len(file.text))
    try:
        cases = _cases_in(file.text)
    except Refusal as refusal:
        raise FileRefusal(file.name, refusal.message) from None
    notes = _bounds_note(file.name, cases)
    if answers:
        notes += _difference_note(answers, expected_text(cases).split())
    is_bare = _BARE_NUMBERS.fullmatch(file.text)
    if not is_bare:  # a label or a comma would fail every right program
        notes.append(Message("own.rewritten", {"name": file.name}))
    text = file.text if is_bare and not file.is_puzzle else ""
    return OwnTest(file.name, text, cases, tuple(notes))


def _cases_in(text: str) -> Test:
    puzzles = []
    for case in Reader(text):
        if case.games:
            raise Refusal("error.not-lift")
        k, start, goal = case.load()[0]
        puzzles.append(Puzzle(tuple(k), start, goal))
    if not puzzles:
        raise Refusal("error.no-puzzle")
    return tuple(puzzles)


def _bounds_note(name: str, cases: Test) -> list[Message]:
    if any(len(case.k) > JUDGE_FLOORS for case in cases):
        return [Message("own.too-tall", {"name": name, "most": JUDGE_FLOORS})]
    if not all(map(has_its_floors, cases)):
        return [Message("own.no-such-floor", {"name": name})]
    return []


def _difference_note(answers: TestFile, right: list[str]) -> list[Message]:
    given = answers.text.split()
    if given == right:
        return []
    for number, (theirs, ours) in enumerate(zip(given, right, strict=False), 1):
        if theirs != ours:
            values = {"name": answers.name, "theirs": excerpt(theirs), "ours": ours}
            return [Message("own.differs", {**values, "case": number})]
    counts = {"answers": len(given), "cases": len(right)}
    return [Message("own.count-differs", {"name": answers.name, **counts})]
