#include <bits/stdc++.h>
using namespace std;
#define IOS ios::sync_with_stdio(0); cin.tie(0)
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

int number() {
    int x = 0, c = getchar();
    while (c != EOF && !isdigit(c)) c = getchar();
    for (; isdigit(c); c = getchar()) x = x * 10 + c - '0';
    return x;
}

int main() {
    IOS;
    n = number(), a = number(), b = number();
    for (int i = 1; i <= n; i++) cin >> k[i];
    cout << solve() << endl;
    return 0;
}
