queue: list[tuple[int, int]] = []
seen: set[int] = set()


def solve(n: int, a: int, b: int, k: list[int]) -> int:
    queue.clear()
    seen.clear()
    queue.append((a, 0))
    seen.add(a)
    while queue:
        x, presses = queue.pop(0)
        if x == b:
            return presses
        if x + k[x] <= n and x + k[x] not in seen:
            seen.add(x + k[x])
            queue.append((x + k[x], presses + 1))
        if x - k[x] > 0 and x - k[x] not in seen:
            seen.add(x - k[x])
            queue.append((x - k[x], presses + 1))
    return -1
