#include<bits/stdc++.h>
using namespace std;
int g[205][205];
int main(){
	int n,a,b;
	scanf("%d%d%d",&n,&a,&b);
	for(int i=1;i<=n;i++)
		for(int j=1;j<=n;j++)
			g[i][j]=1000000;
	for(int i=1;i<=n;i++){
		int x;
		scanf("%d",&x);
		if(i+x<=n)g[i][i+x]=1;
		if(i-x>0)g[i][i-x]=1;
	}
	for(int i=1;i<=n;i++)
		for(int j=1;j<=n;j++)
			for(int k=1;k<=n;k++)
				g[i][j]=min(g[i][j],g[i][k]+g[k][j]);
	if(g[a][b]==1000000)printf("-1");
	else printf("%d",g[a][b]);
	return 0;
}
