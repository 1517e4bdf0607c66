#include<iostream>
using namespace std;
int main()
{
	int n,a,b,lou[300],cishu=0;
	cin>>n>>a>>b;
	for(int i=1;i<=n;i++)
	{
		cin>>lou[i];
	}
	while(a!=b)
	{
		if(a+lou[a]<=n)//能上就上
		{
			a=a+lou[a];
		}
		else if(a-lou[a]>=1)
		{
			a=a-lou[a];
		}
		else
		{
			cout<<-1;
			return 0;
		}
		cishu++;
		if(cishu>1000)
		{
			cout<<-1;
			return 0;
		}
	}
	cout<<cishu;
	return 0;
}
