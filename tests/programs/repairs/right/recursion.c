#include <stdio.h>
#include <string.h>
#define INF 0x3f3f3f3f
int n, a, b, k[205], dis[205];

void dfs(int x, int step) {
    if (x < 1 || x > n || step >= dis[x]) return;
    dis[x] = step;
    dfs(x + k[x], step + 1);
    dfs(x - k[x], step + 1);
}

int main() {
    scanf("%d %d %d", &n, &a, &b);
    for (int i = 1; i <= n; i++) scanf("%d", &k[i]);
    memset(dis, 0x3f, sizeof(dis));
    dfs(a, 0);
    printf("%d\n", dis[b] == INF ? -1 : dis[b]);
    return 0;
}
