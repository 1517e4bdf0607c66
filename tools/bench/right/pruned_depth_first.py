def solve(n: int, a: int, b: int, k: list[int]) -> int:
    best = [200] * (n + 1)

    def go(x: int, presses: int) -> None:
        if x < 1 or x > n or presses >= best[x]:
            return
        best[x] = presses
        go(x + k[x], presses + 1)
        go(x - k[x], presses + 1)

    go(a, 0)
    return -1 if best[b] == 200 else best[b]
