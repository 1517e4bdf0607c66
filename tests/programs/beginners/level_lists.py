s = input().split()
n = int(s[0])
a = int(s[1])
b = int(s[2])
k = list(map(int, input().split()))
zou = [a]  # 走过的楼层
now = [a]
count = 0
while now != []:
    count += 1
    new = []
    for i in now:
        for j in [i + k[i-1], i - k[i-1]]:
            if j in range(n+1) and j not in zou:
                zou.append(j)
                new.append(j)
    if b in new:
        print(count)
        break
    now = new
else:
    print(-1)
