#include <iostream>
#include <queue>
using namespace std;

int n, A, B;
int K[205];
int step[205];
bool used[205];

int bfs()
{
    queue<int> que;
    que.push(A);
    used[A] = true;
    while (!que.empty())
    {
        int cur = que.front();
        que.pop();
        if (cur == B) return step[cur];
        int shang = cur + K[cur];
        int xia = cur - K[cur];
        if (shang <= n && !used[shang])
        {
            used[shang] = true;
            step[shang] = step[cur] + 1;
            que.push(shang);
        }
        if (xia >= 1 && !used[xia])
        {
            used[xia] = true;
            step[xia] = step[cur] + 1;
            que.push(xia);
        }
    }
    return -1;
}

int main()
{
    int n;
    cin >> n >> A >> B;
    for (int i = 1; i <= n; i++)
    {
        cin >> K[i];
    }
    cout << bfs() << endl;
    return 0;
}
