#include<bits/stdc++.h>
using namespace std;
int n,a,b,g,k[205],d[205];
int main(){
    cin>>n>>a>>b;
    for(int i=1;i<=n;i++)cin>>k[i],g=__gcd(g,k[i]),d[i]=999;
    if(g&&abs(a-b)%g)return puts("-1"),0;//玄学优化
    d[a]=0;
    for(int r=0;r<n;r++)for(int i=1;i<=n;i++)
        for(int j:{i-k[i],i+k[i]})if(j>0 and j<=n)d[j]=min(d[j],d[i]+1);
    cout<<(d[b]==999?-1:d[b]);
}
