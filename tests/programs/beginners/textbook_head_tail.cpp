#include<iostream>
using namespace std;
int n,a,b,k[201],h[1000][3];
bool p[201];
int main()
{
	cin>>n>>a>>b;
	for(int i=1;i<=n;i++)
		cin>>k[i];
	int head=0,tail=1;
	h[1][1]=a;h[1][2]=0;p[a]=true;
	do
	{
		head++;
		for(int i=1;i<=2;i++)
		{
			int x;
			if(i==1) x=h[head][1]+k[h[head][1]];
			else x=h[head][1]-k[h[head][1]];
			if(x>=1&&x<=n&&p[x]==false)
			{
				tail++;
				h[tail][1]=x;
				h[tail][2]=h[head][2]+1;
				p[x]=true;
				if(x==b)
				{
					cout<<h[tail][2];
					return 0;
				}
			}
		}
	}while(head<tail);
	cout<<"-1";
	return 0;
}
