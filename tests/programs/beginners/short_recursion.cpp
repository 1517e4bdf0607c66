#include<bits/stdc++.h>
using namespace std;
int n,a,b,ans=0x7fffffff;
int to[205];
bool f[205];
void dfs(int now,int sum){
	if(now==b){
		ans=min(ans,sum);
		return;
	}
	if(sum>ans) return;//剪枝
	f[now]=1;
	if(now+to[now]<=n&&!f[now+to[now]]) dfs(now+to[now],sum+1);
	if(now-to[now]>=1&&!f[now-to[now]]) dfs(now-to[now],sum+1);
	f[now]=0;//回溯
}
int main(){
	cin>>n>>a>>b;
	for(int i=1;i<=n;i++) cin>>to[i];
	dfs(a,0);
	if(ans==0x7fffffff) cout<<-1;
	else cout<<ans;
	return 0;
}
