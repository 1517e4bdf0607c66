import heapq
import sys


def shortest(graph: dict[int, list[int]], source: int, target: int) -> int:
    cost = {source: 0}
    heap = [(0, source)]
    while heap:
        d, u = heapq.heappop(heap)
        for v in graph[u]:
            if v not in cost or d + 1 < cost[v]:
                cost[v] = d + 1
                heapq.heappush(heap, (d + 1, v))
    return cost.get(target, -1)


data = [int(word) for word in sys.stdin.read().split()]
n, a, b = data[:3]
edges: dict[int, list[int]] = {}
for i in range(1, n + 1):
    k = data[2 + i]
    edges[i] = []
    if i + k <= n:
        edges[i].append(i + k)
    if i - k > 0:
        edges[i].append(i - k)
print(shortest(edges, a, b))
