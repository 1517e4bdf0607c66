#include <stdio.h>
#define MIN(a, b) ((a) < (b) ? (a) : (b))
static void floyd(int n, int g[n][n]) {
    for (int m = 0; m < n; m++)
        for (int i = 0; i < n; i++)
            if (g[i][m] < n)
                for (int j = 0; j < n; j++)
                    g[i][j] = MIN(g[i][j], g[i][m] + g[m][j]);
}
int main(void) {
    int n, a, b;
    scanf("%d%d%d", &n, &a, &b);
    int g[n][n];
    for (int i = 0; i < n; i++) {
        int k;
        scanf("%d", &k);
        for (int j = 0; j < n; j++)
            g[i][j] = i == j ? 0 : j == i + k || j == i - k ? 1 : n;
    }
    floyd(n, g);
    printf("%d\n", g[a - 1][b - 1] < n ? g[a - 1][b - 1] : -1);
    return 0;
}
