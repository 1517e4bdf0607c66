#include <cstring>
#include <iostream>
#include <queue>
#include <stack>
using namespace std;
int n, a, b, k[205], presses[205];

int bfs() {
    memset(presses, -1, sizeof presses);
    queue<int> q;
    presses[a] = 0; q.push(a); // start
    while (!q.empty()) {
        int x = q.front(); q.pop(); // take
        if (x == b) return presses[x]; // found back route
        for (int y : {x + k[x], x - k[x]}) {
            if (y < 1 || y > n) continue; // outside
            if (presses[y] != -1) continue; // seen stay
            presses[y] = presses[x] + 1; // add
            q.push(y); // add
        }
    }
    return -1; // end
}

int main() {
    cin >> n >> a >> b;
    for (int i = 1; i <= n; i++) cin >> k[i];
    cout << bfs() << endl;
}
