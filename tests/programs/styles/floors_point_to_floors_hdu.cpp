#include <cstdio>
struct Floor {
    Floor *up, *down, *later;
    int step : 16;
    unsigned seen : 1;
} house[201];
int main() {
    int n, a, b;
    while (scanf("%d", &n) > 0 && n) {
        scanf("%d%d", &a, &b);
        for (Floor *p = house + 1; p <= house + n; ++p) {
            int k, i = p - house;
            scanf("%d", &k);
            *p = Floor{i + k <= n ? p + k : nullptr, i > k ? p - k : nullptr, nullptr, -1, 0};
        }
        Floor *last = &house[a];
        last->seen = 1, last->step = 0;
        for (Floor *p = last; p; p = p->later) {
            Floor *both[] = {p->up, p->down};
            for (Floor *t : both)
                if (t && !t->seen) {
                    t->seen = 1;
                    (*t).step = p->step + 1;
                    last->later = t;
                    last = t;
                }
        }
        printf("%d\n", house[b].step);
    }
}
