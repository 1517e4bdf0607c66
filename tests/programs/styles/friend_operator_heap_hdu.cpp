#include<stdio.h>
#include<string.h>
#include<queue>
using namespace std;
struct node{
	int x,t;
	friend bool operator<(node a,node b){
		return a.t>b.t;
	}
}now,nex;
int a[210],book[210],dir[2]={1,-1};
int main(){
	int n,s,e;
	while(scanf("%d",&n),n){
		scanf("%d %d",&s,&e);
		for(int i=1;i<=n;i++) scanf("%d",a+i);
		memset(book,0,sizeof(book));
		priority_queue<node>q;
		now.x=s;now.t=0;book[s]=1;
		q.push(now);
		int ans=-1;
		while(!q.empty()){
			now=q.top();q.pop();
			if(now.x==e){ans=now.t;break;}
			for(int i=0;i<2;i++){
				nex.x=now.x+dir[i]*a[now.x];
				nex.t=now.t+1;
				if(nex.x>0&&nex.x<=n&&book[nex.x]==0){
					book[nex.x]=1;
					q.push(nex);
				}
			}
		}
		printf("%d\n",ans);
	}
	return 0;
}
