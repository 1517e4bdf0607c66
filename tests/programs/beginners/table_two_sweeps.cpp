#include<bits/stdc++.h>
using namespace std;
int n,a,b,k[205],dp[205];//dp[i]表示到第i层的最少次数
int main(){
    cin>>n>>a>>b;
    for(int i=1;i<=n;i++){
        cin>>k[i];
        dp[i]=1e9;
    }
    dp[a]=0;
    for(int i=1;i<=n;i++){
        if(i+k[i]<=n) dp[i+k[i]]=min(dp[i+k[i]],dp[i]+1);
    }
    for(int i=n;i>=1;i--){
        if(i-k[i]>=1) dp[i-k[i]]=min(dp[i-k[i]],dp[i]+1);
        if(i+k[i]<=n) dp[i+k[i]]=min(dp[i+k[i]],dp[i]+1);
    }
    if(dp[b]==1e9) cout<<-1;
    else cout<<dp[b];
}
