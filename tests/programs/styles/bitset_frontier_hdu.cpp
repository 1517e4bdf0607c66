#include <bitset>
#include <iostream>
using namespace std;
typedef bitset<256> Floors;
Floors reach[256];
int main() {
    int n, a, b;
    while (cin >> n >> a >> b) {
        for (int i = 1, k; i <= n; i++) {
            cin >> k;
            reach[i].reset();
            if (i + k <= n) reach[i][i + k] = 1;
            if (i - k >= 1) reach[i].set(i - k);
        }
        Floors now, seen;
        now[a] = true;
        int presses = 0;
        for (; now.any() && !now.test(b); presses++) {
            seen |= now;
            Floors then;
            for (int i = 1; i <= n; i++)
                if (now[i]) then |= reach[i];
            now = then & ~seen;
        }
        cout << (now.none() ? -1 : presses) << endl;
    }
}
