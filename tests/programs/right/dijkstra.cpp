#include <cstdio>
#include <cstring>
#define inf 0x3f3f3f3f
#define M 205

int e[M][M], d[M];
bool done[M];
int n;

void dijkstra(int s)
{
    memset(done, 0, sizeof(done));
    for (int i = 1; i <= n; i++) d[i] = inf;
    d[s] = 0;
    for (int t = 1; t <= n; t++)
    {
        int u = -1, low = inf;
        for (int j = 1; j <= n; j++)
        {
            if (!done[j] && d[j] < low)
            {
                low = d[j];
                u = j;
            }
        }
        if (u == -1) break;
        done[u] = true;
        for (int v = 1; v <= n; v++)
        {
            if (d[u] + e[u][v] < d[v]) d[v] = d[u] + e[u][v];
        }
    }
}

int main()
{
    int s, t, k;
    while (~scanf("%d", &n) && n)
    {
        scanf("%d%d", &s, &t);
        memset(e, 0x3f, sizeof(e));
        for (int i = 1; i <= n; i++)
        {
            scanf("%d", &k);
            if (i + k <= n) e[i][i + k] = 1;
            if (i - k >= 1) e[i][i - k] = 1;
        }
        dijkstra(s);
        printf("%d\n", d[t] == inf ? -1 : d[t]);
    }
    return 0;
}
