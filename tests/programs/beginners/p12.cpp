#include<bits/stdc++.h>
using namespace std;
int n,a,b,k[210],vis[210],ans;
struct P{int x,s;}p;
queue<P>q;
int main(){
	cin>>n>>a>>b;
	for(int i=1;i<=n;i++)cin>>k[i];
	q.push({a,0});
	while(!q.empty()){
		p=q.front();q.pop();
		if(p.x==b){cout<<p.s;return 0;}
		if(vis[p.x])continue;
		vis[p.x]=1;
		if(p.x+k[p.x]<=n)q.push({p.x+k[p.x],++p.s});
		if(p.x-k[p.x]>=1)q.push({p.x-k[p.x],++p.s});
	}
	cout<<-1;
}
