#include <iostream>
#include <string.h>
#include <queue>
using namespace std;

int floors[205];
int steps[205];

int main()
{
    int n, start, target;
    while (cin >> n)
    {
        if (n == 0)
            break;
        cin >> start >> target;
        for (int i = 1; i <= n; i++)
            cin >> floors[i];
        memset(steps, 0, n);
        queue<int> q;
        q.push(start);
        steps[start] = 1;
        while (!q.empty())
        {
            int f = q.front();
            q.pop();
            int next[2] = { f + floors[f], f - floors[f] };
            for (int i = 0; i < 2; i++)
            {
                if (next[i] < 1 || next[i] > n || steps[next[i]] != 0)
                    continue;
                steps[next[i]] = steps[f] + 1;
                q.push(next[i]);
            }
        }
        cout << steps[target] - 1 << endl;
    }
    return 0;
}
