from queue import Queue

N, A, B = [int(i) for i in input().split()]
K = [0] + [int(i) for i in input().split()]

q = Queue()
q.put([A, 0])
seen = [A]
while not q.empty():
    floor, times = q.get()
    if floor == B:
        print(times)
        break
    for nxt in (floor + K[floor], floor - K[floor]):
        if nxt in range(1, N) and nxt not in seen:
            seen.append(nxt)
            q.put([nxt, times + 1])
if q.empty():
    print(-1)
