#include<cstdio>
int q[1001][2],k[201],n,x,y;
bool b[201];
int main()
{
    scanf("%d%d%d",&n,&x,&y);
    for(int i=1;i<=n;i++) scanf("%d",&k[i]);
    int h=0,t=1;
    q[1][0]=x;q[1][1]=0;b[x]=true;
    do
    {
        h++;
        for(int i=-1;i<=1;i+=2)
        {
            int xx=q[h][0]+i*k[q[h][0]];
            if(xx>=1&&xx<=n&&!b[xx])
            {
                t++;
                q[t][0]=xx;
                q[t][1]=q[h][1]+1;
                b[xx]=true;
                if(xx==y)
                {
                    printf("%d",q[h][1]);
                    return 0;
                }
            }
        }
    }while(h<t);
    printf("-1");
    return 0;
}
