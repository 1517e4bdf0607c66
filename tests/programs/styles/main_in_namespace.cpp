#include<bits/stdc++.h>
namespace Lift{
	using namespace std;
	const int maxn=205;
	int n,a,b,next[maxn][2],rank[maxn];
	void main(){
		scanf("%d%d%d",&n,&a,&b);
		for(int i=1,x;i<=n;i++){
			scanf("%d",&x);
			next[i][0]=i>x?i-x:0;
			next[i][1]=i+x>n?0:i+x;
		}
		vector<int> q(1,a);
		rank[0]=rank[a]=1;
		for(size_t i=0;i<q.size();i++)
			for(int v:next[q[i]])
				if(!rank[v])rank[v]=rank[q[i]]+1,q.emplace_back(v);
		printf("%d\n",rank[b]-1);
	}
}
int main(){return Lift::main(),0;}
