#include <iostream>
using namespace std;
int n, a, b, k[205];
bool seen[205];

int go(int x, int presses) {
    if (x == b) return presses;
    if (x < 1 || x > n || seen[x]) return -1;
    seen[x] = true;
    int jump = k[x];
    int up = go(x + jump, presses + 1);
    if (up != -1) return up;
    return go(x - jump, presses + 1);
}

int main() {
    cin >> n >> a >> b;
    for (int i = 1; i <= n; i++) cin >> k[i];
    cout << go(a, 0) << endl;
}
