#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
int dist[201], k[201], order[201];
int cmp(const void *p, const void *q)
{
    return dist[*(const int *)p] - dist[*(const int *)q];
}
int main()
{
    int n, a, b, i;
    scanf("%d%d%d", &n, &a, &b);
    for (i = 1; i <= n; i++) {
        scanf("%d", &k[i]);
        dist[i] = i == a ? 0 : SHRT_MAX;
        order[i - 1] = i;
    }
    for (i = 0; i < n; i++) {
        qsort(order + i, n - i, sizeof(order[0]), cmp);
        int u = order[i], hi = u + k[u], lo = u - k[u];
        if (hi <= n && dist[hi] > dist[u] + 1) dist[hi] = dist[u] + 1;
        if (lo >= 1 && dist[lo] > dist[u] + 1) dist[lo] = dist[u] + 1;
    }
    printf("%d\n", dist[b] == SHRT_MAX ? -1 : dist[b]);
    return 0;
}
