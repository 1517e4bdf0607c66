n, a, b = map(int, input().split())
k = list(map(int, input().split()))
ans = 10 ** 9
vis = [False] * (n + 1)


def dfs(x, cnt):
    if x == b:
        ans = min(ans, cnt)
        return
    vis[x] = True
    for y in [x + k[x - 1], x - k[x - 1]]:
        if y >= 1 and y <= n and not vis[y]:
            dfs(y, cnt + 1)
    vis[x] = False


dfs(a, 0)
if ans == 10 ** 9:
    print(-1)
else:
    print(ans)
