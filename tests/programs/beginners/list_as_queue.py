n,a,b=map(int,input().split())
k=[0]+[int(i) for i in input().split()]
d=[-1]*(n+1)
d[a]=0
q=[a]
while len(q)>0:
    x=q.pop()
    s=x+k[x]
    t=x-k[x]
    if s<=n and d[s]==-1:
        d[s]=d[x]+1
        q.append(s)
    if t>=1 and d[t]==-1:
        d[t]=d[x]+1
        q.append(t)
print(d[b])
