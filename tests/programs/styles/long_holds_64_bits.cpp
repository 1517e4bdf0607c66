#include <cstdio>
#include <algorithm>
const long INF = 1e18;
long n, a, b, k[205], d[205];
int main()
{
    scanf("%ld %ld %ld", &n, &a, &b);
    for (long i = 1; i <= n; i++)
    {
        scanf("%ld", &k[i]);
        d[i] = INF;
    }
    d[a] = 0L;
    for (long round = 1; round < n; round++)
        for (long i = 1; i <= n; i++)
        {
            if (i + k[i] <= n) d[i + k[i]] = std::min(d[i + k[i]], d[i] + 1);
            if (i - k[i] >= 1) d[i - k[i]] = std::min(d[i - k[i]], d[i] + 1);
        }
    printf("%ld\n", d[b] >= INF ? -1L : d[b]);
    return 0;
}
