#include<iostream>
#include<cstring>
using namespace std;
int main()
{
	int n,a,b;
	cin>>n>>a>>b;
	int k[n+1],q[n+1][2];
	bool v[n+1];
	memset(v,0,sizeof(v));
	for(int i=1;i<=n;i++)cin>>k[i];
	int t=0;
	q[0][0]=a;q[0][1]=0;v[a]=1;
	for(int h=0;h<=t;h++)
	{
		int x=q[h][0];
		if(x==b){cout<<q[h][1];return 0;}
		int to[2]={x+k[x],x-k[x]};
		for(int j=0;j<2;j++)
			if(to[j]>=1&&to[j]<=n&&!v[to[j]])
			{
				t++;
				q[t][0]=to[j];
				q[t][1]=q[h][1]+1;
				v[to[j]]=1;
			}
	}
	cout<<-1;
}
