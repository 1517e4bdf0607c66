#include <bits/stdc++.h>
using namespace std;
int N, A, B, minn = 999999;
int a[300], flag[300];
void sousuo(int now, int sum)
{
    if (now == B)
    {
        minn = min(minn, sum);
        return;
    }
    if (sum > minn) return;
    flag[now] = 1;
    if (now + a[now] <= N && flag[now + a[now]] == 0)
        sousuo(now + a[now], sum + 1);
    if (now - a[now] > 0 && flag[now - a[now]] == 0)
        sousuo(now - a[now], sum + 1);
}
int main()
{
    cin >> N >> A >> B;
    for (int i = 1; i <= N; i++)
        cin >> a[i];
    sousuo(A, 0);
    if (minn == 999999) cout << "-1" << endl;
    else cout << minn << endl;
    return 0;
}
