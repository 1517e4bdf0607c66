"""Editing the picture changes that case and no other, whatever form the text has."""

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from strange_lift.page.solving import Changes, Reading

FORMS = {
    "judge": "{n} {a} {b}\n{spaced}\n",
    "one line": "{n} {a} {b} {spaced} ",
    "a number a line": "{n}\n{a}\n{b}\n{column}\n",
    "lists": "[{n}, {a}, {b}]\n[{listed}]\n",
    "row in brackets": "{n} {a} {b}\n[{listed}]\n",
    "bold": "**{n} {a} {b}**\n**{spaced}**\n",
    "comment": " * {n} {a} {b}\n * {spaced}\n",
    "table": '<tr><td colspan="3">{n} {a} {b}</td></tr>\n<tr><td>{cells}</td></tr>\n',
    "labelled": "😀 样例输入 #1\n{n} {a} {b}\n{spaced}\n样例输出 #1\n7\n",
    "on the label's line": "Input: {n} {a} {b} {spaced}\nOutput: 1\n",
    "named game": "arr = [{listed}], start = {index}\n",
    "bare game": "[{listed}]\n{index}\n",
    "labelled game": "Input: arr = [{listed}], start = {index}\nOutput: true\nWhy: 3 -> 1\n",
}

rows = st.lists(st.integers(0, 12), min_size=1, max_size=6)
puzzles = rows.flatmap(lambda k: st.tuples(st.just(k), *[st.integers(1, len(k))] * 2))


def written(form, k, a, b):
    gaps = {"spaced": " ", "column": "\n", "listed": ", ", "cells": "</td><td>"}
    joined = {name: gap.join(map(str, k)) for name, gap in gaps.items()}
    return FORMS[form].format(n=len(k), a=a, b=b, index=a - 1, **joined)


def read(text):
    reading = Reading(text)
    batch = reading.advance(60).batch
    assert batch.error is None
    return reading, [reading.case(index) for index in range(batch.cases)]


def edited(text, index, changes):
    (start, end), new = read(text)[0].edit(index, changes)
    units = text.encode("utf-16-le")
    return (units[: 2 * start] + new.encode("utf-16-le") + units[2 * end :]).decode("utf-16-le")


@pytest.mark.parametrize("form", FORMS)
@settings(max_examples=60)
@given(cases=st.lists(puzzles, min_size=1, max_size=3), new=puzzles, data=st.data())
def test_reading_the_edited_text_gives_the_edited_puzzle(form, cases, new, data):
    closing = data.draw(st.sampled_from(["", "0\n"])) if "game" not in form else ""
    text = "".join(written(form, *case) for case in cases) + closing
    assume(form != "lists" or len(cases[0][0]) > 1)  # or it is a Jump Game to begin with
    before = read(text)[1]
    index = data.draw(st.integers(0, len(before) - 1))
    k, start, goal = new
    goal *= data.draw(st.booleans())
    after = read(edited(text, index, Changes(k, start, goal)))[1]
    was, now = before.pop(index), after.pop(index)
    assert after == before
    assert now.is_jump_game == (was.is_jump_game and not goal)
    assert now.puzzle[:2] == (k, start)
    assert now.is_jump_game or now.puzzle.goal == (goal or was.puzzle.goal)


@pytest.mark.parametrize(
    ("text", "changes", "result"),
    [
        ("[5, 1, 5]\n[3, 3, 1, 2, 5]\n0", ([4, 3, 1, 2, 5],), "[5, 1, 5]\n[4, 3, 1, 2, 5]\n0"),
        ("２ １ ２\r\n０，０１", ([0, 1, 7], 3), "3 3 ２\r\n０，０１，7"),
        ("[1,0]\n0\n[0]\n0", ([1, 0], 0, 1), "2 1 1\n1 0\nInput:\n\n[0]\n0"),
    ],
)
def test_only_what_was_edited_is_touched(text, changes, result):
    assert edited(text, 0, Changes(*changes)) == result
