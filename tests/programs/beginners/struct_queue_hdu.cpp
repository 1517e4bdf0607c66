#include<iostream>
#include<cstring>
#include<queue>
using namespace std;
struct node
{
    int pos,step;
};
queue<node> q;
int n,a,b,k[205],vis[205];
int bfs()
{
    node now,nxt;
    now.pos=a;
    now.step=0;
    vis[a]=1;
    q.push(now);
    while(!q.empty())
    {
        now=q.front();
        q.pop();
        if(now.pos==b)
            return now.step;
        nxt.step=now.step+1;
        nxt.pos=now.pos+k[now.pos];
        if(nxt.pos<=n&&!vis[nxt.pos])
        {
            vis[nxt.pos]=1;
            q.push(nxt);
        }
        nxt.pos=now.pos-k[now.pos];
        if(nxt.pos>=1&&!vis[nxt.pos])
        {
            vis[nxt.pos]=1;
            q.push(nxt);
        }
    }
    return -1;
}
int main()
{
    while(cin>>n&&n)
    {
        cin>>a>>b;
        for(int i=1;i<=n;i++)
            cin>>k[i];
        memset(vis,0,sizeof(vis));
        cout<<bfs()<<endl;
    }
    return 0;
}
