"""`strange-lift check` on a class, with real processes."""

import errno
import json
import os
import re
import subprocess
import sys
from pathlib import Path
from threading import Event
from unicodedata import east_asian_width

import pytest

from homework import CLASS, GOES_DEEP, NEVER_MINUS_ONE, RIGHT, cells, write, zipped
from oracle import PROGRAMS, cases_of, fewest_presses
from strange_lift.classroom.roll import take_roll
from strange_lift.classroom.unpack import unpack
from strange_lift.cli.class_table import write_csv
from strange_lift.cli.homework import files_in
from strange_lift.judge.pack import pack_files
from strange_lift.messages import Refusal
from strange_lift.runners import compilers
from strange_lift.toolchain.requests import Build


@pytest.fixture
def quickly(cli, tmp_path):
    """Marks on one test of the teacher's."""
    write(tmp_path, {"1.in": "5 1 5\n3 3 1 2 5\n0\n"})
    return lambda *words: cli("check", "--tests", "1.in", *words, cwd=tmp_path)


def rows_in(output):
    return [json.loads(line) for line in output.splitlines()]


def test_a_zip_gives_an_aligned_table_a_tally_and_a_csv_in_the_locales_language(
    cli, tmp_path, monkeypatch
):
    write(tmp_path, {"hw.zip": zipped(CLASS, is_gbk=True)})
    monkeypatch.setenv("LC_ALL", "zh_CN.UTF-8")
    status, output, messages = cli("check", "hw.zip", "--gbk", "--csv", "marks.csv", cwd=tmp_path)
    table, tally, alike = (block.splitlines() for block in output.split("\n\n"))
    names_and_scores = [re.match(r".*?  +\d+", line)[0] for line in table]
    widths = {sum(1 + (east_asian_width(x) == "W") for x in text) for text in names_and_scores}
    assert (status, len(table), len(widths)) == (1, 6, 1)
    assert [int(line.split()[0]) for line in tally[1:]] == [2, 2, 1, 1]
    assert [line.strip() for line in alike[1:3]] == [
        "2.py, =小明/main.py",
        "10.py, 李四/lift/a.PY.txt",
    ]
    assert "2 个其他类型的文件：main.exe, lift.exe" in messages
    rows = cells((tmp_path / "marks.csv").read_bytes())
    assert [row[0] for row in rows] == ["学生", "2", "3", "10", "'=小明", "李四", "王五"]
    assert rows[2][2:6] == ["0", "编译错误（CE）", "中文标点", "1"]
    assert {file.name for file in tmp_path.iterdir()} == {"hw.zip", "marks.csv"}


def test_the_score_is_five_for_each_test_of_the_pack_or_a_share_of_the_teachers(cli, tmp_path):
    write(tmp_path, {"hw/a.py": NEVER_MINUS_ONE, "hw/b.py": RIGHT})
    inputs = [text for name, text in pack_files("hdu", 1).items() if name.endswith(".in")]
    routes = [all(fewest_presses(*case) >= 0 for case in cases_of(text)) for text in inputs]
    failed = [number for number, has_routes in enumerate(routes, 1) if not has_routes]
    rows = rows_in(cli("check", "--json", "hw", cwd=tmp_path)[1])
    assert [row["score"] for row in rows] == [5 * sum(routes), 100]
    assert [row["failed_tests"] for row in rows] == [failed, []]
    write(tmp_path, {"t/1.in": "2 1 2\n0 0\n0\n", "t/2.in": "2 1 2\n1 0\n0\n"})
    rows = rows_in(cli("check", "--json", "hw", "--tests", "t", cwd=tmp_path)[1])
    assert [row["score"] for row in rows] == [50, 100]


def test_a_listing_with_a_stray_file_first_is_a_class(quickly, tmp_path):
    write(tmp_path, {"hw/a.exe": "#!/bin/sh\ntouch ran\n", "hw/b.py": RIGHT, "hw/c.py": RIGHT})
    (tmp_path / "hw/a.exe").chmod(0o755)
    status, output, messages = quickly("--json", "hw/a.exe", "hw/b.py", "hw/c.py")
    assert (status, [row["student"] for row in rows_in(output)]) == (0, ["b", "c"])
    assert "a.exe" in messages
    assert not (tmp_path / "ran").exists()


def test_every_ending_of_a_source_is_built(quickly, tmp_path):
    source = 'int main() { __builtin_puts(true ? "3" : ""); }'
    write(tmp_path, {"a.cxx": source, "b.CPP.txt": source})
    assert [row["score"] for row in rows_in(quickly("--json", "a.cxx", "b.CPP.txt")[1])] == [
        100,
        100,
    ]


@pytest.mark.thorough
def test_a_precompiled_header_serves_a_program_and_leaves_an_error_its_line(tmp_path, monkeypatch):
    monkeypatch.setattr(compilers, "_WISHES_FOR_HEADER", 1)
    compiler = compilers.Compiler(tmp_path, None, Event())
    right = "#include <bits/stdc++.h>\nint main() { std::cout << std::max(2, 3); }"
    assert compiler.build(Build("right", right, "cpp", True), tmp_path).is_runnable
    assert subprocess.check_output(tmp_path / "main.exe", cwd=tmp_path) == b"3"
    assert len([*tmp_path.glob("*/*.gch")]) == 1
    wrong = compiler.build(Build("wrong", right.replace(";", ""), "cpp", True), tmp_path)
    assert re.search(r"^main.cpp:2:\d+: error", wrong.compiler_output, re.M)


def test_a_slip_is_named_before_any_marking(quickly, tmp_path):
    write(tmp_path, {"hw/a.py": RIGHT, "hw/b.py": RIGHT, "hw.rar": "Rar!"})
    for words, blamed in [
        (["hw", "nosuchfolder"], "Cannot read “nosuchfolder”"),
        (["hw.rar"], "hw.rar: Only a .zip"),
        (["--csv", "hw/a.py", "hw/b.py"], "would overwrite “hw/a.py”"),
        (["--csv", "nowhere/marks.csv", "hw"], "nowhere/marks.csv"),
    ]:
        status, output, messages = quickly(*words)
        assert (status, output, blamed in messages) == (2, "", True)
    assert (tmp_path / "hw/a.py").read_text() == RIGHT


def test_a_file_that_cannot_be_checked_spoils_no_other(quickly, tmp_path):
    write(tmp_path, {"hw/a.c": "x" * 300_000, "hw/b.py": RIGHT})
    status, output, messages = quickly("--json", "hw")
    assert [row["verdict"] for row in rows_in(output)] == ["not-checked", "accepted"]
    assert (status, "a.c" in messages, "200 kB" in messages) == (2, True, True)


def test_what_we_cannot_open_or_run_is_never_a_0(quickly, tmp_path):
    prints = '#include <stdio.h>\nint answer();\nint main() { printf("%d\\n", answer()); }'
    files = {
        "hw/ann/a.py": "import numpy_or_the_like\n" + RIGHT,
        "hw/bob/main.py": "import search\nsearch.run()",
        "hw/bob/search.py": "def run(): print(3)",
        "hw/cy/main.c": '#include "lift.h"\n' + prints,
        "hw/cy/lift.h": "int answer() { return 3; }",
        "hw/dee/main.c": prints,
        "hw/dee/lift.c": "int answer() { return 3; }",
        "hw/eve.zip": zipped({"a.rar": "Rar!"}),
        "hw/fay/main.py": "from queue import Mine",
        "hw/fay/queue.py": "class Mine: pass",
    }
    write(tmp_path, files)
    status, output, _ = quickly("--json", "hw")
    rows = rows_in(output)
    assert (status, len(rows)) == (2, 9)
    assert {(row["verdict"], row["score"]) for row in rows} == {("not-checked", None)}
    assert all("takes one" in row["reason"] for row in rows[1:6])


def test_a_pass_by_luck_says_so_in_the_table_the_tally_and_the_csv(cli, tmp_path):
    lucky = (PROGRAMS / "right_but_peeks_outside.cpp").read_text()
    write(tmp_path, {"hw/ann.cpp": lucky, "hw/bob.py": RIGHT})
    status, output, _ = cli("check", "hw", "--csv", "marks.csv", cwd=tmp_path)
    assert (status, output.count("only by luck"), "2 of 2 accepted" in output) == (0, 2, True)
    assert "only by luck" in cells((tmp_path / "marks.csv").read_bytes())[1][3]


def test_escape_codes_in_names_reach_neither_the_terminal_nor_the_csv(quickly, tmp_path):
    odd = "\x1b[2J\x9b\x07\r"
    files = {f"a{odd}.py": RIGHT, f"b{odd}/a.rar": "x", f"c{odd}.txt": "x", f"d{odd}.py": RIGHT}
    write(tmp_path, {"hw.zip": zipped(files), f"{odd}.in": "x"})
    said = [*quickly("hw.zip", "--csv", "marks.csv")[1:], quickly(f"no{odd}.zip")[2]]
    said += [quickly("hw.zip", f"{odd}.in")[2], quickly("hw.zip", "--csv", f"{odd}.py")[2]]
    said += [cell for row in cells((tmp_path / "marks.csv").read_bytes()) for cell in row]
    assert all("[2J" in text for text in said[:5])
    assert not re.search("[\x1b\x9b\x07\r]", "".join(said))


def test_a_csv_that_cannot_be_written_leaves_the_old_one_whole(tmp_path, monkeypatch):
    def fill_the_disk(path, data):
        path.write_text("half")
        raise OSError(errno.ENOSPC, "No space left on device")

    file = write(tmp_path, {"marks.csv": "old"}) / "marks.csv"
    monkeypatch.setattr(Path, "write_bytes", fill_the_disk)
    with pytest.raises(Refusal) as refusal:
        write_csv(file, [], [], is_gbk=False)
    assert refusal.value.message.values["name"] == str(file)
    assert ([*tmp_path.iterdir()], file.read_text()) == ([file], "old")


def test_a_folder_that_may_not_be_read_has_its_row(tmp_path, monkeypatch):
    write(tmp_path, {"ann/a.py": RIGHT, "bob/a.py": RIGHT})
    listdir = os.listdir

    def refusing(path):  # permissions would not stop root
        if path.name == "bob":
            raise PermissionError
        return listdir(path)

    monkeypatch.setattr(os, "listdir", refusing)
    _, bob = take_roll(unpack(files_in([tmp_path]))).rows
    assert (bob.student.text, bob.trouble.code) == ("bob", "class.unreadable")


@pytest.mark.usefixtures("cli")
def test_a_failure_counts_though_nobody_reads_on(tmp_path):
    write(tmp_path, {"a.py": RIGHT, "b.py": GOES_DEEP})
    command = [sys.executable, "-m", "strange_lift", "check", tmp_path]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        process.stdout.close()
    assert process.returncode == 1
