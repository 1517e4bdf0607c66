#include <stdio.h>
int time[205], floor[205], index, y0, y1, j1, exp[205], signal;
int main()
{
    int n;
    while (scanf("%d", &n) == 1 && n > 0)
    {
        scanf("%d%d", &y0, &y1);
        for (index = 1; index <= n; index++)
        {
            scanf("%d", &floor[index]);
            time[index] = -1;
        }
        signal = 0;
        exp[signal++] = y0;
        time[y0] = 0;
        for (index = 0; index < signal; index++)
        {
            int x = exp[index];
            j1 = x + floor[x];
            if (j1 <= n && time[j1] == -1) { time[j1] = time[x] + 1; exp[signal++] = j1; }
            j1 = x - floor[x];
            if (j1 >= 1 && time[j1] == -1) { time[j1] = time[x] + 1; exp[signal++] = j1; }
        }
        printf("%d\n", time[y1]);
    }
    return 0;
}
