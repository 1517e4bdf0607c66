#include<bits/stdc++.h>
using namespace std;
typedef __int128 lll;
const lll inf=(lll)1<<100;
lll d[205];
int n,a,b,k[205];
void print(lll x){
	if(x<0){putchar('-');x=-x;}
	if(x>=10)print(x/10);
	putchar(int(x%10)+48);
}
int main(){
	scanf("%d%d%d",&n,&a,&b);
	for(int i=1;i<=n;i++)scanf("%d",k+i),d[i]=inf;
	d[a]=0;
	for(bool ok=1;ok;){
		ok=0;
		for(int i=1;i<=n;i++)
			for(int j:{i-k[i],i+k[i]})
				if(j>0&&j<=n&&d[j]>d[i]+1)d[j]=d[i]+1,ok=1;
	}
	print(d[b]==inf?-1:d[b]);
	puts("");
}
