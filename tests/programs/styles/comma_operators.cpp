#include<cstdio>
int n,a,b,k[999],d[999],q[999],l,r,u,v;
int main()
{
    for(scanf("%d%d%d",&n,&a,&b),u=1;u<=n;scanf("%d",k+u++));
    for(q[r++]=a,d[a]=1;l<r;)
        u=q[l++],
        v=u+k[u],
        v<=n&&!d[v]&&(d[v]=d[u]+1,q[r++]=v),
        v=u-k[u],
        v>0&&!d[v]?d[v]=d[u]+1,q[r++]=v:0;
    return
        printf("%d\n",~-d[b]),
        0;
}
