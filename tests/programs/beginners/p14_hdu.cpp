#include <iostream>
#include <cstring>
using namespace std;
#define INF 99999
int mp[202][202];
int main()
{
    int n, a, b, x;
    while (cin >> n && n)
    {
        cin >> a >> b;
        memset(mp, INF, sizeof(mp));
        for (int i = 1; i <= n; i++)
        {
            cin >> x;
            if (i + x <= n) mp[i][i + x] = 1;
            if (i - x >= 1) mp[i][i - x] = 1;
            mp[i][i] = 0;
        }
        for (int k = 1; k <= n; k++)
            for (int i = 1; i <= n; i++)
                for (int j = 1; j <= n; j++)
                    if (mp[i][j] > mp[i][k] + mp[k][j])
                        mp[i][j] = mp[i][k] + mp[k][j];
        if (mp[a][b] >= INF) cout << -1 << endl;
        else cout << mp[a][b] << endl;
    }
    return 0;
}
