#include <cmath>
#include <iomanip>
#include <iostream>
#include <limits>
#include <set>
using namespace std;
double d[205];
int k[205];
struct cmp {
    bool operator()(int x, int y) const { return d[x] != d[y] ? d[x] < d[y] : x < y; }
};
int main() {
    ios_base::sync_with_stdio(0);
    int n, a, b;
    while (cin >> n and n not_eq 0) {
        cin >> a >> b;
        for (int i = 1; i <= n; i++) cin >> k[i], d[i] = numeric_limits<double>::infinity();
        d[a] = 0.0;
        set<int, cmp> s = {a};
        while (not s.empty()) {
            int u = *s.begin();
            s.erase(s.begin());
            for (int v : {u + k[u], u - k[u]}) {
                if (v < 1 or v > n or d[v] <= d[u] + 1) continue;
                s.erase(v);
                d[v] = d[u] + 1;
                s.insert(v);
            }
        }
        cout << fixed << setprecision(0) << (std::isinf(d[b]) ? -1 : d[b]) << endl;
    }
}
