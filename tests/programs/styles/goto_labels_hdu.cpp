#include <cstdio>
int n, a, b, i, s, k[202], d[202];
int main()
{
again:
    if (scanf("%d", &n) != 1 || n == 0) goto end;
    scanf("%d%d", &a, &b);
    for (i = 1; i <= n; i++) scanf("%d", &k[i]), d[i] = -1;
    d[a] = 0;
    for (s = 0; s < n; s++)
        for (i = 1; i <= n; i++)
        {
            if (d[i] != s) goto skip;
            if (i == b) goto found;
            if (i + k[i] <= n && d[i + k[i]] < 0) d[i + k[i]] = s + 1;
            if (i - k[i] >= 1 && d[i - k[i]] < 0) d[i - k[i]] = s + 1;
        skip:;
        }
    puts("-1");
    goto again;
found:
    printf("%d\n", s);
    goto again;
end:
    return 0;
}
