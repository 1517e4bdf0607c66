n, a, b = map(int, input().split())
k = [0, *map(int, input().split())]
seen = set()


def search(floor, presses):
    if floor == b:
        return presses
    if not 1 <= floor <= n or floor in seen:
        return -1
    seen.add(floor)
    up = search(floor + k[floor], presses + 1)
    if up != -1:
        return up
    return search(floor - k[floor], presses + 1)


print(search(a, 0))
