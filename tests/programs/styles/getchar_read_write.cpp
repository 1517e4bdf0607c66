#include<cstdio>
using namespace std;
inline int read(){
	int x=0,f=1;char ch=getchar();
	while(ch<'0'||ch>'9'){if(ch=='-')f=-1;ch=getchar();}
	while(ch>='0'&&ch<='9'){x=(x<<3)+(x<<1)+(ch^48);ch=getchar();}
	return x*f;
}
void write(int x){
	if(x<0)putchar('-'),x=-x;
	if(x>9)write(x/10);
	putchar(x%10+'0');
}
int k[233],q[233],d[233],h,t;
int main(){
	int n=read(),a=read(),b=read();
	for(register int i=1;i<=n;++i)k[i]=read();
	d[q[++t]=a]=1;
	while(h<t){
		register int u=q[++h];
		if(u+k[u]<=n&&!d[u+k[u]])d[q[++t]=u+k[u]]=d[u]+1;
		if(u-k[u]>0&&!d[u-k[u]])d[q[++t]=u-k[u]]=d[u]+1;
	}
	write(d[b]-1);
	return 0;
}
