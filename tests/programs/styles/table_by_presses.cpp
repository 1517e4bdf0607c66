#include <cstdio>
using namespace std;
// dp[t][i]：按 t 次能否停在第 i 层，下标整体平移 200
bool table[202][605];
int k[201];
int main(void)
{
  int n, a, b;
  scanf("%d %d %d", &n, &a, &b);
  for (int i = 1; i <= n; i++)
    scanf("%d", &k[i]);
  bool *now = table[0] + 200;
  now[a] = true;
  for (int t = 0; t < n; t++)
    {
      if (now[b])
        {
          printf("%d\n", t);
          return 0;
        }
      bool *then = &table[t + 1][200];
      for (int i = 1; i <= n; i++)
        if (now[i])
          then[i - k[i]] = then[i + k[i]] = true;
      now = then;
    }
  printf("-1\n");
  return 0;
}
