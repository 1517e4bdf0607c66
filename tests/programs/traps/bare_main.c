#include <stdio.h>
int n, a, b, k[205], best[205];

void go(int floor, int presses) {
    if (floor < 1 || floor > n || presses >= best[floor]) return;
    best[floor] = presses;
    go(floor + k[floor], presses + 1);
    go(floor - k[floor], presses + 1);
}

int solve() {
    int i;
    for (i = 1; i <= n; i++) best[i] = 999;
    go(a, 0);
    return best[b] == 999 ? -1 : best[b];
}

main() {
    int i;
    scanf("%d%d%d", &n, &a, &b);
    for (i = 1; i <= n; i++) scanf("%d", &k[i]);
    printf("%d\n", solve());
    return 0;
}
