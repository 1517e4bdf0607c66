#include<iostream>
#include<algorithm>
using namespace std;
short k[201],rest[201];
short n,a,b;
bool dfs(short x,short left)
{
	if(x<1||x>n||rest[x]>=left) return false;
	rest[x]=left;
	return x==b||dfs(x+k[x],left-1)||dfs(x-k[x],left-1);
}
int main()
{
	cin>>n>>a>>b;
	for(int i=1;i<=n;i++) cin>>k[i];
	fill_n(rest,201,-1);
	for(short depth=0;depth<n;depth++)
		if(dfs(a,depth)) return cout<<depth<<endl,0;
	cout<<-1<<endl;
	return 0;
}
