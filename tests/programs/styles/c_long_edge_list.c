#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#define BIG (1L << 60)
struct edge { int u, v; } *edges;
int m;
long dis[201];
static inline void add(int u, int v) {
    edges = realloc(edges, (m + 1) * sizeof(struct edge));
    edges[m].u = u;
    edges[m++].v = v;
}
int main(int argc, char const *argv[]) {
    int n, a, b, k;
    scanf("%d %d %d", &n, &a, &b);
    for (int i = 1; i <= n; i++) {
        scanf("%d", &k);
        dis[i] = BIG;
        for (int j = 1; j <= n; j++)
            if (abs(i - j) == k) add(i, j);
    }
    dis[a] = 0;
    while (--n)
        for (int i = 0; i < m; i++)
            if (dis[edges[i].v] > dis[edges[i].u] + 1) dis[edges[i].v] = dis[edges[i].u] + 1;
    printf("%ld\n", dis[b] > BIG / 2 ? -1 : dis[b]);
    free(edges);
    return 0;
}
