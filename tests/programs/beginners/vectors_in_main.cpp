#include <iostream>
#include <queue>
#include <vector>
using namespace std;

int main() {
    int n, a, b;
    cin >> n >> a >> b;
    vector<int> k(n + 1);
    vector<int> dist(n + 1, -1);
    for (int i = 0; i < n; ++i) {
        cin >> k[i];
    }
    queue<int> q;
    q.push(a);
    dist[a] = 0;
    while (!q.empty()) {
        int cur = q.front();
        q.pop();
        for (int d : {1, -1}) {
            int nx = cur + d * k[cur];
            if (nx >= 1 && nx <= n && dist[nx] == -1) {
                dist[nx] = dist[cur] + 1;
                q.push(nx);
            }
        }
    }
    cout << dist[b] << endl;
    return 0;
}
