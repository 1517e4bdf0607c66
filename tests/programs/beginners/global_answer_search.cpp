#include<iostream>
#include<algorithm>
using namespace std;
int n,A,B,minn=99999;
int a[201],book[201];
void search(int x,int step)
{
	if(x<1||x>n)return;
	if(x==B)
	{
		if(step<minn)minn=step;
		return;
	}
	if(book[x]==1)return;
	book[x]=1;
	search(x+a[x],step+1);
	search(x-a[x],step+1);
}
int main()
{
	cin>>n>>A>>B;
	for(int i=1;i<=n;i++)
		cin>>a[i];
	search(A,0);
	cout<<minn<<endl;
	return 0;
}
