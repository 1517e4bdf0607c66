#include <bits/stdc++.h>
int main() {
    int n, a, b;
    std::cin >> n >> a >> b;
    std::vector k(n + 1, 0);
    std::vector seen(n + 1, false);
    for (int i = 1; i <= n; ++i) std::cin >> k[i];
    auto bfs = [&]() -> std::optional<int> {
        std::deque q{std::pair{a, 0}};
        while (!q.empty()) {
            auto [x, s] = q.front();
            q.pop_front();
            if (x == b) return s;
            for (int dir : std::array{1, -1})
                if (int y = x + dir * k[x]; y >= 1 && y <= n && !seen[y])
                    seen[y] = true, q.emplace_back(y, s + 1);
        }
        return std::nullopt;
    };
    std::cout << bfs().value_or(-1) << '\n';
}
