def search(n, a, b, k):
    level = [a]
    seen = {a}
    presses = 0
    while level:
        if b in level:
            return presses
        later = []
        for x in level:
            for y in (x + k[x], x - k[x]):
                if y < 1 or y > n or y in seen:
                    continue
                seen.add(y)
                later.append(y)
        level = later
        presses += 1
    return -1


n, a, b = map(int, input().split())
k = [0] + list(map(int, input().split()))
print(search(n, a, b, k))
