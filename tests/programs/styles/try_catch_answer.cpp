#include <iostream>
#include <queue>
#include <stdexcept>
#include <vector>
using namespace std;
int main() {
    int n, a, b;
    cin >> n >> a >> b;
    vector<int> k(n), d(n, -1);
    for (int &x : k) cin >> x;
    queue<int> q;
    q.push(a - 1);
    d[a - 1] = 0;
    try {
        for (; !q.empty(); q.pop()) {
            int x = q.front();
            if (x == b - 1) throw d[x];
            for (int y : {x + k[x], x - k[x]}) try {
                if (d.at(y) == -1) d[y] = d[x] + 1, q.push(y);
            } catch (const out_of_range &) {
            }
        }
        cout << -1 << endl;
    } catch (int answer) {
        cout << answer << endl;
    }
}
