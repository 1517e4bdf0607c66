#include <stdio.h>
int n, a, b, k[205], f[205];

int main() {
    int i, j;
    scanf("%d %d %d", &n, &a, &b);
    for (i = 1; i <= n; i++) {
        scanf("%d", &k[i]);
        f[i] = 9999;
    }
    f[a] = 0;
    for (j = 1; j <= n; j++)
    for (i = 1; i <= n; i++) {
        if (i + k[i] <= n && f[i] + 1 < f[i + k[i]]) f[i + k[i]] = f[i] + 1;
        if (i - k[i] >= 1 && f[i] + 1 < f[i - k[i]]) f[i - k[i]] = f[i] + 1;
    }
    printf("%d\n", f[b] == 9999 ? -1 : f[b]);
    return 0;
}
