from collections import deque

def bfs(n, a, b, k):
    q = deque([(a, 0)])
    visited = {a}
    while q:
        floor, step = q.popleft()
        if floor == b:
            return step
        for nxt in (floor + k[floor], floor - k[floor]):
            if 1 <= nxt <= n and nxt not in visited:
                visited.add(nxt)
                q.append((nxt, step + 1))
    return -1

n, a, b = map(int, input().split())
k = list(map(int, input().split()))
print(bfs(n, a, b, k))
