#include <stdio.h>
#include <string.h>

int k[210], book[210], step[210];
int que[210];

int main()
{
    int n, a, b, i;
    while (scanf("%d", &n) == 1 && n != 0)
    {
        int head = 0, tail = 0, ans = -1;
        scanf("%d%d", &a, &b);
        for (i = 1; i <= n; i++)
            scanf("%d", &k[i]);
        memset(book, 0, sizeof(book));
        que[tail++] = a;
        book[a] = 1;
        step[a] = 0;
        while (head < tail)
        {
            int now = que[head];
            int up = now + k[now];
            int down = now - k[now];
            head++;
            if (now == b)
            {
                ans = step[now];
                break;
            }
            if (up <= n && !book[up])
            {
                book[up] = 1;
                step[up] = step[now] + 1;
                que[tail++] = up;
            }
            if (down >= 1 && !book[down])
            {
                book[down] = 1;
                step[down] = step[now] + 1;
                que[tail++] = down;
            }
        }
        printf("%d\n", ans);
    }
    return 0;
}
