#include<stdio.h>
#include<string.h>
struct note
{
	int f;
	int s;
}que[500];
int k[220],book[220];
int main()
{
	int n,a,b,i,head,tail,t,flag=0;
	while(scanf("%d",&n)!=EOF)
	{
		if(n==0)
			break;
		scanf("%d%d",&a,&b);
		for(i=1;i<=n;i++)
			scanf("%d",&k[i]);
		memset(book,0,sizeof(book));
		head=1;tail=1;
		que[tail].f=a;que[tail].s=0;
		tail++;
		book[a]=1;
		while(head<tail)
		{
			if(que[head].f==b)
			{
				flag=1;
				break;
			}
			t=que[head].f+k[que[head].f];
			if(t<=n&&book[t]==0)
			{
				book[t]=1;
				que[tail].f=t;
				que[tail].s=que[head].s+1;
				tail++;
			}
			t=que[head].f-k[que[head].f];
			if(t>=1&&book[t]==0)
			{
				book[t]=1;
				que[tail].f=t;
				que[tail].s=que[head].s+1;
				tail++;
			}
			head++;
		}
		if(flag==1)
			printf("%d\n",que[tail-1].s);
		else
			printf("-1\n");
	}
	return 0;
}
