#include <cstdio>
#include <cstring>
#include <queue>
using namespace std;

int n, st, ed;
int num[205];
int cnt[205];
int mark[205];

int BFS()
{
    queue<int> Q;
    Q.push(st);
    mark[st] = 1;
    cnt[st] = 0;
    while (!Q.empty())
    {
        int p = Q.front();
        Q.pop();
        if (p == ed)
            return cnt[p];
        for (int i = 0; i < 2; i++)
        {
            int t;
            if (i == 0) t = p + num[p];
            else t = p - num[p];
            if (t < 1 || t > n || mark[t])
                continue;
            mark[t] = 1;
            cnt[t] = cnt[p] + 1;
            Q.push(t);
        }
    }
    return -1;
}

int main()
{
    while (scanf("%d", &n) != EOF && n != 0)
    {
        scanf("%d%d", &st, &ed);
        for (int i = 1; i <= n; i++)
            scanf("%d", &num[i]);
        memset(mark, 0, n);
        printf("%d\n", BFS());
    }
    return 0;
}
