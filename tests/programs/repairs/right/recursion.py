def dfs(x, step):
    if x < 1 or x > n:
        return
    if step >= dis[x]:
        return
    dis[x] = step
    dfs(x + k[x], step + 1)
    dfs(x - k[x], step + 1)


n, a, b = map(int, input().split())
k = [0] + list(map(int, input().split()))
dis = [9999] * (n + 1)
dfs(a, 0)
print(-1 if dis[b] == 9999 else dis[b])
