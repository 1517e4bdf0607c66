#include <iostream>
using namespace std;
int n, a, b, k[205], best = 1000;
bool seen[205];

void go(int x, int presses) {
    if (x < 1 || x > n || seen[x]) return;
    if (x == b) best = min(best, presses);
    seen[x] = true;
    go(x + k[x], presses + 1);
    go(x - k[x], presses + 1);
    seen[x] = false;
}

int main() {
    cin >> n >> a >> b;
    for (int i = 1; i <= n; i++) cin >> k[i];
    go(a, 0);
    if (best == 1000) best = -1;
    cout << best << endl;
}
