def inside(y):
    return y >= 1 and y < len(k)


head = list(map(int, input().split()))
k = [0] + list(map(int, input().split()))
q = [None] * len(k)
vis = [0] * len(k)
q[0] = (head[1], 0)
vis[head[1]] = 1
first, last, ans = 0, 1, -1
while first < last and ans < 0:
    x, step = q[first]
    first += 1
    if x == head[2]:
        ans = step
    for y in (x + k[x], x - k[x]):
        if inside(y) and not vis[y]:
            q[last] = (y, step + 1)
            last += 1
            vis[y] = 1
print(ans)
