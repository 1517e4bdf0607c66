from collections import deque

n, a, b = map(int, input().split())
k = [0, *map(int, input().split())]
seen = [False] * (n + 1)
queue = deque([(a, 0)])
answer = -1
while queue:
    x, presses = queue.popleft()
    if x == b:
        answer = presses
        break
    for y in (x + k[x], x - k[x]):
        if 1 <= y <= n and not seen[y]:
            queue.append((y, presses + 1))
print(answer)
