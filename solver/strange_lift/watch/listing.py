"""A whole program, as a student would hand it in. Its C++ is C++98, and its C is C90.

Each wrong search differs from a right one by a single line:

    breadth  breadth first, and right
    late     the same, but it marks a floor as that leaves the queue
    best     recursive, and right: it goes to a marked floor again if the new way is shorter
    depth    the same, but it never goes to a marked floor
    unmark   the same as best, but it takes a floor's mark off on return

In the texts, `@step` or `@step.part` names a line. A line with `?choice` is there only for that
search, that form of input, or a contest's files.
"""

import re
from typing import Literal, NamedTuple

SearchName = Literal["breadth", "late", "best", "depth", "unmark"]

_TAG = r" +[@?][a-z.]+"


class ListedLine(NamedTuple):
    text: str
    step: str  # the kind of step that it is a part of, if any
    part: str
    is_switched: bool  # it sets this search apart


class _Texts(NamedTuple):
    head: str
    queue: str
    recursion: str
    main: str


_CPP = _Texts(
    head="""\
#include <cstdio>                                   ?files
#include <cstring>                                  ?hdu
#include <iostream>
#include <queue>                                    ?breadth ?late
using namespace std;
int n, a, b, k[205], presses[205];
bool seen[205];

""",
    queue="""\
void solve() {
    queue<int> q;
    seen[a] = true; presses[a] = 0;                 @start
    q.push(a);                                      @start.first
    while (!q.empty()) {
        int x = q.front(); q.pop();                 @take
        seen[x] = true;                             @take ?late
        if (x == b) break;                          @found
        for (int d = 1; d >= -1; d -= 2) {
            int y = x + d * k[x];
            if (y < 1 || y > n) continue;           @outside
            if (seen[y]) continue;                  @seen
            seen[y] = true;                         @add.mark ?breadth
            presses[y] = presses[x] + 1;            @add.count
            q.push(y);                              @add.push
        }
    }
    cout << (seen[b] ? presses[b] : -1) << endl;    @print
}
""",
    recursion="""\
void dfs(int x) {                                   @take
    if (x == b) return;                             @found
    for (int d = 1; d >= -1; d -= 2) {
        int y = x + d * k[x];
        if (y < 1 || y > n) continue;               @outside
        if (seen[y]) continue;                      @seen ?depth
        if (seen[y] && presses[y] <= presses[x] + 1) continue;  @seen ?best ?unmark
        seen[y] = true;                             @add
        presses[y] = presses[x] + 1;                @add
        dfs(y);                                     @add
    }
    seen[x] = false;                                @back ?unmark
}                                                   @back
void solve() {
    seen[a] = true; presses[a] = 0;                 @start
    dfs(a);                                         @start
    cout << (seen[b] ? presses[b] : -1) << endl;    @print
}
""",
    main="""
int main() {
    freopen("NAME.in", "r", stdin);                 ?files
    freopen("NAME.out", "w", stdout);               ?files
    cin >> n >> a >> b;                             ?single
    for (int i = 1; i <= n; i++) cin >> k[i];       ?single
    solve();                                        ?single
    while (cin >> n && n != 0) {                    ?hdu
        memset(k, 0, sizeof k);                     ?hdu
        memset(seen, 0, sizeof seen);               ?hdu
        cin >> a >> b;                              ?hdu
        for (int i = 1; i <= n; i++) cin >> k[i];   ?hdu
        solve();                                    ?hdu
    }                                               ?hdu
    return 0;
}
""",
)

_C_HEAD = """\
#include <stdio.h>
#include <string.h>                                 ?hdu
int n, a, b, k[205], presses[205], seen[205];

"""
# Below its head, the C is the C++ with these replaced.
_CPP_TO_C = {
    "queue<int> q;": "int q[205], head = 0, tail = 0, d;",
    "q.push(a);": "q[tail++] = a;",
    "q.push(y);": "q[tail++] = y;",
    "!q.empty()": "head < tail",
    "q.front(); q.pop();": "q[head++];",
    "= true": "= 1",
    "for (int ": "for (",
    "int main() {": "int main(void) {\n    int i;",
    "cin >> n >> a >> b": 'scanf("%d %d %d", &n, &a, &b)',
    "cin >> n &&": 'scanf("%d", &n) == 1 &&',
    "cin >> a >> b": 'scanf("%d %d", &a, &b)',
    "cin >> k[i]": 'scanf("%d", &k[i])',
    "cout << (seen[b] ? presses[b] : -1) << endl": 'printf("%d\\n", seen[b] ? presses[b] : -1)',
}

_PYTHON = _Texts(
    head="""\
import sys
from collections import deque                       ?breadth ?late

""",
    queue="""\
def solve():
    q = deque()
    seen[a], presses[a] = True, 0                   @start
    q.append(a)                                     @start.first
    while q:
        x = q.popleft()                             @take
        seen[x] = True                              @take ?late
        if x == b:                                  @found
            break                                   @found
        for d in (1, -1):
            y = x + d * k[x]
            if y < 1 or y > n:                      @outside
                continue                            @outside
            if seen[y]:                             @seen
                continue                            @seen
            seen[y] = True                          @add.mark ?breadth
            presses[y] = presses[x] + 1             @add.count
            q.append(y)                             @add.push
    print(presses[b] if seen[b] else -1)            @print
""",
    recursion="""\
def dfs(x):                                         @take
    if x == b:                                      @found
        return                                      @found
    for d in (1, -1):
        y = x + d * k[x]
        if y < 1 or y > n:                          @outside
            continue                                @outside
        if seen[y]:                                 @seen ?depth
        if seen[y] and presses[y] <= presses[x] + 1:  @seen ?best ?unmark
            continue                                @seen
        seen[y] = True                              @add
        presses[y] = presses[x] + 1                 @add
        dfs(y)                                      @add
    seen[x] = False                                 @back ?unmark
    return                                          @back

def solve():
    seen[a], presses[a] = True, 0                   @start
    dfs(a)                                          @start
    print(presses[b] if seen[b] else -1)            @print
""",
    main="""
sys.stdin = open("NAME.in")                         ?files
sys.stdout = open("NAME.out", "w")                  ?files
numbers = map(int, sys.stdin.read().split())
n = next(numbers)
while n != 0:                                       ?hdu
    a, b = next(numbers), next(numbers)             ?hdu
    k = [0] * 205                                   ?hdu
    for i in range(1, n + 1):                       ?hdu
        k[i] = next(numbers)                        ?hdu
    presses, seen = [0] * 205, [False] * 205        ?hdu
    solve()                                         ?hdu
    n = next(numbers, 0)                            ?hdu
a, b = next(numbers), next(numbers)                 ?single
k = [0] * 205                                       ?single
for i in range(1, n + 1):                           ?single
    k[i] = next(numbers)                            ?single
presses, seen = [0] * 205, [False] * 205            ?single
solve()                                             ?single
""",
)


def program(
    language: str, search: SearchName, form: str = "single", files: str = ""
) -> list[ListedLine]:
    """`files` is a contest's name for its .in and .out. C has only the search `breadth`."""
    texts = _PYTHON if language == "python" else _CPP
    text = texts.head + _functions(texts, search) + texts.main
    if language == "c":
        text = _as_c(text)
    lines = _chosen_lines(text, search, {form, "files"} if files else {form})
    return [line._replace(text=line.text.replace("NAME", files)) for line in lines]


def python_functions(search: SearchName) -> list[ListedLine]:
    """The search alone: it reads no input."""
    return _chosen_lines(_functions(_PYTHON, search), search, set())


def text_of(lines: list[ListedLine]) -> str:
    return "".join(f"{line.text}\n" for line in lines)


def _functions(texts: _Texts, search: SearchName) -> str:
    return texts.queue if search in ("breadth", "late") else texts.recursion


def _as_c(text: str) -> str:
    text = text.replace(_CPP.head, _C_HEAD)
    for cpp, c in _CPP_TO_C.items():
        text = text.replace(cpp, c)
    return text


def _chosen_lines(text: str, search: SearchName, options: set[str]) -> list[ListedLine]:
    lines = []
    for line in text.splitlines():
        name = "".join(re.findall(r"@([a-z.]+)", line))
        choices = re.findall(r"\?([a-z]+)", line)
        if not choices or search in choices or options.intersection(choices):
            step, part = name.split(".")[0], name.split(".")[-1]
            is_switched = bool(name) and choices[:1] == [search]
            lines.append(ListedLine(re.sub(_TAG, "", line), step, part, is_switched))
    return lines
