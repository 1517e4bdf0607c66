#include<bits/stdc++.h>
#define N 205
#define rep(i,a,b) for(int i=a;i<=b;i++)
using namespace std;
int n,s,t,tot,head[N],dis[N],vis[N];
struct edge{int v,nxt;}e[N];
void add(int u,int v){e[++tot].v=v;e[tot].nxt=head[u];head[u]=tot;}
void spfa(){
	memset(dis,0x3f,sizeof dis);
	queue<int>q;
	q.push(s);dis[s]=0;vis[s]=1;
	while(q.size()){
		int u=q.front();q.pop();vis[u]=0;
		for(int i=head[u];i;i=e[i].nxt){
			int v=e[i].v;
			if(dis[v]>dis[u]+1){
				dis[v]=dis[u]+1;
				if(!vis[v])vis[v]=1,q.push(v);
			}
		}
	}
}
int main(){
	scanf("%d%d%d",&n,&s,&t);
	rep(i,1,n){
		int x;scanf("%d",&x);
		if(i-x>=1)add(i,i-x);
		if(i+x<=n)add(i,i+x);
	}
	spfa();
	printf("%d\n",dis[t]);
	return 0;
}
