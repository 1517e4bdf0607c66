#include <cstdio>
#include <cctype>
#include <cstring>
char buf[1<<21],*p1=buf,*p2=buf;
#define gc() (p1==p2&&(p2=(p1=buf)+fread(buf,1,1<<21,stdin),p1==p2)?EOF:*p1++)
inline int rd()
{
    int x=0,c=gc();
    while(c!=EOF&&!isdigit(c)) c=gc();
    for(;isdigit(c);c=gc()) x=x*10+c-48;
    return x;
}
int n,k[256],f[256],q[256];
int main()
{
    while((n=rd()))
    {
        int a=rd(),b=rd(),l=0,r=0;
        for(int i=1;i<=n;i++) k[i]=rd();
        memset(f,0xff,sizeof f);
        for(f[a]=0,q[r++]=a;l!=r;l++)
        {
            int x=q[l],up=x+k[x],dn=x-k[x];
            if(up<=n&&f[up]<0) f[up]=f[x]+1,q[r++]=up;
            if(dn>=1&&f[dn]<0) f[dn]=f[x]+1,q[r++]=dn;
        }
        printf("%d\n",f[b]);
    }
    return 0;
}
