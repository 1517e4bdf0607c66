#include<bits/stdc++.h>
#define y1 y1_
#define next nxt
#define time tim
#define max(a,b) ((a)>(b)?(a):(b))
#define ll long long
#define elif else if
#define TRY(v) \
	do{ \
		if((v)>=1&&(v)<=n&&time[v]<0){ \
			time[v]=time[y1]+1; \
			q.push(v); \
		} \
	}while(0)
using namespace std;
ll n,a,b,y1,next[205],time[205];
queue<ll>q;
int main(){
	scanf("%lld%lld%lld",&n,&a,&b);
	for(ll i=1;i<=n;i++)scanf("%lld",next+i),time[i]=-7;
	time[a]=0;q.push(a);
	while(!q.empty()){
		y1=q.front();q.pop();
		if(y1==b)break;
		elif(next[y1]==0)continue;
		TRY(y1+next[y1]);
		TRY(y1-next[y1]);
	}
	printf("%lld\n",max(time[b],-1LL));
	return 0;
}
