#include <cstring>
#include <iostream>
#include <queue>
using namespace std;

int n, a, b;
int k[205], dis[205];

int main() {
    cin >> n >> a >> b;
    for (int i = 1; i <= n; i++) cin >> k[i];
    memset(dis, -1, sizeof(dis));
    queue<int> q;
    q.push(a);
    dis[a] = 0;
    while (!q.empty()) {
        int x = q.front();
        q.pop();
        for (int d = -1; d <= 1; d += 2) {
            int y = x + d * k[x];
            if (y >= 1 && y <= n && dis[y] == -1) {
                dis[y] = dis[x] + 1;
                q.push(y);
            }
        }
    }
    cout << dis[b] << endl;
    return 0;
}
