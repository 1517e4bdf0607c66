from collections import deque
N, A, B = [int(x) for x in input().split()]
K = [int(x) for x in input().split()]
K.insert(0, 0)
graph = {}
for i in range(1, N):
    graph[i] = []
    if i + K[i] <= N:
        graph[i].append(i + K[i])
    if i - K[i] > 0:
        graph[i].append(i - K[i])
dist = {A: 0}
dq = deque()
dq.append(A)
while dq:
    u = dq.popleft()
    if u == B:
        break
    for v in graph[u]:
        if v not in dist:
            dist[v] = dist[u] + 1
            dq.append(v)
print(dist.get(B, -1))
