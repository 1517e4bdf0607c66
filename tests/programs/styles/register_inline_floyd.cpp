#include<cstdio>
#include<cstring>
#define re register
#define il inline
#define ri register int
int f[201][201],n,a,b;
il int min(re int x,re int y){return x<y?x:y;}
int main(){
	memset(f,63,sizeof f);
	scanf("%d%d%d",&n,&a,&b);
	for(ri i(1),x;i<=n;++i){
		scanf("%d",&x);
		if(i+x<=n)f[i][i+x]=1;
		if(i-x>0)f[i][i-x]=1;
		f[i][i]=0;
	}
	for(ri k(1);k<=n;++k)
		for(ri i(1);i<=n;++i)
			for(ri j(1);j<=n;++j)
				f[i][j]=min(f[i][j],f[i][k]+f[k][j]);
	printf("%d",f[a][b]>n?-1:f[a][b]);
	return 0;
}
