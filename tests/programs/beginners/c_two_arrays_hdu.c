#include <stdio.h>
int main()
{
    int n,a,b,i;
    int k[205],v[205],q[205],s[205];
    while(scanf("%d%d%d",&n,&a,&b)!=EOF)
    {
        int front=0,rear=1,ans=-1;
        for(i=1;i<=n;i++)
        {
            scanf("%d",&k[i]);
            v[i]=0;
        }
        q[0]=a;
        s[0]=0;
        v[a]=1;
        while(front<rear)
        {
            int x=q[front];
            if(x==b)
            {
                ans=s[front];
                break;
            }
            if(x+k[x]<=n&&v[x+k[x]]==0)
            {
                v[x+k[x]]=1;
                q[rear]=x+k[x];
                s[rear++]=s[front]+1;
            }
            if(x-k[x]>=1&&v[x-k[x]]==0)
            {
                v[x-k[x]]=1;
                q[rear]=x-k[x];
                s[rear++]=s[front]+1;
            }
            front++;
        }
        printf("%d\n",ans);
    }
    return 0;
}
