"""A program's method is told rightly, or not at all. The labels are model-written."""

import json

import pytest

from strange_lift.source.file_names import language_of
from strange_lift.source.method import method, unmarking
from strange_lift.source.reading import read
from tools.build.steps import ROOT

PROGRAMS = ROOT / "tests/programs"
LABELS = json.loads((PROGRAMS / "methods.json").read_text())
PRINTER = "char digits[10]; void put(int x) { if (x > 9) put(x / 10); putchar(digits[x % 10]); }"
SEARCH = "int k[9]; void go(int x) { go(x + k[x]); go(x - k[x]); }"
QUEUE = "queue<int> q; while (!q.empty()) { q.push(q.front() + 1); q.pop(); }"


def source_of(name):
    return read((PROGRAMS / name).read_text(errors="replace"), language_of(name))


@pytest.mark.parametrize("label", LABELS)
def test_no_program_is_given_a_wrong_method_and_most_are_given_one(label):
    told = {name: method(source_of(name)) for name in LABELS[label]}
    assert {name: one for name, one in told.items() if one not in (label, "unknown")} == {}
    assert label == "other" or list(told.values()).count(label) > len(told) / 2


@pytest.mark.parametrize(
    ("functions", "statements", "expected"),
    [
        (SEARCH, QUEUE, "queue"),
        (SEARCH, f"go(1); {QUEUE}", "unknown"),
        (f"{SEARCH} void old() {{ {QUEUE} }}", "go(1);", "recursion"),
        (PRINTER, f"{QUEUE} put(1);", "queue"),
        (PRINTER, "put(1);", "unknown"),
        ("int s[9], top;", "while (top > 0) { int x = s[--top]; s[top++] = x + 1; }", "stack"),
        ("deque<int> q;", "while (q.size()) { q.pop_front(); q.push_front(1); }", "stack"),
        ("deque<int> q;", "while (q.size()) { q.pop_back(); q.push_front(1); }", "queue"),
        ("int k[9];", "while (a != b) a += k[a];", "walk"),
        ("int k[9]; void put(int x) {}", "while (more) { x += k[x]; put(x); }", "unknown"),
        ("int k[9];", "while (now) { last->floor = now->floor + k[now->floor]; }", "unknown"),
        ("Pile q;", "while (!q.empty()) q.push(q.pop());", "unknown"),
        ("int s[9];", "for (int i = 1; i < 9; i++) s[i] = s[i - 1] + 1;", "unknown"),
    ],
)
def test_dead_code_and_lookalikes_in_cpp(functions, statements, expected):
    assert method(read(f"{functions} int main() {{ {statements} }}", "cpp")) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("def go(x):\n go(x + k[x])\n go(x - k[x])\nwhile q:\n q.append(q.pop(0))", "queue"),
        ("while q:\n q.append(q.pop(-1))", "stack"),
        ("while q:\n q.append(q.pop(best))", "unknown"),
        ("while q:\n x = q[-1]\n del q[-1]\n q.append(x)", "unknown"),
        ("while q:\n q.sort()\n q.append(q.pop(0))", "unknown"),
        ("q = LifoQueue()\nwhile not q.empty():\n q.put(q.get())", "unknown"),
        ("for i in range(n):\n d[i + k[i]] = min(d[i + k[i]], d[i] + 1)", "table"),
        ("while a != b:\n seen[a] = True\n a = a + k[a]", "walk"),
        ("for x in level:\n x += k[x]\n later.add(x)", "unknown"),
    ],
)
def test_dead_code_and_lookalikes_in_python(text, expected):
    assert method(read(text, "python")) == expected


def test_a_mark_that_is_taken_off_again():
    sources = {name: source_of(name) for name in LABELS["recursion"]}
    found = {name: one.text_of(node) for name, one in sources.items() if (node := unmarking(one))}
    assert {name: "".join(text.split()) for name, text in found.items()} == {
        "backtracking.cpp": "busy[x]=false",
        "beginners/p17.py": "vis[x]=False",
        "beginners/short_recursion.cpp": "f[now]=0",
        "repairs/tries_every_route.cpp": "used[now]=0",
    }
