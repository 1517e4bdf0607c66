#include <bits/stdc++.h>
using namespace std;
template <typename T> inline void read(T &x) {
  x = 0;
  int c = getchar();
  while (!isdigit(c)) c = getchar();
  while (isdigit(c)) x = x * 10 + (c & 15), c = getchar();
}
template <typename T, typename... Args> inline void read(T &x, Args &...args) {
  read(x);
  read(args...);
}
template <class T> inline bool chkmin(T &a, const T &b) { return b < a ? a = b, true : false; }
constexpr int N = 205, inf = 1 << 29;
int n, s, t, k[N], f[N];
void dfs(int u, int c) {
  if (u < 1 || u > n || !chkmin(f[u], c)) return;
  dfs(u + k[u], c + 1), dfs(u - k[u], c + 1);
}
int main() {
  read(n, s, t);
  for (int i = 1; i <= n; ++i) read(k[i]);
  fill(f, f + N, inf);
  dfs(s, 0);
  printf("%d\n", f[t] < inf ? f[t] : -1);
}
