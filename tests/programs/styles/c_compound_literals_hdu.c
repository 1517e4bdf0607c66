#include <stdbool.h>
#include <stdint.h>
#include <inttypes.h>
#include <stdio.h>

typedef struct { int32_t floor; int64_t presses; } state_t;

static int64_t search(const int *restrict k, int n, int a, int b) {
    state_t q[401] = {[0] = {.floor = a}};
    bool seen[201] = {false};
    for (size_t head = 0, tail = 1; head < tail; head++) {
        const state_t s = q[head];
        if (s.floor == b) return s.presses;
        if (s.floor < 1 || s.floor > n || seen[s.floor]) continue;
        seen[s.floor] = true;
        q[tail++] = (state_t){.presses = s.presses + 1, .floor = s.floor + k[s.floor]};
        q[tail++] = (state_t){.presses = s.presses + 1, .floor = s.floor - k[s.floor]};
    }
    return -1;
}

int main(void) {
    for (int n, a, b, k[201]; scanf("%d %d %d", &n, &a, &b) == 3;) {
        for (int i = 1; i <= n; i++) scanf("%d", &k[i]);
        printf("%" PRId64 "\n", search(k, n, a, b));
    }
}
