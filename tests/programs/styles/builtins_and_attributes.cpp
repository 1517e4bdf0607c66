#include <bits/stdc++.h>
#define likely(x) __builtin_expect(!!(x), 1)
using u64 = uint64_t;
static u64 cur[4], nxt[4], vis[4];
static uint8_t k[256];
static unsigned n, a, b;
__attribute__((always_inline)) inline void add(unsigned x) noexcept {
    if (likely(x - 1 < n)) nxt[x / 64] |= 1ull << x % 64;
}
int32_t main() {
    static_assert(sizeof(u64) == 8, "64 bits");
    scanf("%u%u%u", &n, &a, &b);
    for (unsigned i = 1; i <= n; i++) scanf("%hhu", k + i);
    add(a);
    for (int step = 0;; step++) {
        int alive = 0;
        for (int w = 0; w < 4; w++) {
            cur[w] = nxt[w] & ~vis[w];
            vis[w] |= cur[w];
            alive += __builtin_popcountll(cur[w]);
        }
        if (!alive) return puts("-1"), 0;
        for (int w = 0; w < 4; w++)
            for (u64 m = cur[w]; m; m &= m - 1) {
                unsigned x = w * 64 + __builtin_ctzll(m);
                if (x == b) return printf("%d\n", step), 0;
                add(x + k[x]), add(x - k[x]);
            }
    }
}
