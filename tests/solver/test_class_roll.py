"""A class's rows, its limits, its marks, its tally and its CSV."""

import pytest

from homework import RIGHT, RIGHT_WITH_COMMENTS, cells, items_of, with_password, zipped
from strange_lift.classroom.alike import groups, likeness
from strange_lift.classroom.marks import Count, early_mark, mark_without_run, settled, tally
from strange_lift.classroom.roll import NO_SOURCE, take_roll
from strange_lift.classroom.sheet import csv_text
from strange_lift.judge.score import Score
from strange_lift.messages import Refusal
from strange_lift.puzzle import Puzzle


def roll_of(files):
    return take_roll(items_of(files))


def rows_of(files):
    """Each row's student, its file, and why it has no program."""
    rows = roll_of(files).rows
    return [(x.student.as_gbk, x.file.as_gbk, x.trouble and x.trouble.code) for x in rows]


def test_each_folder_and_each_loose_source_is_a_student_and_nobody_is_dropped():
    files = {
        "hw/ann/main.cpp": "x",
        "hw/ann/old/try.C++": "y",
        "hw/bob/a.exe": "MZ",
        "hw/cy.v2.CXX.txt": "x",
        "hw/dee/a.rar": "Rar!",
        "hw/eve.zip": zipped({"lift/a.c": "x"}),
        "hw/fay.py": " \n",
        "hw/gus.cpp": b"PK\3\4\0",
        "hw/hal.c": "x" * 200_001,
        "hw/ida/": "",
        "hw/jo/Main.java": "x",
        "hw/stray.exe": "MZ",
        "hw/.hidden.cpp": "x",
        "__MACOSX/hw/._ann.cpp": "x",
    }
    handed = {"class.zip": zipped(files)}
    assert rows_of(handed) == [
        ("ann", "ann/main.cpp", None),
        ("ann", "ann/old/try.C++", None),
        ("bob", "", "class.no-source"),
        ("cy.v2", "cy.v2.CXX.txt", None),
        ("dee", "dee/a.rar", "class.other-archive"),
        ("eve", "eve.zip/lift/a.c", None),
        ("fay", "fay.py", "check.empty-file"),
        ("gus", "gus.cpp", "class.not-text"),
        ("hal", "hal.c", "error.long-source"),
        ("ida", "", "class.no-source"),
        ("jo", "jo/Main.java", "class.other-language"),
    ]
    roll = roll_of(handed)
    assert {x.text for x in roll.others} == {"class.zip/hw/bob/a.exe", "class.zip/hw/stray.exe"}
    unscored = [x for x in roll.rows if x.trouble and not mark_without_run(x.trouble).score]
    assert [row.student.text for row in unscored] == ["dee", "gus", "hal", "jo"]


def test_names_in_gbk_stay_apart_while_they_are_garbled():
    handed = {"a.zip": zipped({"张三/a.c": "x", "李四/a.c": "y", "王五.c": "z"}, is_gbk=True)}
    rows = roll_of(handed).rows
    assert {row.student.as_gbk for row in rows} == {"张三", "李四", "王五"}
    assert len({row.student.text for row in rows if "\ufffd" in row.student.text}) == 3


def test_a_name_cannot_climb_and_a_fourth_zip_is_named_and_skipped():
    third = zipped({"b.c": "x", "4.zip": zipped({"c.c": "x"})})
    inner = zipped({"3.zip": third})
    handed = {"a.zip": zipped({"../../up.c": "x", "back\\slash.c": "x", "ann.zip": inner})}
    assert [file for _, file, _ in rows_of(handed)] == ["ann.zip/3.zip/b.c", "back/slash.c", "up.c"]
    ((place, why),) = roll_of(handed).skipped
    assert (place.text, why.code) == ("a.zip/ann.zip/3.zip/4.zip", "class.zip.deep")


def test_clutter_counts_towards_no_limit_and_one_students_bad_zip_spoils_no_other():
    library = {f"venv/lib/site-packages/{number}.py": bytes(70_000) for number in range(1001)}
    files = {"ann.zip": zipped({"a.py": "x", **library}), "bob.zip": zipped({DEEP_PATH: "x"})}
    assert rows_of({"hw.zip": zipped(files)}) == [
        ("ann", "ann.zip/a.py", None),
        ("bob", "bob.zip", "class.deep-path"),
    ]


DEEP_PATH = "d/" * 30_000 + "a.c"
GOOD_ZIP = zipped({"a.py": RIGHT})
REFUSED = {
    "class.zip.damaged": lambda: {"a.zip": GOOD_ZIP[:-30]},
    "class.zip.password": lambda: {"a.zip": with_password(GOOD_ZIP)},
    "class.other-archive": lambda: {"a.7z": "7z"},
    "class.no-sources": lambda: {"a.zip": zipped({"a.docx": "x"})},
    "class.too-big": lambda: {"a.zip": zipped({"a.c": bytes(64_000_001)})},
    "class.deep-path": lambda: {"a.zip": zipped({DEEP_PATH: "x"})},
    "class.many-programs": lambda: {f"{number}.c": "x" for number in range(1001)},
}


@pytest.mark.parametrize("code", REFUSED)
def test_a_refusal_names_its_cause(code):
    with pytest.raises(Refusal) as refusal:
        roll_of(REFUSED[code]())
    assert refusal.value.message.code == code


def test_a_zip_with_any_one_byte_spoiled_is_refused_or_gives_the_same_program():
    outcomes = set()
    for at in range(len(GOOD_ZIP)):
        spoiled = GOOD_ZIP[:at] + bytes([GOOD_ZIP[at] ^ 0xFF]) + GOOD_ZIP[at + 1 :]
        try:
            (row,) = roll_of({"a.zip": spoiled}).rows
            outcomes.add(
                row.program.source if row.program else mark_without_run(row.trouble).verdict
            )
        except Refusal:
            outcomes.add("refused")
    assert outcomes == {RIGHT, "refused", "not-checked"}


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_source_saved_on_windows_is_the_same_program(encoding):
    rows = roll_of({"a.py": RIGHT, "b.py": RIGHT.replace("\n", "\r\n").encode(encoding)}).rows
    assert rows[0].program == rows[1].program


def test_only_layout_and_comments_are_set_aside():
    plain = '#include <cstdio>\nint main(){puts("a b");}'
    spaced = '# include <cstdio> // io\nint main ( )\n{ /* go */ puts("a b"); }\n'
    keys = [likeness(source, "cpp") for source in (plain, spaced, plain.replace("a b", "ab"))]
    renamed = RIGHT.replace("dist", "far")
    keys += [likeness(source, "python") for source in (RIGHT, renamed, RIGHT_WITH_COMMENTS)]
    assert groups([*"abcdef"], keys) == [[0, 1], [3, 5]]
    assert groups([*"aacdef"], keys) == [[3, 5]]


def wrong(points, label="", floors=0):
    building = Puzzle((1,) * floors, 1, 1) if floors else None
    return early_mark("wrong-answer", Score(points, []))._replace(label=label, building=building)


def test_the_tally_counts_each_student_once_by_their_best_row_and_a_lucky_pass_apart():
    clean = wrong(100)._replace(verdict="accepted", heading="verdict.accepted", tone="passed")
    lucky = clean._replace(heading="verdict.accepted.lucky", tone="doubtful", label="label.x")
    rows = [
        ("ann", lucky),
        ("ann", clean),
        ("bob", mark_without_run(NO_SOURCE)),
        ("cy", wrong(10, floors=2)),
        ("dee", wrong(40, "label.depth-first", 6)),
        ("eve", wrong(40, "label.depth-first", 4)),
        ("fay", wrong(40, "label.depth-first", 3)),
        ("fay", lucky),
    ]
    assert tally(*zip(*rows, strict=True)) == (
        2,
        6,
        [
            Count("verdict.accepted", "passed", 1, None),
            Count("verdict.accepted.lucky", "doubtful", 1, None),
            Count("label.depth-first", "failed", 2, 5),
            Count("verdict.wrong-answer", "failed", 1, 3),
            Count("verdict.no-program", "plain", 1, None),
        ],
    )


def test_two_whole_programs_of_one_student_keep_their_scores():
    assert settled([wrong(0), wrong(40)]) == [wrong(0), wrong(40)]


def cell_for(text):
    return cells(csv_text([[text]]).encode())[0][0]


@pytest.mark.parametrize(
    "name",
    [
        *("=1+1", "+86", "-x", "@a", " =1", '=a,"b"\n'),
        *("007", "202401010001", "3-12", "3/12", "1.10", "2e5", "3月12日", "May 5", "TRUE"),
    ],
)
def test_a_cell_that_a_spreadsheet_would_run_or_change_stays_text(name):
    assert cell_for(name) == f"'{name}"


@pytest.mark.parametrize(
    "name", ["0", "100", "20240101001", "E2024", "May", "2.py", "2, 10", "3班"]
)
def test_any_other_cell_is_left_alone(name):
    assert cell_for(name) == name
