"""What must hold on Windows as on Linux. The workflow runs this file on both, so it imports nothing
that only one has. Each program gets one small test, as a process is slow to start there."""

import json
import sys

import pytest

from gallery import BFS, program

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


def test_line_ends_are_not_translated(check):
    raw = "import sys\nprint(sys.stdin.read().count(chr(13)))"
    assert check("a.py", raw)["verdict"] == "accepted"
    assert check("a.py", program(BFS, "hdu") + "print(7)")["got"].endswith("\n7\n")
    assert "\r" not in check("a.c", C_BFS % 'puts("7");')["got"]


@pytest.mark.parametrize("options", [[], ["--files", "lift"]], ids=["any file", "contest files"])
def test_a_program_reads_and_writes_named_files(check, options):
    python = "import sys\nsys.stdin, sys.stdout = open('lift.in'), open('lift.out', 'w')\n"
    sources = {"a.c": C_BFS % FILES, "a.cpp": STREAMS, "a.py": python + program(BFS, "hdu")}
    for name, source in sources.items():
        report = check(name, source, "--format", "hdu", *options)
        assert (report["verdict"], "uses-files" in codes(report)) == ("accepted", not options), name


@pytest.mark.parametrize(
    ("statement", "code"),
    [
        ("*(int *volatile)(size_t)n = 1;", "null-pointer"),
        ('a = printf("") + 9; b = a / n; putchar(b);', "divides-by-zero"),
        ("if (!n) main(); putchar(n++);", "endless-recursion"),
    ],
    ids=["null", "zero", "stack"],
)
def test_a_crash_is_explained(check, statement, code):
    report = check("a.c", C_BFS % statement, "--format", "hdu")
    assert (report["verdict"], codes(report)[:1], report["line"]) == ("runtime-error", [code], 4)


def test_the_stack_is_as_big_as_a_judges(check):
    local = "volatile char big[6 << 20]; for (a = 0; a < 6 << 20; a++) big[a] = 1;"
    assert check("a.c", C_BFS % local)["verdict"] == "accepted"


def test_a_program_that_never_ends_is_stopped_and_its_loop_is_named(check):
    source = "input()\nwhile True:\n    pass"
    report = check("a.py", source, "--format", "hdu", "--time-limit", "0.5")
    assert (report["verdict"], report["line"]) == ("time-limit", 2)


def test_a_command_is_run_as_it_is(cli, tmp_path):
    (tmp_path / "1.in").write_bytes(b"5 1 5\n3 3 1 2 5\n")
    command = ["--", sys.executable, "-IS", "-c", "print(3)"]
    assert cli("check", "--tests", "1.in", *command, cwd=tmp_path)[0] == 0
