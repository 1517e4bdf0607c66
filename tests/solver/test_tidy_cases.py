from random import Random
from unittest.mock import patch

import pytest

from oracle import case_text, fewest_presses
from strange_lift.batch.small_numbers import small_numbers
from strange_lift.messages import Refusal
from strange_lift.text.lift_cases import read_tidy_cases
from strange_lift.text.numbers import Numbers
from strange_lift.text.reader import Reader


def tidy_presses(text):
    return [case.presses for case in read_tidy_cases(Numbers(text.encode(), 0, 1))]


@pytest.mark.parametrize("form", [b" %d", b"\t%d", b" %02d", b" %03d"])
def test_every_byte_is_converted(form):
    assert small_numbers(bytearray(form * 256 % (*range(256),))) == bytes(range(256))


@pytest.mark.parametrize("form", [b" %d", b" 7 %d", b" %d 7", b" 255 %d 255"])
def test_a_larger_number_is_never_taken_for_a_smaller(form):
    for number in range(256, 10_000):
        numerals = form % number
        clamped = bytes(min(int(numeral), 255) for numeral in numerals.split())
        assert small_numbers(bytearray(numerals)) in (None, clamped)


@pytest.mark.parametrize("numerals", [b" 1  2", b" 1   2", b" 1 \t2", b"  1", b" 0001", b" 1 0000"])
def test_wide_gaps_and_long_numerals_are_left_to_the_general_reader(numerals):
    assert small_numbers(bytearray(numerals)) is None


@pytest.mark.parametrize("line_end", ["\n", " \n"])
def test_a_batch_of_mixed_heights_is_all_answered_by_the_fast_path(line_end):
    random, cases = Random(1135), []
    for _ in range(1100):  # more than two helpings
        floors = random.choice([1, 2, 5, 5, 12, 12, 40, 254, 255])
        k = random.choices(range(random.choice([13, floors + 1, 256])), k=floors)
        cases.append((k, random.randint(1, floors), random.randint(1, floors)))
    text = "".join(case_text(*case) for case in cases).replace("\n", line_end) + "0\n"
    assert tidy_presses(text) == [fewest_presses(*case) for case in cases]
    assert [tuple(case.load()[0]) for case in Reader(text)] == cases


@pytest.mark.parametrize("floors", [254, 255, 256, 257])
@pytest.mark.parametrize("jump", [253, 254, 255, 256, 257, 300, 510, 999])
def test_one_long_jump_where_a_byte_runs_out(floors, jump):
    k = [jump, *[0] * (floors - 2), jump]
    text = case_text(k, 1, floors) + case_text(k, floors, 1)
    assert [case.presses for case in Reader(text)] == [1 if jump == floors - 1 else -1] * 2


def everything(text):
    reader, cases = Reader(text), []
    try:
        for case in reader:
            cases.append((case.presses, case.load()))
    except Refusal as refusal:
        cases.append(vars(refusal))
    return cases, reader.notes


def assert_both_paths_agree(*texts):
    by_either = [*map(everything, texts)]
    with patch("strange_lift.text.lift_cases.read_tidy_cases", lambda _: []):
        for text, found in zip(texts, by_either, strict=True):
            assert found == everything(text + "\xa0")


def nearly_tidy_text(random, jumps):
    """Tidy cases, of which a few have a character added or lost."""
    text = ""
    for _ in range(random.randint(1, 4)):
        floors = random.choice([1, 2, 3, 5, 12])
        k = random.choices(jumps, k=floors)
        case = case_text(k, random.randint(1, floors), random.randint(1, floors))
        at = random.randrange(len(case))
        slip = random.choice(["", " ", "\t", "\n", "0", "1", "0000"])
        slip += case[at] * random.randint(0, 1)
        text += case[:at] + slip + case[at + 1 :] if random.random() < 0.4 else case
    return text + random.choice(["", "0", "0\n"])


def test_the_fast_path_and_the_tolerant_path_agree():
    random = Random(4)
    texts = [nearly_tidy_text(random, [0, 1, 1, 2, 3, 10, 89, 255]) for _ in range(4000)]
    assert sum(1 for text in texts if tidy_presses(text)) > 2000
    texts += [nearly_tidy_text(random, [0, 1, 1, 2, 3, 10, 999]) for _ in range(4000)]
    assert_both_paths_agree(*texts)


@pytest.mark.parametrize("before", [499, 500, 501])
@pytest.mark.parametrize(
    "odd",
    [
        "3 1 3\n2 999 0\n",
        "3 1 3\n2 0\n",
        "3 1 3\n2\t0 0 0\n",
        "3 1 3\n2  0\n3 1 3\n2\t0 0 0\n",  # one number short, then one over
        "3 1 4\n2 0 0\n",
    ],
)
def test_the_tolerant_path_takes_over_in_mid_batch(before, odd):
    sample = "5 1 5\n3 3 1 2 5\n"
    assert_both_paths_agree(sample * before + odd + sample * 3)
