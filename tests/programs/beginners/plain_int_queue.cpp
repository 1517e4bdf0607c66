#include <iostream>
#include <queue>
using namespace std;
int k[210];
bool used[210];
int main() {
    int n, a, b;
    cin >> n >> a >> b;
    for (int i = 1; i <= n; i++) {
        cin >> k[i];
    }
    queue<int> q;
    q.push(a);
    used[a] = true;
    int cnt = 0;
    while (!q.empty()) {
        int t = q.front();
        q.pop();
        if (t == b) {
            cout << cnt << endl;
            return 0;
        }
        int up = t + k[t];
        int down = t - k[t];
        if (up <= n && !used[up]) {
            q.push(up);
            used[up] = true;
        }
        if (down >= 1 && !used[down]) {
            q.push(down);
            used[down] = true;
        }
        cnt++;
    }
    cout << -1 << endl;
    return 0;
}
