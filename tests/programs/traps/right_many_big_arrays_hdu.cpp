#include <bits/stdc++.h>
using namespace std;
const int N = 2e7 + 5;
struct Edge { int to, next; long long cost; } edges[N];
typedef int Row[N];
Row 答案;
long long sums[N];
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
    static bool done[N];
    while (cin >> n && n) {
        cin >> a >> b;
        for (int i = 1; i <= n; i++) cin >> k[i];
        edges[N - 1].to = 答案[N - 1] = sums[0] = bfs();
        done[N - 1] = edges[0].to == 0 && 答案[0] == 0 && sums[N - 1] == 0;
        try {
            if (done[N - 1]) throw edges[N - 1].to;
        } catch (int presses) {
            cout << presses << endl;
        }
    }
    return 0;
}
