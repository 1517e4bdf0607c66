#include<iostream>
using namespace std;
int main(){
    int n,a,b;cin>>n>>a>>b;
    int k[n+1]={0},d[n+1]={0},q[n+1]={0},h=0,t=0;
    for(int i=1;i<=n;i++)cin>>k[i];
    q[t++]=a;d[a]=1;
    while(h<t){
        int x=q[h++];
        if(x+k[x]<=n&&!d[x+k[x]])d[x+k[x]]=d[x]+1,q[t++]=x+k[x];
        if(x-k[x]>=1&&!d[x-k[x]])d[x-k[x]]=d[x]+1,q[t++]=x-k[x];
    }
    cout<<d[b]-1;
}
