#include <cstdio>
#define IF_NEW(y) if (y >= 1 && y <= n && d[y] == 0)
#define elif else if
#define otherwise else
#define BEGIN {
#define END }
int n, a, b, k[205], d[205], q[205], head, tail, skipped;
int main() {
    scanf("%d %d %d", &n, &a, &b);
    for (int i = 1; i <= n; i++) BEGIN scanf("%d", &k[i]); END
    q[tail++] = a;
    d[a] = 1;
    while (head < tail) {
        int x = q[head++];
        int up = x + k[x], down = x - k[x];
        IF_NEW(up) {
            d[up] = d[x] + 1;
            q[tail++] = up;
        }
        IF_NEW(down) d[down] = d[x] + 1, q[tail++] = down;
        else skipped++;
    }
    if (a == b) puts("0");
    elif (d[b] > 0) printf("%d\n", d[b] - 1);
    otherwise puts("-1");
    return 0;
}
