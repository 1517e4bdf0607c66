n, a, b = map(int, input().split())
k = [0] + list(map(int, input().split()))
f = [9999] * (n + 1)
f[a] = 0
changed = True
while changed:
    old = f[:]
    for i in range(1, n + 1):
        if i + k[i] <= n and f[i] + 1 < f[i + k[i]]:
            f[i + k[i]] = f[i] + 1
        if i - k[i] >= 1 and f[i] + 1 < f[i - k[i]]:
            f[i - k[i]] = f[i] + 1
    changed = f != old
print(f[b] if f[b] < 9999 else -1)
