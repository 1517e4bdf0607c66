#include<bits/stdc++.h>
#define rep(i,a,b) for(int i=(a);i<=(b);++i)
#define mem(a,x) memset(a,x,sizeof(a))
using namespace std;
const int N=2e2+10;
int n,a,b,k[N],d[N];
int main(){
	cin>>n>>a>>b;
	rep(i,1,n) cin>>k[i];
	mem(d,-1);
	queue<int>q;
	q.push(a);d[a]=0;
	while(q.size()){
		int u=q.front();q.pop();
		rep(s,-1,1) if(s){
			int v=u+s*k[u];
			if(v<1||v>n||~d[v]) continue;
			d[v]=d[u]+1;
			q.push(v);
		}
	}
	cout<<d[b];
	return 0;
}
