"""One slip is blamed on its own line, and never gets an answer to a puzzle that nobody asked."""

from random import Random

import pytest

from oracle import case_text, fewest_presses
from strange_lift.messages import Refusal
from strange_lift.text.reader import Reader


def read(text):
    """The puzzles that were answered, the notes and the error, and whether there is an error."""
    reader, puzzles = Reader(text), []
    try:
        for case in reader:
            puzzles.append(tuple(case.load()[0]))
    except Refusal as refusal:
        return puzzles, [*reader.notes.values(), refusal.message], True
    return puzzles, [*reader.notes.values()], False


def some_cases(random, heights=(1, 2, 3, 4, 5, 6, 8, 12, 30)):
    cases = []
    for floors in random.choices(heights, k=random.randint(1, 4)):
        k = random.choices(range(floors + 1), k=floors)
        cases.append((k, random.randint(1, floors), random.randint(1, floors)))
    return cases


def scanf(text):
    """The cases that a judge's program would read; None if it would not reach the end."""
    numbers, cases = [*map(int, text.split())], []
    while numbers and numbers[0]:
        floors, trip, k = numbers[0], numbers[1:3], numbers[3 : 3 + numbers[0]]
        if len(k) < floors or 0 in trip:
            return None
        cases.append((k, *trip))
        del numbers[: 3 + floors]
    return cases


def slipped_inputs(slip, seed):
    """The cases, their text with a slip, and the number and the words of the line that has it."""
    random = Random(seed)
    for _ in range(1000):
        # Below four floors, a slip can turn a text, word for word, into another sound one.
        cases = some_cases(random, heights=(4, 5, 6, 8, 12, 30))
        lines = [line.split() for case in cases for line in case_text(*case).splitlines()]
        at = random.randrange(len(lines))
        slip(lines[at], random)
        text = "".join(" ".join(line) + "\n" for line in lines) + random.choice(["", "0\n"])
        yield cases, text, at + 1, lines[at]


def add_word(line, random):
    line.insert(random.randint(0, len(line)), random.choice(["x", "oops", "层", "q7"]))


def add_letter(line, random):
    at = random.randrange(len(line))
    cut = random.randint(0, len(line[at]))
    line[at] = line[at][:cut] + random.choice("qlO楼") + line[at][cut:]


def lose_numbers(line, random):
    for _ in range(random.randint(1, 2)):
        del line[random.randrange(len(line))]


def add_numbers(line, random):
    for _ in range(random.randint(1, 2)):
        line.insert(random.randint(0, len(line)), str(random.randint(0, 13)))


@pytest.mark.parametrize("slip", [add_word, add_letter])
def test_a_word_is_an_error_that_names_it_on_its_line(slip):
    for cases, text, line, words in slipped_inputs(slip, 25):
        puzzles, messages, _ = read(text)
        (word,) = (word for word in words if not word.isdecimal())
        assert messages == [("error.word", {"line": line, "word": word})], text
        assert puzzles == cases[: len(puzzles)], text
        assert len(puzzles) >= (line - 1) // 2, text


@pytest.mark.parametrize("slip", [lose_numbers, add_numbers])
def test_a_wrong_count_is_blamed_on_its_line(slip):
    for cases, text, line, words in slipped_inputs(slip, 1548):
        puzzles, messages, has_error = read(text)
        streamed = scanf(text)
        assert has_error == (streamed is None), text
        if has_error:
            has_long_row = slip is add_numbers and line % 2 == 0
            assert len(puzzles) == (line - 1) // 2 + has_long_row, text
        else:
            assert puzzles == streamed, text
        ((code, values),) = messages
        assert code.startswith("slip."), text
        assert (values["line"], values["count"]) == (line, len(words)), text
        assert line % 2 or values["n"] == len(cases[line // 2 - 1][0])


def test_sound_input_gets_no_note_however_its_rows_are_wrapped():
    random = Random(1135)
    for _ in range(1000):
        cases, width, lines = some_cases(random), random.choice([2, 3, 3, 4, 5, 10]), []
        form = random.choice(["wrapped", "one line", "N apart", "mixed"])
        for k, start, goal in cases:
            head = [len(k), start, goal]
            if form == "one line" or (form == "mixed" and random.random() < 0.5):
                lines.append(head + k)
            elif form == "N apart":
                lines += [head[:1], head[1:], k]
            else:
                lines += [head, *(k[at : at + width] for at in range(0, len(k), width))]
        text = "".join(" ".join(map(str, line)) + "\n" for line in lines) + "0\n"
        assert read(text) == (cases, [], False), text
        assert [x.presses for x in Reader(text)] == [fewest_presses(*case) for case in cases]


@pytest.mark.parametrize(
    ("lines", "answered", "code", "line"),
    [
        ("5 1 5/3 3 1 2/4 1 4/1 1 1/0", 0, "slip.row-short", 2),  # the first of two
        ("9 1 9/3 3/4 1 4/1 1 1 1/2 1 2/1 1/0", 2, "slip.row-short", 2),
        ("5 1 5/3 3 1 2/4 1 4/1 x 1 1/0", 0, "slip.row-short", 2),
        ("5 1 5/3 3 1/0/thanks", 0, "slip.row-short", 2),
        ("2 1 2//3 1 3/1 1 1/0", 0, "slip.row-short", 2),
        ("1 1 1/1/5 1 5/4 1 4/1 1 1 1", 1, "slip.row-short", 3),
        ("5 1 5//3 3 1//2 1 2//1 1", 0, "slip.row-short", 3),
        ("5 1 5/3 2 1/3 1 3/2 2 2/4 1 4/1 1 1 1", 0, "slip.row-short", 2),
        ("6 4 2/4 2 1/4 4 3/1 3 4 1", 2, "slip.row-short", 2),
        ("one 2 3/2 1 2 1 1/2 1 2/1 1/0", 0, "error.word", 1),
        ("test 2 3/3 1 3/1 1 1/0", 1, "note.title", 1),
        ("5 1 5/3 3 125/0", 0, "slip.run-together", 2),
        ("2 1 2/1 1 7 7 7 7/2 1 2/1 1", 1, "slip.row-long", 2),
        ("2 1 2 7 7/1 1/0", 0, "slip.head", 1),
        ("2 1 2 1 1/1", 1, "note.answer", 2),
        ("5 1 5/3 3 1/2 x", 0, "error.word", 3),
        ("9 1 9/1 1 1 1/1 1 1 1", 0, "error.short-row", 3),
        ("5 1 5 3 3 l 2 5/0", 0, "error.word", 1),
        ("3 1 3 x/2 1 2/0", 0, "error.word", 1),
        ("5 1 5 x/[3, 3, 1, 2, 5]/0", 0, "error.word", 1),
        ("Input/2 1 2 x/1 1/Input/1 1 1/0", 0, "error.word", 2),
        ("Case 1/2/1/2/1/1", 1, "note.title", 1),
        ("Day 2/[1, 0]/0", 1, "note.title", 1),
    ],
)
def test_the_one_message_of_rarer_layouts(lines, answered, code, line):
    puzzles, (message,), _ = read(lines.replace("/", "\n"))
    assert (len(puzzles), message.code, message.values["line"]) == (answered, code, line)
