#include <cstdio>
#include <queue>
using namespace std;
typedef unsigned long ul;
int n, a, b, k[205];
long bfs() {
    ul seen[4] = {0};
    queue<long> q;  // presses in the high half, floor in the low
    for (q.push(a); !q.empty(); q.pop()) {
        long step = q.front() >> 32;
        int x = q.front() & 0xffffffffL;
        if (x == b) return step;
        if (seen[x >> 6] >> (x & 63) & 1) continue;
        seen[x >> 6] |= 1UL << (x & 63);
        if (x + k[x] <= n) q.push((step + 1) << 32 | (x + k[x]));
        if (x - k[x] >= 1) q.push((step + 1) << 32 | (x - k[x]));
    }
    return -1;
}
int main() {
    while (scanf("%d%d%d", &n, &a, &b) == 3) {
        for (int i = 1; i <= n; i++) scanf("%d", &k[i]);
        printf("%ld\n", bfs());
    }
}
