#include <iostream>
using namespace std;
int n, a, b, k[205], best[205];

void go(int floor, int presses) {
    if (floor < 1 || floor > n || presses >= best[floor]) return;
    best[floor] = presses;
    go(floor + k[floor], presses + 1);
    go(floor - k[floor], presses + 1);
}

int solve() {
    int i;
    for (i = 1; i <= n; i++) best[i] = 999;
    go(a, 0);
    return best[b] == 999 ? -1 : best[b];
}

int main() {
    cin >> n >> a >> b;
    for (int i = 1; i <= n; i++) cin >> k[i];
    cout << solv() << endl;
    return 0;
}
