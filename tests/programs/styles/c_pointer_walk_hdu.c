#include "stdio.h"
#include "string.h"
#define M 222
#define PUSH(x) (*rear++ = (x))
#define POP() (*front++)
int shuzi[M], bushu[M], duilie[M];  /* 数字、步数、队列 */
int main()
{
	int n, a, b, *p, *front, *rear;
	for (;;)
	{
		if (scanf("%d", &n) < 1 || !n) break;
		scanf("%d%d", &a, &b);
		for (p = shuzi + 1; p <= shuzi + n; p++) scanf("%d", p);
		memset(bushu, -1, M * sizeof(int));
		front = rear = duilie;
		bushu[PUSH(a)] = 0;
		while (front != rear)
		{
			int x = POP(), y = x + *(shuzi + x);
			if (y <= n && *(bushu + y) < 0) bushu[PUSH(y)] = bushu[x] + 1;
			y = 2 * x - y;  /* 下楼 */
			if (y >= 1 && *(bushu + y) < 0) bushu[PUSH(y)] = bushu[x] + 1;
		}
		printf("%d\n", bushu[b]);
	}
	return 0;
}
