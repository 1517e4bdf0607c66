"""A program for each finding, with all that it must be told, in order: `code.variant@line`.

QUICK programs are Python that runs in the test's own process, which watches nothing. The others are
built and run as the command would.
"""

from gallery import (
    BACKTRACKING,
    BFS,
    COUNTER_NEVER_LOWERED,
    DEPTH_FIRST,
    DIJKSTRA,
    MOVES,
    READ,
    WRONG,
    bfs,
    early,
    edit,
    program,
)

ONE, MANY = READ["single"], READ["hdu"]
INFINITY = ("return dist[b]", "return dist[b] % 1000")
UNTIL_THE_END = """
while True:
    try:
        head = input()
    except EOFError:
        break
    print(solve(*map(int, head.split()), [0, *map(int, input().split())]))
"""
UNPACKING = """
while True:
    n, a, b = map(int, input().split())
    print(solve(n, a, b, [0, *map(int, input().split())]))
"""
MARKS_WHEN_TAKEN = """
def solve(n, a, b, k):
    seen, queue = set(), [(a, 0)]
    for x, d in queue:
        if x == b:
            return d
        seen.add(x)
        queue += [(y, d + 1) for y in (x + k[x], x - k[x]) if 0 < y <= n and y not in seen]
    return -1
"""


def single(solution):
    return program(solution, "single")


def only(condition):
    return single(bfs("dist[y] < 0", f"dist[y] < 0 and {condition}"))


def gallery(name):
    return single(WRONG[name][0])


# The source, what it is told, and perhaps options.
QUICK = {
    "a prompt": (BFS + 'print("2 lines:")' + ONE, "extra-output"),
    "a label": (BFS + edit(MANY, "print(", "print('Case 1:', "), "extra-output"),
    "a debugging line": (
        single(bfs("dist[a] = 0", "dist[a] = 0; print(a)")),
        "extra-output.numbers",
    ),
    "blank lines": (BFS + MANY + "    print()", "extra-output.blank"),
    "no line breaks": (BFS + edit(MANY, "])" + ")", "]), end='')"), "no-line-breaks"),
    "prints nothing": (BFS + edit(ONE, "print(", "answer = ("), "no-output"),
    "drops what it returns": (BFS + edit(ONE, "print(", "("), "returns-answer.call@17"),
    "Python 2's print": (BFS + edit(ONE, "print(", "print 0 + ("), "python-2@17"),
    "Python 2's input": ("line = raw_input()", "python-2@1"),
    "Python 2's input, caught": ("try:\n  print(raw_input())\nexcept:\n  pass", "python-2@2"),
    "Python 2's queue": ("from Queue import Queue", "python-2@1"),
    "a relative import": ("from . import lift", "missing-module.own@1"),
    "one answer for all": (gallery("constant"), "constant"),
    "yes or no": (single(bfs("return dist[b]", "return ['No', 'Yes'][dist[b] >= 0]")), "no-number"),
    "infinity": (single(bfs(*INFINITY)), "no-minus-one"),
    "a word for -1": (
        single(bfs("n dist[b]", "n 'no' if dist[b] < 0 else dist[b]")),
        "no-minus-one",
    ),
    "nothing for -1": (
        single(bfs("n dist[b]", "n '' if dist[b] < 0 else dist[b]")),
        "no-minus-one.nothing",
    ),
    "A = B is -1": (gallery("A = B is -1"), "already-there"),
    "K = 0 overwrites": (gallery("K = 0 overwrites"), "zero-overwrites"),
    "no closing 0": (BFS + UNTIL_THE_END, "no-closing-zero"),
    "one case in HDU's form": (BFS + ONE, "first-case-only", {"form": "hdu"}),
    "marks left over": (
        program(
            bfs("    dist = [-1] * 202\n", "", "def solve", "dist = [-1] * 202\ndef solve"), "hdu"
        ),
        "leftover",
    ),
    "waits for a key": (single(BFS) + "input('press enter')", "reads-past-end@17"),
    "misspelt": (program(bfs("deque([a])", "Deque([a])"), "hdu"), "unset-name@6"),
    "a line as one number": ("n = int(input())", "misreads@1"),
    "text as a number": ("n, a, b = input().split()\nprint(n + 1)", "wrong-type@2"),
    "a floor never reached": (single("def solve(n, a, b, k):\n    return {a: 0}[b]"), "bad-key@2"),
    "unpacks the closing 0": (BFS.lstrip() + UNPACKING, "unpacks.closing-zero@16", {"form": "hdu"}),
    "unpacks the Ks": ("while True:\n    n, a, b = input().split()", "unpacks@2"),
    "pops too often": (single(bfs("while queue", "while True")), "empty-container@8"),
    "numpy": ("import numpy_or_the_like\n" + BFS + ONE, "missing-module@1"),
    "another exception": ("import json\njson.loads(input())", "crash@2"),
    "divides by a K": (
        single(bfs("dist[a] = 0", "dist[a] = 0 // k[a]")),
        "divides-by-zero.named@5",
    ),
    "hangs in every search": (program(bfs("queue.popleft()", "queue[0]"), "hdu"), "never-ends"),
    "no marks": (single(bfs(" and dist[y] < 0", " and y != x")), "no-visited"),
    "goes on from K = 0": (single(bfs("dist[y] < 0", "(dist[y] < 0 or y == x)")), "stuck-on-zero"),
    "backtracks": (single(BACKTRACKING), "repeats-work"),
    "marks when taken": (program(MARKS_WHEN_TAKEN, "hdu"), "repeats-work"),
    "slow when tall": (
        single(bfs("dist[a] = 0", "dist[a] = 0\n    for _ in range(n**3): pass")),
        "too-slow",
    ),
    "small array": (gallery("array of 100"), "bad-index@13 too-tall"),
    "indexes before testing": (
        single(bfs("1 <= y <= n and dist[y] < 0", "dist[y] < 0 and 1 <= y <= n")),
        "bad-index@10",
    ),
    "low limit": (only("dist[x] < 50"), "long-route"),
    "K of one digit": (gallery("K of one digit"), "only-when.tall"),
    "dead goal": (single(early("k[b] == 0 and a != b", -1)), "only-when.dead-goal"),
    "counter": (single(COUNTER_NEVER_LOWERED), "too-many"),
    "never up to 3 from 2": (only("(x, y) != (2, 3) and (x, y) != (4, 6)"), "misses-routes.best"),
    "gives up after a press": (only("dist[x] < 1"), "one-press"),
    "gives up after two": (only("dist[x] < 2"), "misses-routes"),
    "never moves": (only("y < 0"), "never-moves"),
    "turns back at the top": (
        single(edit(DIJKSTRA, "if x == b", "if x == b < n", "x <= n", "x < n")),
        "no-top-floor",
    ),
    "counts that are all garbage": (single(bfs("dist[b]", "0 if a == b else -99 - n")), ""),
    "a prompt hides no mistake": (
        'print("n a b:")\n'
        + single(
            bfs(
                "+ k[x], x - k[x]",
                "+ k[x + 1], x - k[x + 1]",
                "dist[a] = 0",
                "dist[a], k = 0, [*k, 0]",
            )
        ),
        "extra-output k-shifted",
    ),
    "answers the closing 0": (
        BFS + UNTIL_THE_END.replace("    print(", '    print(0 if head == "0" else '),
        "no-closing-zero",
        {"form": "hdu"},
    ),
    "counts up to 2": (single(bfs("dist[x] + 1", "min(dist[x] + 1, 2)")), "too-few"),
    "wraps round": (gallery("wraps round"), "false-route"),
    "depth first": (single(DEPTH_FIRST), "depth-first"),
    "marked late": (gallery("marked late"), "marked-late"),
    "counts visits": (single(bfs("dist[x] + 1", "max(dist) + 1")), "counts-visits"),
    "swapped": (gallery("swapped"), "swapped"),
    "starts from 1": (single(bfs("dist[a] = 0", "a = 1; dist[a] = 0")), "starts-at-one"),
    "goes to the top": (single(bfs("n dist[b]", "n dist[n]")), "ends-at-top"),
    "bounded by B": (gallery("bounded by B"), "bounded-by-goal"),
    "floor 0": (gallery("floor 0 wraps"), "floor-zero"),
    "K from above": (single(bfs("dist[a] = 0", "dist[a], k = 0, k[1:] + [0]")), "k-shifted"),
    "K from below": (single(bfs("dist[a] = 0", "dist[a], k = 0, [0] + k")), "k-from-below"),
    "no first floor": (gallery("no first floor"), "no-first-floor"),
    "no top floor": (gallery("no top floor"), "no-top-floor"),
    "stuck on floor 1": (only("x > 1"), "stuck-on-first"),
    "stuck on top": (only("x < n"), "stuck-on-top"),
    "down only": (only("y < x"), "down-only"),
    "one button": (single(bfs("queue.append(y)", "queue.append(y); break")), "else-if"),
    "break for continue": (gallery("break for continue"), "gives-up-early"),
    "greedy": (gallery("heads for the goal"), "greedy"),
    "clamped": (gallery("clamped"), "clamped"),
    "both ways": (
        single(bfs(MOVES, "[y for y in range(1, n + 1) if abs(x - y) in (k[x], k[y])]")),
        "both-ways",
    ),
    "one too few": (single(bfs("n dist[b]", "n dist[b] - (dist[b] > 0)")), "one-too-few"),
    "prompt and infinity": (bfs(*INFINITY) + 'print("go")' + ONE, "extra-output no-minus-one"),
    "depth and infinity": (single(edit(DEPTH_FIRST, "=-1", "=999")), "depth-first no-route-answer"),
    "up only and one over": (
        single(bfs(MOVES, "(x + k[x],)", "dist[a] = 0", "dist[a] = 1")),
        "counts-floors up-only",
    ),
    "a full-width colon": ("if x：\n  pass", "full-width@1"),
    "a code fence": ("```python\nprint(1)\n```", "pasted-text.fence@1"),
    "line numbers": ("1 x = 1\n2 y = 2\n3 z = 3\n4 print(x)", "pasted-text.numbers@1"),
    "a no-break space": ("if 1:\n\xa0 pass", "pasted-text.space@2"),
    "not indented": ("if 1:\nprint(1)", "indentation@2"),
}

C = r"""#include <stdio.h>
int n, a, b, k[205], d[205], q[205], head, tail;
void reach(int x, int presses) {
    if (x < 1 || x > n || d[x] >= 0) return;
    d[x] = presses;
    q[tail++] = x;
}
int main() {
    scanf("%d%d%d", &n, &a, &b);
    for (int i = 1; i <= n; i++) scanf("%d", &k[i]), d[i] = -1;
    reach(a, 0);
    while (head < tail) {
        int x = q[head++];
        reach(x + k[x], d[x] + 1);
        reach(x - k[x], d[x] + 1);
    }
    printf("%d\n", d[b]);
    return 0;
}
"""
START = "reach(a, 0);"
RECURSION = (
    "q[tail++] = x;",
    "reach(x + k[x], presses + 1), reach(x - k[x], presses + 1), tail = 0;",
)

# Each passes if its variable starts with 0, or with most other values.
UNSET_MARKS = (
    *(START, f"int seen[205]; {START}"),
    *("q[head++];", "q[head++]; if (seen[x] == 1) continue; seen[x] = 1;"),
)
UNSET_FLAG = (
    *(START, f"int found; {START}"),
    *("q[head++];", "q[head++]; if (x == b) found = 1;"),
    *(", d[b])", ", found == 1 && d[b] < 0 ? 0 : d[b])"),
)
MANY_CASES = (
    *('scanf("%d%d%d"', 'while (scanf("%d%d%d"', "&b);", "&b) == 3) { head = tail = 0;"),
    *("return 0;", "} return 0;"),
)
TOUCHES_40_MB = (
    *("int n,", "volatile char big[40 << 20]; int n,"),
    *(START, f"if (n == 200) for (int i = 0; i < 40 << 20; i += 4096) big[i] = 1; {START}"),
)
PEEKS = ("x < 1 ||", "d[x] == 999 || x < 1 ||")
FIRST_COUNT_STAYS = ("d[x] = presses;", "if (d[x] < 0) d[x] = presses;")
MARKS_LATE = ("d[x] >= 0) return", "(d[x] >= 0 && d[x] < presses)) return")


def c(*changes):
    return "c", edit(C, *changes)


def cpp(*changes, header="cstdio"):
    return "cpp", edit(C, "stdio.h", header, *changes)


def first(statement):
    return START, f"{statement} {START}"


def with_header(name):
    return "int n,", f"#include <{name}>\nint n,"


def unsynced(line_end):
    printing = f"std::cout << d[b] << {line_end}; fclose(stdout)"
    unsync = first("std::ios::sync_with_stdio(0);")
    return cpp(*unsync, 'printf("%d\\n", d[b])', printing, header="iostream")


# The language and the source, what it is told, and perhaps options.
BUILT = {
    "no main": (*c("main", "mian"), "no-main"),
    "lost semicolon": (*c("d[x] = presses;", "d[x] = presses"), "no-semicolon@5"),
    "lost after a declaration": (*c("q[head++];", "q[head++]"), "no-semicolon@13"),
    "lost after a struct": (
        *cpp("int main", "struct stop { int at; }\nint main"),
        "no-semicolon@8",
    ),
    "lost after an if": (*c("0) return;", "0) reach(0, 0)"), "no-semicolon@4"),
    "a lost sign is no lost semicolon": (*c("d[x] = presses", "d[x] presses"), ""),
    "unknown name": (*c("d[x] = presses", "d[x] = pressed"), "unknown-name@5"),
    "no body": (*cpp("int main", "void go();\nint main", *first("go();")), "no-body@8"),
    "a wide semicolon": (*c("tail;", "tail；"), "full-width@2"),
    "void main": (*cpp("int main", "void main", "return 0", "return"), "void-main@8"),
    "conio.h": (*c(*with_header("conio.h")), "windows-only.header@2"),
    "%I64d": (*c('"%d\\n", d[b]', '"%I64d\\n", (long long)d[b]'), "windows-only@17"),
    "a backslash": (*cpp(header="bits\\stdc++.h"), "windows-only.header-name@1"),
    "a capital": (*c("stdio", "Stdio"), "windows-only.header-name@1"),
    "a header of its own": (*c("<stdio.h>", '"lift.h"'), "own-header@1"),
    "bare main": (*c("int main", "main"), "bare-main@8"),
    "typeof": (*c("int x = q", "typeof(head) x = q"), "gnu-keyword@13"),
    "an attribute": (
        *c("void reach", '__attribute__((optimize("O3"))) void reach'),
        "optimize-pragma.attribute@3",
    ),
    "closes before flushing": (*unsynced('"\\n"'), "closes-output@17"),
    "flushes before closing": (*unsynced("std::endl"), ""),
    "returns the answer": (*c('printf("%d\\n", d[b])', "return d[b]"), "returns-answer@17"),
    "returns only -1": (
        *c("    printf", "    if (d[b] < 0) return -1; printf"),
        "returns-answer@17",
    ),
    "a habit is no cause": (
        *c("x > n", "x >= n && presses", *first("memset(q, 0, 4);")),
        "no-top-floor never-tries.up missing-include@11",
    ),
    "no marks, but a limit": (
        *c(" || d[x] >= 0", " || tail > 8999", "q[205]", "q[9000]", *FIRST_COUNT_STAYS, *PEEKS),
        "repeats-work out-of-bounds.below@4",
    ),
    "marks late in a small queue": (*c(*MARKS_LATE), "repeats-work.ride out-of-bounds.queue@6"),
    "touches 40 MB": (*c(*MANY_CASES, *TOUCHES_40_MB), "much-memory"),
    "a full queue": (*c(" || d[x] >= 0", ""), "no-visited out-of-bounds.queue@6 already-there"),
    "fills one place too many": (
        *c(*first("for (volatile int i = 0; i <= 205; i++) q[i] = 0;")),
        "out-of-bounds@11",
    ),
    "y1": (*cpp(*with_header("cmath"), "tail;", "tail, y1;"), "name-clash@3"),
    "memset in C++": (*cpp(*first("memset(q, 0, 4);")), "missing-include@11"),
    "memset in C": (*c(*first("memset(q, 0, 4);")), "missing-include@11"),
    "called too soon": (
        *c(*first("later();"), "0;\n}", "0;\n}\nint later() {}"),
        "undeclared-function@11",
    ),
    "pragma": (*c("int n,", "#pragma GCC optimize(2)\nint n,"), "optimize-pragma@2"),
    "a huge array": (*c("q[205]", "q[100000005]"), "big-array@2"),
    "a huge filled array": (*c("head,", "big[10005][10005] = {-1}, head,"), "big-array.filled@2"),
    "a huge local array": (
        *c(*first("volatile int big[9000000]; big[a] = 1;")),
        "big-array.local@11",
    ),
    "mixed streams": (
        *cpp(
            'scanf("%d%d%d", &n, &a, &b)',
            "std::ios::sync_with_stdio(0); std::cin >> n >> a >> b",
            header="iostream",
        ),
        "mixed-streams@9",
    ),
    "a local hides N": (*c("int main() {", "int main() { int n, a, b;"), "shadowed@8"),
    "do, with no space": (*c(*first("do{*(volatile int *)0 = 1;}while(0);")), "null-pointer@11"),
    "a macro that is no loop": (
        *c(
            "int main",
            "#define SET(p) do { *(p) = 1; } while (0)\nint main",
            *first("SET((volatile int *)0);"),
        ),
        "null-pointer@12",
    ),
    "no &": (*c("&b)", "b)"), "scanf-address@9"),
    "no return": (*cpp("void reach", "int reach", "return;", "return 0;"), "no-return@7"),
    "unset": (*c(*first("int head;")), "unset-variable@11"),
    "an unset mark": (*c(*UNSET_MARKS), "unset-variable@11"),
    "an unset flag": (*c(*UNSET_FLAG), "unset-variable@11"),
    "unset, and fails only with 0": (
        *c(*first("int go; if (n > 200) go = 1; if (!go) return 0;")),
        "unset-variable@11",
    ),
    "peeks outside": (
        *c("x < 1 || x > n || d[x] >= 0", "d[x] >= 0 || x < 1 || x > n"),
        "out-of-bounds.below@4",
    ),
    "one short": (*c("k[205]", "k[200]"), "too-tall out-of-bounds@10"),
    "an empty queue": (
        *cpp(*with_header("queue"), *first("std::queue<int> w; if (n > 2) w.pop();")),
        "empty-container@12",
    ),
    "null": (*c(*first("*(volatile int *)0 = 1;")), "null-pointer@11"),
    "a wild pointer": (*c(*first("*(volatile int *)0x7000000 = 1;")), "crash.memory@11"),
    "abort": (*c(*first("__builtin_abort();")), "crash@11"),
    "returns 1": (*c("return 0", "return 1"), "exit-status@18"),
    "a prompt": (*c(*first('puts("Go!");')), "extra-output@11"),
    "a label in a function": (
        *c(
            "void reach",
            'void say() {\nprintf("ans=");\n}\nvoid reach',
            '    printf("%d',
            '    say(); printf("%d',
        ),
        "extra-output@4",
    ),
    "never moves on": (*c("head++", "head"), "never-ends@12 endless-loop@12 circles.one"),
    "recursion with no marks": (
        *c(" || d[x] >= 0", "", *RECURSION),
        "no-visited endless-recursion@6",
    ),
    "logs for ever": (
        *c(*first('while (n) fprintf(stderr, "%999d", n);')),
        "never-ends@11 endless-loop@11 floods-errors",
    ),
    "never the top floor": (*c("x > n", "x >= n && presses"), "no-top-floor never-tries.up"),
    "takes the newest": (*c("q[head++]", "q[--tail]"), "depth-first long-way"),
    "files": (*c('scanf("%d%d%d', 'freopen("a.in", "r", stdin); scanf("%d%d%d'), "uses-files@9"),
    "a misspelt file": (
        *c('scanf("%d%d%d', 'freopen("lfit.in", "r", stdin); scanf("%d%d%d'),
        "wrong-files.other@9",
        {"files": "lift"},
    ),
    "no files": (*c(), "wrong-files", {"files": "lift"}),
    "asks for too much at once": ("python", "table = [0] * 10**8", ""),
    "reads for ever": (
        "python",
        "while True:\n  try: line = input()\n  except EOFError: pass",
        "never-ends.input@1 endless-loop@1",
    ),
    "sleeps": ("python", single(BFS) + "import time\ntime.sleep(5)", "keeps-running.waits@18"),
    "a Python prompt": (
        "python",
        single(BFS).replace("b = map(int, input(", "b = map(int, input('?'"),
        "extra-output@15",
    ),
    "a bare except": (
        "python",
        "try:\n  input()\n  while 1:\n    x = 1\nexcept: pass",
        "never-ends@3 endless-loop@3",
    ),
}

# Other tests have these, for they need the page or the user's own tests.
ELSEWHERE = {"file-layout", "needs-closing-zero", "warning"}
