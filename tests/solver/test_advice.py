"""Advice fits the method, and a program that follows it to the letter is right."""

import pytest

from gallery import BACKTRACKING, BFS, DEPTH_FIRST, edit, program
from in_process import check
from strange_lift.wording import say

RECURSION = """
def solve(n, a, b, k):
    best = [999] * (n + 1)
    def go(x, d):
        if not 1 <= x <= n or d >= best[x]:
            return
        best[x] = d
        go(x + k[x], d + 1)
        go(x - k[x], d + 1)
    go(a, 0)
    return best[b] if best[b] < 999 else -1
"""
QUEUE = """
def solve(n, a, b, k):
    waiting, seen = [(a, 0)], {a}
    while waiting:
        x, d = waiting.pop(0)
        if x == b:
            return d
        for y in (x + k[x], x - k[x]):
            if 1 <= y <= n and y not in seen:
                seen.add(y)
                waiting.append((y, d + 1))
    return -1
"""
HEAP = """
import heapq
def solve(n, a, b, k):
    heap, best = [(0, a)], [999] * (n + 1)
    best[a] = 0
    while heap:
        d, x = heapq.heappop(heap)
        for y in (x + k[x], x - k[x]):
            if 1 <= y <= n and d + 1 < best[y]:
                best[y] = d + 1
                heapq.heappush(heap, (d + 1, y))
    return best[b] if best[b] < 999 else -1
"""
WALK = """
def solve(n, a, b, k):
    for presses in range(n):
        if a == b:
            return presses
        a += k[a] if b > a else -k[a]
        if not 1 <= a <= n:
            break
    return -1
"""
UP_FIRST = """def solve(n, a, b, k):
    for presses in range(n):
        if a == b:
            return presses
        if a + k[a] <= n:
            a += k[a]
        elif a - k[a] >= 1:
            a -= k[a]
    return -1
"""
NO_MARKS = (" and y not in seen", "")
STACK = ("pop(0)", "pop()")
LATE = ("seen.add(y)", "pass", "        if x == b", "        seen.add(x)\n        if x == b")
NO_COUNTS = (" or d >= best[x]", "", "best[x] = d", "best[x] = min(best[x], d)")

# The wrong program, its cause, the advice, and the program once it has followed that.
ADVICE = {
    "recursion with no marks": (edit(RECURSION, *NO_COUNTS), "no-visited", "best-count", RECURSION),
    "recursion whose marks stay": (DEPTH_FIRST, "depth-first", "best-count", RECURSION),
    "recursion that unmarks": (BACKTRACKING, "repeats-work", "unmarks", RECURSION),
    "recursion that prunes with >": (
        edit(RECURSION, "d >= best", "d > best"),
        *("repeats-work", "best-count", RECURSION),
    ),
    "a queue with no marks": (edit(QUEUE, *NO_MARKS), "no-visited", "mark-on-joining", QUEUE),
    "a queue that marks late": (edit(QUEUE, *LATE), "repeats-work", "mark-on-joining", QUEUE),
    "a queue that stays on K = 0": (
        edit(QUEUE, "y not in seen", "(y not in seen or y == x)"),
        *("stuck-on-zero", "mark-on-joining", QUEUE),
    ),
    "a queue that keeps its front": (
        edit(BFS, "queue.popleft()", "queue[0]"),
        *("never-ends", "take-off", BFS),
    ),
    "recursion that stays put": (
        edit(RECURSION, *NO_COUNTS, "x + k[x]", "x"),
        *("never-ends", "move-on", RECURSION),
    ),
    "a stack": (edit(QUEUE, *STACK), "depth-first", "use-a-queue", QUEUE),
    "a stack with no marks": (edit(QUEUE, *STACK, *NO_MARKS), "no-visited", "use-a-queue", QUEUE),
    "a heap that takes ties": (
        edit(HEAP, "1 < best", "1 <= best"),
        "repeats-work",
        "best-count",
        HEAP,
    ),
    "a greedy walk": (WALK, "greedy", "search", QUEUE),
    "a walk that goes up if it can": (UP_FIRST, "else-if", "search", QUEUE),
}


@pytest.mark.parametrize("name", ADVICE)
def test_the_cause_comes_with_advice_for_the_method(name):
    wrong, code, advice, _ = ADVICE[name]
    report = check(program(wrong, "single"))
    assert (report.cause.code, report.cause.advice.code) == (code, f"advice.{advice}")
    said = [part for one in report.findings for part in (one.sentence, one.advice) if part]
    words = " ".join(say(part.code, **part.values) for part in said)
    if "recursion" in name:
        assert "queue" not in words


@pytest.mark.parametrize(
    "followed", dict.fromkeys(row[-1] for row in ADVICE.values()), ids=lambda _: ""
)
def test_a_program_that_follows_the_advice_passes_cleanly(followed):
    assert check(program(followed, "single")).passed == "clean"
