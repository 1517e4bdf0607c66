#include<stdio.h>
int n,a,b,k[201],f[201];
int min(int x,int y)
{
	return x<y?x:y;
}
int go(int x)
{
	if(x<1||x>n) return 10000;
	if(x==b) return 0;
	if(f[x]!=0) return f[x];
	f[x]=10000;
	f[x]=min(go(x+k[x]),go(x-k[x]))+1;
	return f[x];
}
int main()
{
	int i,r;
	scanf("%d %d %d",&n,&a,&b);
	for(i=1;i<=n;i++)
		scanf("%d",&k[i]);
	r=go(a);
	if(r>=10000) printf("-1");
	else printf("%d",r);
	return 0;
}
