#include<stdio.h>
#include<string.h>
#define inf 0x3f3f3f3f
int map[205][205],dis[205],visit[205],n;
void Dijkstra(int start)
{
    int i,j,min,pos;
    memset(visit,0,sizeof(visit));
    for(i=1;i<=n;i++)
        dis[i]=map[start][i];
    dis[start]=0;
    for(i=1;i<=n;i++)
    {
        min=inf;
        pos=0;
        for(j=1;j<=n;j++)
            if(!visit[j]&&dis[j]<min)
                min=dis[pos=j];
        if(pos==0) break;
        visit[pos]=1;
        for(j=1;j<=n;j++)
            if(dis[j]>min+map[pos][j])
                dis[j]=min+map[pos][j];
    }
}
int main()
{
    int a,b,i,j,k;
    while(scanf("%d",&n)!=EOF&&n!=0)
    {
        scanf("%d%d",&a,&b);
        for(i=1;i<=n;i++)
        {
            scanf("%d",&k);
            for(j=1;j<=n;j++)
                map[i][j]=(j==i+k||j==i-k)?1:inf;
        }
        Dijkstra(a);
        printf("%d\n",dis[b]==inf?-1:dis[b]);
    }
    return 0;
}
