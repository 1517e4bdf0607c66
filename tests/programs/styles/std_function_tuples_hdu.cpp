#include <functional>
#include <iostream>
#include <queue>
#include <tuple>
#include <vector>
using namespace std;
using State = tuple<int, int>;
template <class T> using V = vector<T>;
static const auto fast = [] { ios::sync_with_stdio(false); cin.tie(nullptr); return 0; }();
auto main() -> int {
    for (int n, a, b; cin >> n >> a >> b && n;) {
        V<int> k(n + 1);
        V<bool> seen(n + 1);
        for (int i = 1; i <= n; i++) cin >> k[i];
        queue<State> q;
        function<void(int, int)> visit = [&](int x, int d) {
            if (x >= 1 && x <= n && !seen[x]) seen[x] = true, q.emplace(x, d);
        };
        visit(a, 0);
        cout << [&]() {
            for (int x, d; !q.empty(); q.pop()) {
                tie(x, d) = q.front();
                if (x == b) return d;
                visit(x + k[x], d + 1);
                visit(x - k[x], d + 1);
            }
            return -1;
        }() << '\n';
    }
}
