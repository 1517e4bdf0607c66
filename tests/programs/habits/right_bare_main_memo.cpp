#include<bits/stdc++.h>
#define int long long
using namespace std;
int n,a,b,k[205],f[205];
void dfs(int x,int s){
    if(x<1||x>n||f[x]<=s)return;//记忆化
    f[x]=s;dfs(x+k[x],s+1);dfs(x-k[x],s+1);
}
main(){
    cin>>n>>a>>b;
    for(int i=1;i<=n;i++)cin>>k[i];
    memset(f,0x3f,sizeof f);
    dfs(a,0);
    cout<<(f[b]>n?-1:f[b]);
}
