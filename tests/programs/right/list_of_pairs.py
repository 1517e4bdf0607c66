while True:
    first = list(map(int, input().split()))
    if first[0] == 0:
        break
    n, start, end = first
    ks = list(map(int, input().split()))
    visited = set()
    visited.add(start)
    todo = [(start, 0)]
    answer = -1
    while len(todo) > 0:
        floor, count = todo.pop(0)
        if floor == end:
            answer = count
            break
        up = floor + ks[floor - 1]
        down = floor - ks[floor - 1]
        if up <= n and up not in visited:
            visited.add(up)
            todo.append((up, count + 1))
        if down >= 1 and down not in visited:
            visited.add(down)
            todo.append((down, count + 1))
    print(answer)
