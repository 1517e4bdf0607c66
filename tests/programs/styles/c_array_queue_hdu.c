#include <stdio.h>
#include <string.h>
struct note
{
    int x;
    int s;
};
int main()
{
    struct note que[210];
    int k[210], book[210];
    int n, a, b, i, head, tail, tx;
    while (scanf("%d", &n) != EOF && n != 0)
    {
        scanf("%d %d", &a, &b);
        for (i = 1; i <= n; i++)
            scanf("%d", &k[i]);
        memset(book, 0, sizeof(book));
        head = tail = 1;
        que[tail].x = a;
        que[tail++].s = 0;
        book[a] = 1;
        while (head < tail && que[head].x != b)
        {
            for (i = -1; i <= 1; i += 2)
            {
                tx = que[head].x + i * k[que[head].x];
                if (tx < 1 || tx > n || book[tx])
                    continue;
                book[tx] = 1;
                que[tail].x = tx;
                que[tail].s = que[head].s + 1;
                tail++;
            }
            head++;
        }
        printf("%d\n", head < tail ? que[head].s : -1);
    }
    return 0;
}
