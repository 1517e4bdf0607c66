#include<iostream>
#include<cstring>
#include<queue>
using namespace std;
int n,a,b,k[205],v[205];
bool in(int x){return x>0&&x<=n&&!v[x];}
int bfs(){queue<int>q;q.push(a);v[a]=1;
while(q.size()){int x=q.front();q.pop();if(x==b)return v[x]-1;
if(in(x+k[x]))v[x+k[x]]=v[x]+1,q.push(x+k[x]);if(in(x-k[x]))v[x-k[x]]=v[x]+1,q.push(x-k[x]);}
return -1;}
int main(){
while(cin>>n,n){cin>>a>>b;
memset(v,0,sizeof v);for(int i=1;i<=n;)cin>>k[i++];
cout<<bfs()<<endl;}
return 0;}
