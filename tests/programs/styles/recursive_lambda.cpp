#include <bits/stdc++.h>

using i64 = long long;

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);

    int n, a, b;
    std::cin >> n >> a >> b;
    a--, b--;

    std::vector<int> k(n);
    for (auto &x : k) {
        std::cin >> x;
    }

    std::vector<i64> best(n, LLONG_MAX);
    auto dfs = [&](auto &&self, int x, i64 d) -> void {
        if (x < 0 or x >= n or best[x] <= d) {
            return;
        }
        best[x] = d;
        self(self, x - k[x], d + 1);
        self(self, x + k[x], d + 1);
    };
    dfs(dfs, a, 0);

    std::cout << (best[b] == LLONG_MAX ? -1 : best[b]) << "\n";
    return 0;
}
