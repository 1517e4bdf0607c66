#include<stdio.h>
#include<string.h>
#include<queue>
using namespace std;
struct lift{int f,t;};
int n,s,e,flag;
int num[201],mark[201];
int check(int x)
{
	if(x<=0||x>n||mark[x]) return 0;
	return 1;
}
void bfs()
{
	queue<lift>Q;
	lift p,q;
	p.f=s;p.t=0;
	mark[s]=1;
	Q.push(p);
	while(!Q.empty())
	{
		p=Q.front();Q.pop();
		if(p.f==e)
		{
			flag=1;
			printf("%d\n",p.t);
			return;
		}
		q=p;
		for(int i=-1;i<=1;i+=2)
		{
			q.f+=i*num[p.f];
			q.t=p.t+1;
			if(check(q.f))
			{
				mark[q.f]=1;
				Q.push(q);
			}
		}
	}
}
int main()
{
	while(scanf("%d",&n)!=EOF&&n)
	{
		scanf("%d%d",&s,&e);
		for(int i=1;i<=n;i++) scanf("%d",&num[i]);
		memset(mark,0,sizeof(mark));
		bfs();
		if(!flag) printf("-1\n");
	}
	return 0;
}
