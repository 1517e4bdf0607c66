#include<iostream>
#include<cstdio>
#include<queue>
#define MAXN 205
#define INF 2147483647
using namespace std;
struct Edge{int to,next,w;}e[MAXN<<1];
int head[MAXN],dis[MAXN],cnt,n,s,t;
bool inq[MAXN];
void add(int u,int v,int w=1){
	e[++cnt]=(Edge){v,head[u],w};
	head[u]=cnt;
}
void spfa(){
	queue<int> q;
	for(int i=1;i<=n;i++) dis[i]=INF;
	dis[s]=0;inq[s]=1;q.push(s);
	while(!q.empty()){
		int u=q.front();q.pop();inq[u]=0;
		for(int i=head[u];i;i=e[i].next){
			int v=e[i].to;
			if(dis[v]>dis[u]+e[i].w){
				dis[v]=dis[u]+e[i].w;
				if(!inq[v]) inq[v]=1,q.push(v);
			}
		}
	}
}
int main(){
	cin>>n>>s>>t;
	for(int i=1;i<=n;i++){
		int x;cin>>x;
		if(i+x<=n) add(i,i+x);
		if(i-x>=1) add(i,i-x);
	}
	spfa();
	if(dis[t]==INF) puts("-1");
	else cout<<dis[t]<<endl;
	return 0;
}
