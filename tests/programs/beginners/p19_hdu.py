import sys


def solve(n, a, b, k, visited=[]):
    now = [a]
    visited.append(a)
    step = 0
    while now:
        if b in now:
            return step
        new = []
        for f in now:
            for g in (f + k[f - 1], f - k[f - 1]):
                if 0 < g <= n and g not in visited:
                    visited.append(g)
                    new.append(g)
        now = new
        step += 1
    return -1


lines = sys.stdin.read().split("\n")
i = 0
while lines[i].strip() != "0":
    n, a, b = map(int, lines[i].split())
    k = list(map(int, lines[i + 1].split()))
    print(solve(n, a, b, k))
    i += 2
