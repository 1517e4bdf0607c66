#include <bitset>
#include <cstdio>
int n, a, b, k[205];
int main() {
    scanf("%d%d%d", &n, &a, &b);
    for (int i = 1; i <= n; i++) scanf("%d", k + i);
    std::bitset<201> level, seen;
    level[a] = 1;
    for (int presses = 0; level.any(); presses++) {
        if (level[b]) return printf("%d\n", presses), 0;
        std::bitset<201> next;
        for (int x = level._Find_first(); x <= n; x = level._Find_next(x)) {
            if (x + k[x] <= n) next[x + k[x]] = 1;
            if (x > k[x]) next[x - k[x]] = 1;
        }
        seen |= level;
        level = next & ~seen;
    }
    puts("-1");
}
