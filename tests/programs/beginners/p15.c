#include <stdio.h>
int main()
{
    int n,a,b,i,j,found;
    int k[201],s[201];
    scanf("%d %d %d",&n,&a,&b);
    for(i=1;i<=n;i++)
    {
        scanf("%d",&k[i]);
        s[i]=-1;
    }
    s[a]=0;
    for(j=0;j<n;j++)
    {
        for(i=1;i<=n;i++)
        {
            if(s[i]==j)
            {
                if(i+k[i]<=n&&s[i+k[i]]==-1)
                    s[i+k[i]]=j+1;
                if(i-k[i]>=1&&s[i-k[i]]==-1);
                    s[i-k[i]]=j+1;
            }
        }
    }
    printf("%d\n",s[b]);
    return 0;
}
