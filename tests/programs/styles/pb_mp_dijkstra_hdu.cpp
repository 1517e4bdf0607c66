#include <cstdio>
#include <vector>
#include <queue>
#include <functional>
#define pb push_back
#define mp make_pair
#define fi first
#define se second
#define For(i,l,r) for(int i=l;i<=r;i++)
#define SZ(x) ((int)(x).size())
using namespace std;
typedef pair<int,int> pii;
vector<pii> G[205];
int d[205],n,s,t;
int main(){
    while(~scanf("%d",&n)&&n){
        scanf("%d%d",&s,&t);
        For(i,1,n){
            int x;scanf("%d",&x);
            G[i].clear();d[i]=1e9;
            if(i+x<=n)G[i].pb(mp(i+x,1));
            if(i-x>=1)G[i].pb(mp(i-x,1));
        }
        priority_queue<pii,vector<pii>,greater<pii> > pq;
        pq.push(mp(d[s]=0,s));
        while(!pq.empty()){
            pii p=pq.top();pq.pop();
            if(p.fi>d[p.se])continue;
            For(j,0,SZ(G[p.se])-1){
                pii e=G[p.se][j];
                if(d[e.fi]>p.fi+e.se)pq.push(mp(d[e.fi]=p.fi+e.se,e.fi));
            }
        }
        printf("%d\n",d[t]==1e9?-1:d[t]);
    }
}
