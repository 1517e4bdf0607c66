#include<iostream>
using namespace std;
int main()
{
	int n,a,b,k[205],times=0;
	cin>>n>>a>>b;
	for(int i=1;i<=n;i++)
	{
		cin>>k[i];
	}
	while(a!=b)
	{
		if(a+k[a]<=b)
		{
			a=a+k[a];
		}
		else if(a-k[a]>=1)
		{
			a=a-k[a];
		}
		else
		{
			cout<<-1;
			return 0;
		}
		times++;
		if(times>1000)
		{
			cout<<-1;
			return 0;
		}
	}
	cout<<times;
	return 0;
}
