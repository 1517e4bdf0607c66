#include <bits/stdc++.h>
using namespace std;
int N, A, B;
int K[205];
int main()
{
    cin >> N >> A >> B;
    for (int i = 1; i <= N; i++) cin >> K[i];
    queue<pair<int, int> > q;
    q.push(make_pair(A, 0));
    while (!q.empty())
    {
        int x = q.front().first;
        int s = q.front().second;
        q.pop();
        if (x == B)
        {
            cout << s;
            return 0;
        }
        if (K[x] == 0) continue;
        if (x + K[x] <= N) q.push(make_pair(x + K[x], s + 1));
        if (x - K[x] >= 1) q.push(make_pair(x - K[x], s + 1));
    }
    cout << -1;
    return 0;
}
