#include <stdio.h>
#define rep() for (int i = 1; i <= n; i++)
#define REP for (int j = 1; j <= n; j++)
#define FOR(v, from, to) for (int v = from; v <= to; v++)
#define UPTO(v, to) FOR(v, 0, to)
#define REACHED rep() if (d[i] >= 0)
#define FOREVER while (1)
#define W while
#define READ_ALL REP scanf("%d", &k[j])
int n, a, b, k[205], d[205];
int main() {
    scanf("%d %d %d", &n, &a, &b);
    READ_ALL;
    rep() d[i] = -1;
    d[a] = 0;
    FOREVER {
        int changed = 0;
        REACHED UPTO(way, 1) {
            int y = way ? i + k[i] : i - k[i];
            if (y >= 1 && y <= n && (d[y] < 0 || d[y] > d[i] + 1)) d[y] = d[i] + 1, changed = 1;
        }
        if (!changed) break;
    }
    W (a) a--;
    REP if (j == b) printf("%d\n", d[j]);
    return 0;
}
