#include <stdio.h>
#define INF 1000000

int f[205][205];

int main(void) {
    int n, a, b, i, j, m, x;
    scanf("%d %d %d", &n, &a, &b);
    for (i = 1; i <= n; i++) {
        for (j = 1; j <= n; j++) f[i][j] = INF;
    }
    for (i = 1; i <= n; i++) {
        scanf("%d", &x);
        if (i + x <= n) f[i][i + x] = 1;
        if (i - x >= 1) f[i][i - x] = 1;
        f[i][i] = 0;
    }
    for (m = 1; m <= n; m++)
        for (i = 1; i <= n; i++)
            for (j = 1; j <= n; j++)
                if (f[i][m] + f[m][j] < f[i][j])
                    f[i][j] = f[i][m] + f[m][j];
    if (f[a][b] >= INF)
        printf("-1\n");
    else
        printf("%d\n", f[a][b]);
    return 0;
}
