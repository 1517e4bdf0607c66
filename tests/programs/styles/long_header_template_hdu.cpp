#pragma comment(linker, "/STACK:102400000,102400000")
#define _CRT_SECURE_NO_WARNINGS
#include <algorithm>
#include <climits>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <fstream>
#include <iostream>
#include <map>
#include <memory.h>
#include <queue>
#include <stack>
#include <string>
#define lson l, m, rt << 1
#define lowbit(x) (x & -x)
#define REP(i, n) for (int i = 0; i < (n); i++)
#define RD(x) scanf("%d", &x)
#define debug(x) cout << #x << " = " << x << endl
using namespace std;
typedef long long LL;
const double eps = 1e-8, PI = acos(-1.0);
const int MOD = 1e9 + 7, maxn = 1e5 + 5;
LL gcd(LL a, LL b) { return b ? gcd(b, a % b) : a; }
int n, a, b, k[maxn], d[maxn];
int main() {
    while (RD(n) == 1 && n) {
        RD(a); RD(b); --a; --b;
        REP(i, n) RD(k[i]), d[i] = INT_MAX;
        stack<int> st;
        d[a] = 0; st.push(a);
        while (!st.empty()) {
            int u = st.top(); st.pop();
            REP(j, 2) {
                int v = j & 1 ? u + k[u] : u - k[u];
                if (v >= 0 && v < n && d[u] + 1 < d[v]) d[v] = d[u] + 1, st.push(v);
            }
        }
        printf("%d\n", d[b] == INT_MAX ? -1 : d[b]);
    }
    return 0;
}
