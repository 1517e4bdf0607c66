#include <cstdio>
#include <cstring>

const int INF = 0x3f3f3f3f;
int n, a, b;
int k[201];
int best[201];

void dfs(int x, int s) {
    if (x < 1 || x > n) return;
    if (s >= best[x]) return;
    best[x] = s;
    dfs(x + k[x], s + 1);
    dfs(x - k[x], s + 1);
}

int main() {
    scanf("%d%d%d", &n, &a, &b);
    for (int i = 1; i <= n; ++i) {
        scanf("%d", &k[i]);
    }
    memset(best, 0x3f, sizeof best);
    dfs(a, 0);
    if (best[b] == INF) best[b] = -1;
    printf("%d\n", best[b]);
    return 0;
}
