"""What must hold on Windows as on Linux. The workflow runs this file on both, so it imports nothing
that only one has. It makes few runs, as a process is slow to start there."""

import json
import sys

import pytest

from gallery import BFS, program
from one_run import facts_of
from strange_lift.judge.endings import ended
from strange_lift.runners.machine import machine

C_BFS = """#include <stdio.h>
int n, a, b, k[205], d[205], q[205], open, write;
int main() {
    %s
    while (scanf("%%d", &n) == 1 && n) {
        int i, head = 0, tail = 0;
        scanf("%%d %%d", &a, &b);
        for (i = 1; i <= n; i++) scanf("%%d", k + i), d[i] = -1;
        for (d[q[tail++] = a] = 0; head < tail; head++)
            for (i = -1; i <= 1; i += 2) {
                int x = q[head], y = x + i * k[x];
                if (y >= 1 && y <= n && d[y] < 0) d[q[tail++] = y] = d[x] + 1;
            }
        printf("%%d\\n", d[b]);
    }
    return 0;
}
"""
FILES = 'freopen("lift.in", "r", stdin); freopen("lift.out", "w", stdout);'
STREAMS = """#include <fstream>
#include <string>
int main() {
    std::ifstream in((std::string("lift") + ".in").c_str());
    std::ofstream out("lift.out");
    try { throw 1; } catch (int) {}
    for (int n; in >> n;) if (n == 2) out << 3 << std::endl;
}
"""


@pytest.fixture
def check(cli, tmp_path):
    folder = tmp_path / "my work"
    folder.mkdir()
    (folder / "1.in").write_bytes(b"5 1 5\r\n3 3 1 2 5\r\n0\r\n")

    def check(name, source, *options):
        (folder / name).write_bytes(source if isinstance(source, bytes) else source.encode())
        _, output, messages = cli("check", "--json", *options, "1.in", name, cwd=folder)
        assert output, messages
        return json.loads(output)

    return check


def codes(report):
    return [finding["code"] for finding in report["findings"]]


@pytest.fixture(scope="module")
def this_machine():
    with machine(1) as opened:
        yield opened


def test_line_ends_are_not_translated(this_machine, check):
    text = "a\r\nb\n\x1a\n"
    echoes = {
        "python": "import sys\nprint(end=sys.stdin.read())",
        "c": "#include <stdio.h>\nint main() { for (int c; (c = getchar()) >= 0;) putchar(c); }",
    }
    for language, echo in echoes.items():
        assert facts_of(this_machine, echo, language, inputs=[text]).output == text
    assert check("a.py", program(BFS, "hdu"))["verdict"] == "accepted"


@pytest.mark.parametrize("options", [[], ["--files", "lift"]], ids=["any file", "contest files"])
def test_a_program_reads_and_writes_named_files(check, options):
    python = "import sys\nsys.stdin, sys.stdout = open('lift.in'), open('lift.out', 'w')\n"
    sources = {"a.c": C_BFS % FILES, "a.cpp": STREAMS, "a.py": python + program(BFS, "hdu")}
    for name, source in sources.items():
        report = check(name, source, "--format", "hdu", *options)
        assert (report["verdict"], "uses-files" in codes(report)) == ("accepted", not options), name


@pytest.mark.parametrize(
    ("statement", "ending", "fault"),
    [
        ("*(int *)(size_t)zero = 1;", "crashed", "null-pointer"),
        ("*(int *)((size_t)-99 + zero) = 1;", "crashed", "bad-memory"),
        ("zero = 9 / zero;", "crashed", "divides-by-zero"),
        ("abort();", "crashed", "other"),
        ("exit(3);", "crashed", "exit-status"),
        ("if (!zero) main(); zero++;", "out-of-stack", None),
        ("volatile char big[6 << 20]; big[zero] = 1;", "finished", None),
        ("while (!zero);", "timed-out", None),
    ],
)
def test_how_a_program_ends_is_known(this_machine, statement, ending, fault):
    source = f"#include <stdlib.h>\nvolatile int zero;\nint main() {{ {statement} return 0; }}"
    run = ended(facts_of(this_machine, source, "c"))
    assert (run.ending, run.fault) == (ending, fault)


def test_a_crash_is_explained_on_its_line(check):
    report = check("a.c", C_BFS % "*(int *volatile)(size_t)n = 1;", "--format", "hdu")
    assert (report["verdict"], report["line"]) == ("runtime-error", 4)
    assert codes(report) == ["null-pointer"]


def test_python_is_stopped_whether_it_works_or_waits(this_machine):
    for source in ("while True: pass", "import time\ntime.sleep(999)"):
        assert ended(facts_of(this_machine, source)).ending == "timed-out"


def test_a_python_source_is_read_in_the_encoding_that_it_names(check):
    source = "# coding: gbk\n楼层 = '乗'\n" + program(BFS, "hdu")
    assert check("a.py", source.encode("gbk"))["verdict"] == "accepted"
    assert check("a.py", source.encode("gbk"), "--csv", "marks.csv")["score"] == 100


def test_a_command_is_run_as_it_is(cli, tmp_path):
    (tmp_path / "1.in").write_bytes(b"5 1 5\n3 3 1 2 5\n")
    command = ["--", sys.executable, "-IS", "-c", "print(3)"]
    assert cli("check", "--tests", "1.in", *command, cwd=tmp_path)[0] == 0
