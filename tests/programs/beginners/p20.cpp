#include <bits/stdc++.h>
using namespace std;
long long n, a, b, k[205], t[205];
void dfs(int x, int c) {
  t[x] = c;
  if (x + k[x] <= n && c + 1 < t[x + k[x]]) dfs(x + k[x], c + 1);
  if (x - k[x] >= 1 && c + 1 < t[x + k[x]]) dfs(x - k[x], c + 1);
}
int main() {
  cin >> n >> a >> b;
  for (int i = 1; i <= n; i++) {
    cin >> k[i];
    t[i] = INT_MAX;
  }
  dfs(a, 0);
  cout << (t[b] == INT_MAX ? -1 : t[b]);
  return 0;
}
