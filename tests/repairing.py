"""What the tests of the repair share: programs with a slip, and a judge of our own."""

import subprocess
import sys
import tomllib
from random import Random
from typing import NamedTuple

import in_process
from gallery import edit
from oracle import PROGRAMS, case_text, fewest_presses
from strange_lift.source.file_names import language_of
from strange_lift.wording import say

SLIPS = tomllib.loads((PROGRAMS / "repairs/slips.toml").read_text(encoding="utf-8"))
VARIANTS = tomllib.loads((PROGRAMS / "repairs/variants.toml").read_text(encoding="utf-8"))


class Slip(NamedTuple):
    source: str
    language: str
    files: str


def slip(name, *others):
    """The `others` must be slips in the same program."""
    slips = SLIPS | VARIANTS
    file = PROGRAMS / "repairs" / slips[name]["right"]
    source = file.read_text(encoding="utf-8")
    for one in (name, *others):
        source = edit(source, *slips[one]["slip"])
    return Slip(source, language_of(file.name), slips[name].get("files", ""))


def changes(found):
    assert all(say(reason.code, **reason.values) for reason in [*found.reasons, found.hint])
    return [line.text.strip() for line in found.diff if line.sign == "+"]


def _tests(form):
    random = Random(7)
    cases = []
    for floors in (1, 2, 3, 5, 6, 8, 9, 12, 20, 200) * 3:
        k = random.choices(range(min(floors, 4) + 1), k=floors)
        cases.append((k, random.randint(1, floors), random.randint(1, floors)))
    return [cases[:10], cases[10:][::-1]] if form == "hdu" else [[case] for case in cases]


def assert_right(source, language, form, folder, files=""):
    """Built and run with nothing of the checker's. Every case has to get its own answer."""
    if language != "python":
        (folder / "main").write_text(source, encoding="utf-8")
        flags = ["-O2", "-w", "-fsanitize=bounds", "-fno-sanitize-recover"]
        compiler = ["cc", "-x", "c"] if language == "c" else ["c++", "-x", "c++"]
        subprocess.run([*compiler, "main", *flags], cwd=folder, check=True)
    for cases in _tests(form):
        text = "".join(case_text(*case) for case in cases) + ("0\n" if form == "hdu" else "")
        output = _output(source, language, text, folder, files)
        assert output.splitlines() == [str(fewest_presses(*case)) for case in cases]


def _output(source, language, text, folder, files):
    if language == "python" and "sys" not in source:
        run = in_process.run(source, text)
        assert run.ending == "finished"
        return run.output
    command = [sys.executable, "-ISc", source] if language == "python" else [folder / "a.out"]
    (folder / f"{files}.in").write_text(text)
    output = subprocess.check_output(command, input=text, text=True, cwd=folder)
    return (folder / f"{files}.out").read_text() if files else output
