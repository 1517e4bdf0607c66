#include <cstdio>
#include <vector>

int main() {
    int n, from, to;
    std::scanf("%d %d %d", &n, &from, &to);
    std::vector<int> jump(n + 1);
    std::vector<int> seen(n + 1, 0);
    for (int i = 1; i <= n; i++) std::scanf("%d", &jump[i]);
    std::vector<int> level;
    level.push_back(from);
    seen[from] = 1;
    int presses = 0;
    while (!level.empty()) {
        std::vector<int> later;
        for (int here : level) {
            if (here == to) {
                std::printf("%d\n", presses);
                return 0;
            }
            int moves[2] = {here + jump[here], here - jump[here]};
            for (int m = 0; m < 2; m++) {
                int there = moves[m];
                if (there < 1 || there > n) continue;
                if (seen[there]) continue;
                seen[there] = 1;
                later.push_back(there);
            }
        }
        level = later;
        presses++;
    }
    std::puts("-1");
    return 0;
}
