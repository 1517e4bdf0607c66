#include <bits/stdc++.h>
#define int long long
#define endl '\n'
#define IOS ios::sync_with_stdio(false);cin.tie(0);cout.tie(0)
using namespace std;
const int INF = 0x3f3f3f3f3f3f3f3f;
int n, A, B, k[210], dis[210];
void solve() {
    cin >> n >> A >> B;
    for (int i = 1; i <= n; i++) cin >> k[i];
    memset(dis, 0x3f, sizeof dis);
    deque<int> q{A};
    dis[A] = 0;
    while (!q.empty()) {
        int u = q.front();
        q.pop_front();
        for (int v : {u + k[u], u - k[u]})
            if (1 <= v && v <= n && dis[v] == INF) dis[v] = dis[u] + 1, q.push_back(v);
    }
    cout << (dis[B] == INF ? -1 : dis[B]) << endl;
}
signed main() {
    IOS;
    int T = 1;
    // cin >> T;
    while (T--) solve();
    return 0;
}
