#include <bits/stdc++.h>
using namespace std;
const int N = 210;
int n, s, e, k[N], d[N];
int dx[2] = {1, -1};
void bfs() {
    queue<int> q;
    q.push(s);
    while (q.size()) {
        int u = q.front(); q.pop();
        for (int i = 0; i < 2; i++) {
            int v = u + dx[i] * k[u];
            if (1 <= v <= n && d[v] == 0 && v != s) {
                d[v] = d[u] + 1;
                q.push(v);
            }
        }
    }
}
int main() {
    cin >> n >> s >> e;
    for (int i = 1; i <= n; i++) cin >> k[i];
    bfs();
    if (s == e) cout << 0;
    else if (d[e]) cout << d[e];
    else cout << -1;
}
