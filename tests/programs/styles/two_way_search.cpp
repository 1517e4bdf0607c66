#include <bits/stdc++.h>
using namespace std;
#define all(x) (x).begin(), (x).end()
using vi = vector<int>;
array<array<vi, 201>, 2> g;
int main() {
    cin.tie(0)->sync_with_stdio(0);
    int n, s[2];
    cin >> n >> s[0] >> s[1];
    for (int i = 1, k; i <= n && cin >> k; i++)
        for (int j : {i - k, i + k})
            if (j >= 1 && j <= n) g[0][i].push_back(j), g[1][j].push_back(i);
    vector<vi> d(2, vi(n + 1, 1000));
    queue<pair<int, int>> q;
    for (int z : {0, 1}) d[z][s[z]] = 0, q.push({z, s[z]});
    while (!q.empty()) {
        int z = q.front().first, u = q.front().second;
        q.pop();
        for (int v : g[z][u])
            if (d[z][v] == 1000) d[z][v] = d[z][u] + 1, q.push({z, v});
    }
    transform(all(d[0]), d[1].begin(), d[0].begin(), plus<int>());
    int ans = *min_element(all(d[0]));
    cout << (ans < 1000 ? ans : -1) << '\n';
}
