import queue

while True:
    N, A, B = map(int, input().split())
    if N == 0:
        break
    K = list(map(int, input().split()))
    vis = [False] * (N + 1)
    q = queue.Queue()
    q.put([A, 0])
    vis[A] = True
    ans = -1
    while not q.empty():
        now = q.get()
        if now[0] == B:
            ans = now[1]
            break
        for d in [1, -1]:
            to = now[0] + d * K[now[0] - 1]
            if to >= 1 and to <= N and not vis[to]:
                vis[to] = True
                q.put([to, now[1] + 1])
    print(ans)
