presses = [0] * 205
queue = [0] * 205


def solve(n: int, a: int, b: int, k: list[int]) -> int:
    for x in range(1, n + 1):
        presses[x] = -1
    head, tail = 0, 1
    queue[0] = a
    presses[a] = 0
    while head < tail:
        x = queue[head]
        head += 1
        for y in (x + k[x], x - k[x]):
            if y >= 1 and y <= n and presses[y] == -1:
                presses[y] = presses[x] + 1
                queue[tail] = y
                tail += 1
    return presses[b]
