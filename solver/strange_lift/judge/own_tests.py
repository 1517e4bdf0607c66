"""The user's own tests. The program gets their bytes as they are, and our solver judges."""

from typing import NamedTuple

from ..limits import JUDGE_FLOORS, MAX_TEST_BYTES, MAX_TESTS
from ..messages import Message, Refusal
from ..puzzle import Puzzle, has_its_floors
from ..text.plain import excerpt
from ..text.reader import Reader
from .verdicts import Form, Test, expected_text, input_text

INPUT_ENDING = ".in"
ANSWER_ENDINGS = (".out", ".ans")


class OwnTest(NamedTuple):
    """`input` has one character for each byte. If it is empty, the cases are to be written out."""

    name: str
    input: str
    cases: Test
    notes: tuple[Message, ...]

    def input_in(self, form: Form) -> str:
        return self.input or input_text(self.cases, form)


class TestFile(NamedTuple):
    name: str
    input: str  # one character for each byte
    text: str  # as a person reads it


class BadTest(Refusal):
    """The reader's own error, and the `name` of the test that has it."""

    def __init__(self, name: str, reason: Message) -> None:
        super().__init__(reason.code, None, **reason.values)
        self.name = name


def is_test_file(name: str) -> bool:
    return name.lower().endswith((INPUT_ENDING, *ANSWER_ENDINGS))


def check_size(name: str, size: int) -> None:
    if size > MAX_TEST_BYTES:
        raise Refusal("error.long-test", name=name, megabytes=MAX_TEST_BYTES // 1_000_000)


def read_tests(files: list[TestFile]) -> tuple[OwnTest, ...]:
    """Each file is an input, but for a .out or .ans, which belongs to the input of its name."""
    answers = {_stem(file): file for file in files if file.name.lower().endswith(ANSWER_ENDINGS)}
    inputs = [file for file in files if not file.name.lower().endswith(ANSWER_ENDINGS)]
    if not inputs:
        raise Refusal("error.no-tests")
    if len(inputs) > MAX_TESTS:
        raise Refusal("error.many-tests", most=MAX_TESTS)
    inputs.sort(key=lambda file: (len(file.name), file.name))  # 2.in before 10.in
    return tuple(_read_test(file, answers.get(_stem(file))) for file in inputs)


def puzzle_as_test(name: str, puzzle: Puzzle) -> OwnTest:
    cases = (puzzle._replace(k=tuple(puzzle.k)),)
    return OwnTest(name, "", cases, tuple(_bounds_note(name, cases)))


def _stem(file: TestFile) -> str:
    return file.name.rpartition(".")[0]


def _read_test(file: TestFile, answers: TestFile | None) -> OwnTest:
    check_size(file.name, len(file.input))
    try:
        cases = _cases_in(file.text)
    except Refusal as refusal:
        raise BadTest(file.name, refusal.message) from None
    notes = _bounds_note(file.name, cases)
    if answers:
        notes += _difference_note(answers, expected_text(cases).split())
    return OwnTest(file.name, file.input, cases, tuple(notes))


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
