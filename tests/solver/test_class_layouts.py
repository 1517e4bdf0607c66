"""Whose each file is, however the homework arrives, and whenever."""

from random import Random

import pytest

from homework import items_of, zipped
from layouts import NAMES, handed_in, handed_in_late
from strange_lift.classroom.changes import add_late_work, bring_back, remove, rename
from strange_lift.classroom.roll import take_roll
from strange_lift.classroom.students import SEVERAL, WHOSE


def roll_of(files):
    return take_roll(items_of(files))


def late(roll, files):
    return add_late_work(roll, items_of(files))


def work_in(rows):
    return sorted((row.student.as_gbk, row.program.source if row.program else "") for row in rows)


def doubts_of(roll):
    return {row.student.text: row.doubt for row in roll.rows if row.doubt}


def new_work(random):
    return random.choice([".py", ".cpp", ".C", ".cpp.txt"]), f"x = {random.random()}\n"


def test_a_known_class_comes_back_from_any_layout_with_any_clutter():
    for seed in range(600):
        random = Random(seed)
        works = [new_work(random) for _ in range(random.randint(1, 4))]
        works += [None] * random.randint(len(works) == 1, 2)
        files, wanted = handed_in(random, works)
        expected = sorted((student, work[1] if work else "") for student, work in wanted.items())
        assert work_in(roll_of(files).rows) == expected, seed


def test_late_work_in_any_order_finds_its_student_and_nothing_is_lost():
    for seed in range(300):
        random = Random(seed)
        roll, latest, every = None, {}, set()
        for name in random.choices(NAMES[:7], k=8):
            work = new_work(random)
            files = handed_in_late(random, name, work)
            roll = late(roll, files).roll if roll else roll_of(files)
            assert late(roll, files) == (roll, []), seed  # chosen twice
            latest[name] = work[1]
            every.add((name, work[1]))
        assert work_in(roll.rows) == sorted(latest.items()), seed
        assert set(work_in(sum(roll.aside, roll.rows))) == every, seed


@pytest.mark.parametrize(
    ("paths", "students", "doubts"),
    [
        ("hw/ann/a.cpp hw/ann/b.cpp hw/bob/a.pdf", "ann ann bob", {}),
        ("hw/ann/venv/main.py hw/bob/.idea/a.py", "ann bob", {}),
        ("1134/a.c 1135/a.pdf 1136/a.c", "1134 1135 1136", {"1135": WHOSE}),
        ("leeann_1_8_lift.c leeann_1_9_util.c", "leeann_1 leeann_1", {}),
        ("east/ann.c east/bob.c art/a.png maps/a.png", "ann bob", {"ann": WHOSE, "bob": WHOSE}),
        ("room/ann.py", "ann", {}),
        ("room/bfs.py room/dfs.py", "bfs dfs", {"bfs": WHOSE, "dfs": WHOSE}),
        ("east/ann.py east/bob.py west/cy/a.py", "east east west", {"east": SEVERAL}),
        ("soft_24_1_ann.c soft_24_2_bob.c", "soft_24_1_ann soft_24_2_bob", {}),
        ("hw_3_1_ann.c hw_4_2_bob.c", "hw_3_1_ann hw_4_2_bob", {}),
        ("liwei_1_8_a.c liwei_1_9_b.c liwei_2_7_a.c", "liwei_1 liwei_1 liwei_2", {}),
        ("anon_x7Yq2_8_a.c LATE_anon_9bZ0c_9_a.c", "anon_9bZ0c anon_x7Yq2", {}),
    ],
)
def test_a_layout_that_can_be_read_in_two_ways_says_so(paths, students, doubts):
    roll = roll_of(dict.fromkeys(paths.split(), "x"))
    assert [row.student.text for row in roll.rows] == students.split()
    assert doubts_of(roll) == doubts


CLASS = {"ann/foo.cpp": "a", "bob.cpp": "b"}


@pytest.mark.parametrize(
    ("files", "students"),
    [
        ({"Ann.zip": zipped({"mine.cpp": "x"})}, ["ann"]),
        ({"monday.zip": zipped({"bob.cpp": "x"})}, ["bob"]),
        ({"monday/bob.cpp": "x", "monday/cy.cpp": "x"}, ["bob", "cy"]),
        ({"cy.zip": zipped({"foo.cpp": "x", "mine.cpp": "x"})}, ["cy", "cy"]),
    ],
)
def test_late_work_finds_its_student(files, students):
    rows = late(roll_of(CLASS), files).roll.rows
    assert [student for student, source in work_in(rows) if source == "x"] == students


@pytest.mark.parametrize("name", ["main", "P1135", "foo"])
def test_a_loose_file_that_is_named_for_the_problem_replaces_nobodys_work(name):
    roll = roll_of(CLASS)
    for source in ("x", "y", "x"):
        roll = late(roll, {f"{name}.cpp": source}).roll
    assert doubts_of(roll) == {name: WHOSE, f"{name} (2)": WHOSE}
    assert (len(roll.rows), roll.aside) == (4, [])


def test_a_program_is_not_replaced_by_none():
    roll, news = late(roll_of(CLASS), {"ann.cpp": ""})
    assert (work_in(roll.rows), news[0].code) == ([("ann", "a"), ("bob", "b")], "class.kept")


def test_students_are_renamed_merged_split_removed_and_brought_back():
    roll = roll_of({"01.c": "a", "bob.c": "b", "cy/a.pdf": "x"})
    roll = late(rename(roll, [0], "ann").roll, {"01.c": "new"}).roll
    assert work_in(roll.rows) == [("ann", "new"), ("bob", "b"), ("cy", "")]
    roll = bring_back(roll, 0).roll
    assert (work_in(roll.rows)[0], work_in(*roll.aside)) == (("ann", "a"), [("ann", "new")])
    roll = rename(rename(roll, [0], "cy").roll, [1], "cy").roll
    assert work_in(roll.rows) == [("cy", "a"), ("cy", "b")]
    roll = remove(rename(roll, [0], "bob").roll, [1]).roll
    assert work_in(roll.rows) == [("bob", "b")]
    assert work_in(bring_back(roll, len(roll.aside) - 1).roll.rows) == [("bob", "b"), ("cy", "a")]
