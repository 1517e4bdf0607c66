#include<cstdio>
#include<cstring>
#define INF 0x3f3f3f3f
int e[210][210],dis[210],vis[210],n;
void dij(int s){
    memset(vis,0,sizeof(vis));
    memset(dis,INF,sizeof(dis));
    dis[s]=0;
    for(int i=1;i<=n;i++){
        int u=-1,mi=INF;
        for(int j=1;j<=n;j++)
            if(!vis[j]&&dis[j]<mi){
                mi=dis[j];
                u=j;
            }
        if(u==-1) break;
        vis[u]=1;
        for(int v=1;v<=n;v++)
            if(dis[u]+e[u][v]<dis[v])
                dis[v]=dis[u]+e[u][v];
    }
}
int main(){
    int a,b,x;
    while(scanf("%d",&n),n){
        scanf("%d%d",&a,&b);
        memset(e,INF,sizeof(e));
        for(int i=1;i<=n;i++){
            scanf("%d",&x);
            if(i+x<=n) e[i][i+x]=e[i+x][i]=1;
            if(i-x>=1) e[i][i-x]=e[i-x][i]=1;
        }
        dij(a);
        if(dis[b]==INF) printf("-1\n");
        else printf("%d\n",dis[b]);
    }
    return 0;
}
