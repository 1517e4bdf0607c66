n, a, b = map(int, input().split())
lst = list(map(int, input().split()))
res = []


def f(x, path):
    if x == b:
        res.append(len(path))
        return
    if x in path or x < 1 or x > n:
        return
    f(x + lst[x - 1], path + [x])
    f(x - lst[x - 1], path + [x])


f(a, [])
print(min(res))
