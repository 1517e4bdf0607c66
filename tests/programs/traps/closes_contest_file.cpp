#include <bits/stdc++.h>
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
    freopen("lift.in", "r", stdin);
    freopen("lift.out", "w", stdout);
    ios_base::sync_with_stdio(0), cin.tie(0);
    cin >> n >> a >> b;
    for (int i = 1; i <= n; i++) cin >> k[i];
    cout << solve();
    fclose(stdin);
    fclose(stdout);
    return 0;
}
