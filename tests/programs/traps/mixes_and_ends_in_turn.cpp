#include <bits/stdc++.h>
using namespace std;
int n, a, b, k[205], dis[205];

int bfs() {
    memset(dis, -1, sizeof dis);
    queue<int> q;
    q.push(a);
    dis[a] = 0;
    while (!q.empty()) {
        int u = q.front();
        q.pop();
        int to[2] = {u + k[u], u - k[u]};
        for (int j = 0; j < 2; j++)
            if (to[j] >= 1 && to[j] <= n && dis[to[j]] == -1) {
                dis[to[j]] = dis[u] + 1;
                q.push(to[j]);
            }
    }
    return dis[b];
}

int main() {
    ios::sync_with_stdio(false);
    cin >> n >> a >> b;
    for (int i = 1; i <= n; i++) cin >> k[i];
    if (bfs() < 0) cout << "-";
    printf("%d\n", abs(dis[b]));
    return 0;
}
