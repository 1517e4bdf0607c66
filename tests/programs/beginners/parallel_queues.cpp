#include<bits/stdc++.h>
using namespace std;
int n,a,b,k[1001];
bool v[1001];
queue<int> lc,bs;//楼层 步数
int bfs(){
	lc.push(a);
	bs.push(0);
	v[a]=1;
	while(!lc.empty()){
		int x=lc.front(),y=bs.front();
		lc.pop();
		bs.pop();
		if(x==b){
			cout<<y;
			return 0;
		}
		if(x+k[x]<=n&&v[x+k[x]]==0){
			v[x+k[x]]=1;
			lc.push(x+k[x]);
			bs.push(y+1);
		}
		else if(x-k[x]>0&&v[x-k[x]]==0){
			v[x-k[x]]=1;
			lc.push(x-k[x]);
			bs.push(y+1);
		}
	}
	cout<<-1;
}
int main(){
	cin>>n>>a>>b;
	for(int i=1;i<=n;i++)cin>>k[i];
	bfs();
	return 0;
}
