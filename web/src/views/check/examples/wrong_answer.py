from collections import deque

n, a, b = map(int, input().split())
k = [0, *map(int, input().split())]
presses = [-1] * (n + 1)
presses[a] = 0
queue = deque([a])
while queue:
    x = queue.popleft()
    for y in (x + k[x], x - k[x]):
        if 1 <= y <= b and presses[y] == -1:
            presses[y] = presses[x] + 1
            queue.append(y)
print(presses[b])
