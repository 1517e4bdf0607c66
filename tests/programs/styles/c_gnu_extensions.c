#include <stdio.h>
#define lower(p, v) ({ typeof(v) _v = (v); _v < (p) ? ((p) = _v, 1) : 0; })
int d[205] = {[0 ... 204] = 1000};
int k[205];
int main() {
    int n, a, b, busy;
    scanf("%d%d%d", &n, &a, &b);
    for (int i = 1; i <= n; i++) scanf("%d", &i[k]);
    d[a] = 0;
    do {
        busy = 0;
        for (int i = 1; i <= n; i++) {
            if (i + k[i] <= n) busy += lower(d[i + k[i]], d[i] + 1);
            if (i - k[i] >= 1) busy += lower(d[i - k[i]], d[i] + 1);
        }
    } while (busy);
    switch (d[b]) {
    case 0 ... 999: printf("%d\n", d[b]); break;
    default: puts("-1");
    }
    return 0;
}
