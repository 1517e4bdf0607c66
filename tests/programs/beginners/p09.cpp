#include<bits/stdc++.h>
using namespace std;
int f[205],k[205];
int main(){
    int n,a,b;
    cin>>n>>a>>b;
    for(int i=1;i<=n;i++){
        cin>>k[i];
        f[i]=1e9;
    }
    f[a]=0;
    //f[i]表示到第i层最少按几次
    for(int i=1;i<=n;i++){
        if(i+k[i]<=n) f[i+k[i]]=min(f[i+k[i]],f[i]+1);
        if(i-k[i]>=1) f[i-k[i]]=min(f[i-k[i]],f[i]+1);
    }
    if(f[b]==1e9) cout<<-1;
    else cout<<f[b];
    return 0;
}
