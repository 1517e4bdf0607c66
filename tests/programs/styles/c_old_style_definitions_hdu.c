#include <stdio.h>

int n, k[201], best[201];
void walk();

main()
{
	register int i;
	int a, b;

	while (scanf("%d", &n) == 1 && n) {
		scanf("%d %d", &a, &b);
		for (i = 1; i <= n; ++i) {
			scanf("%d", &k[i]);
			best[i] = n;
		}
		walk(a, 0);
		printf("%d\n", best[b] < n ? best[b] : -1);
	}
	return (0);
}

void
walk(at, used)
int at, used;
{
	if (at < 1 || at > n || used >= best[at])
		return;
	best[at] = used;
	walk(at + k[at], used + 1);
	walk(at - k[at], used + 1);
}
