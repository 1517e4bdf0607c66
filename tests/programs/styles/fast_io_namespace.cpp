#include<cstdio>
#include<queue>
namespace IO{
	char ibuf[1<<16],obuf[64],*ip=ibuf,*op=obuf;
	struct Stream{
		Stream(){fread(ibuf,1,sizeof(ibuf)-1,stdin);}
		~Stream(){fwrite(obuf,1,op-obuf,stdout);}
		Stream& operator>>(int &x){
			for(;*ip&&*ip<48;++ip);
			for(x=0;*ip>=48;++ip)x=x*10+*ip-48;
			return *this;
		}
		Stream& operator<<(char c){*op++=c;return *this;}
		Stream& operator<<(int x){
			static char st[12];int top=0;
			if(x<0)*op++='-',x=-x;
			do st[top++]=x%10+48;while(x/=10);
			while(top)*op++=st[--top];
			return *this;
		}
	}io;
}
using IO::io;
#define cin io
#define cout io
int n,a,b,k[201],d[201];
std::queue<int> q;
int main(){
	cin>>n>>a>>b;
	for(int i=1;i<=n;i++)cin>>k[i],d[i]=-1;
	for(d[a]=0,q.push(a);!q.empty();q.pop()){
		int u=q.front();
		for(int j=0,v=u-k[u];j<2;j++,v=u+k[u])
			if(v>0&&v<=n&&d[v]==-1)d[v]=d[u]+1,q.push(v);
	}
	cout<<d[b]<<'\n';
}
