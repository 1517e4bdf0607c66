#include <iostream>
using namespace std;
int n, a, b, k[205], q[205][2], book[205];

int main() {
    cin >> n >> a >> b;
    for (int i = 1; i <= n; i++) cin >> k[i];
    int head = 0, tail = 1;
    q[1][0] = a;
    book[a] = 1;
    do {
        head++;
        int x = q[head][0];
        if (x == b) {
            cout << q[head][1] << endl;
            return 0;
        }
        if (x + k[x] <= n && !book[x + k[x]]) {
            book[x + k[x]] = 1;
            tail++;
            q[tail][0] = x + k[x];
            q[tail][1] = q[head][1] + 1;
        }
        if (x - k[x] >= 1 && !book[x - k[x]]) {
            book[x - k[x]] = 1;
            tail++;
            q[tail][0] = x - k[x];
            q[tail][1] = q[head][1] + 1;
        }
    } while (head < tail);
    cout << -1 << endl;
    return 0;
}
