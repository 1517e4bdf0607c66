#include <iostream>
#include <vector>
#include <queue>
using namespace std;

vector<int> g[201];
int dist[201];

int main() {
    int n;
    while (cin >> n) {
        if (n == 0) break;
        int a, b;
        cin >> a >> b;
        for (int i = 1; i <= n; i++) {
            int k;
            cin >> k;
            dist[i] = -1;
            if (i + k <= n) g[i].push_back(i + k);
            if (i - k >= 1) g[i].push_back(i - k);
        }
        queue<int> q;
        q.push(a);
        dist[a] = 0;
        while (!q.empty()) {
            int u = q.front();
            q.pop();
            for (int j = 0; j < g[u].size(); j++) {
                int v = g[u][j];
                if (dist[v] == -1) {
                    dist[v] = dist[u] + 1;
                    q.push(v);
                }
            }
        }
        cout << dist[b] << endl;
    }
    return 0;
}
