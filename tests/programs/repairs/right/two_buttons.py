n, a, b = map(int, input().split())
k = [0] + list(map(int, input().split()))
vis = [False] * 205
vis[a] = True
q = [(a, 0)]
ans = -1
while len(q) > 0:
    x, step = q.pop(0)
    if x == b:
        ans = step
        break
    if x + k[x] <= n and not vis[x + k[x]]:
        vis[x + k[x]] = True
        q.append((x + k[x], step + 1))
    if x - k[x] >= 1 and not vis[x - k[x]]:
        vis[x - k[x]] = True
        q.append((x - k[x], step + 1))
print(ans)
