def solve(n: int, a: int, b: int, k: list[int]) -> int:
    far = [999] * (n + 1)
    far[a] = 0
    done = [False] * (n + 1)
    for _ in range(n):
        x = 0
        for y in range(1, n + 1):
            if not done[y] and far[y] < far[x]:
                x = y
        done[x] = True
        for y in (x + k[x], x - k[x]):
            if 0 < y <= n:
                far[y] = min(far[y], far[x] + 1)
    return far[b] if far[b] < 999 else -1
