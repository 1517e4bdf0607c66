#include <stdio.h>
int n, a, b, k[205], dis[205], q[205];

int main() {
    int i, head = 0, tail = 0;
    scanf("%d %d %d", &n, &a, &b);
    for (i = 1; i <= n; i++) scanf("%d", &k[i]);
    dis[a] = 1;
    q[tail++] = a;
    while (head < tail) {
        int x = q[head++];
        for (i = -1; i <= 1; i += 2) {
            int y = x + i * k[x];
            if (y >= 1 && y <= n && dis[y] == 0) {
                dis[y] = dis[x] + 1;
                q[tail++] = y;
            }
        }
    }
    printf("%d\n", dis[b] - 1);
    return 0;
}
