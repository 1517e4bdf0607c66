#include <iostream>
#include <algorithm>
using namespace std;
int n, a, b;
int k[201];
int go(int x, int depth)
{
	if (x < 1 || x > n) return 10000;
	if (x == b) return 0;
	if (depth > 20) return 10000; // too deep, give up
	return min(go(x + k[x], depth + 1), go(x - k[x], depth + 1)) + 1;
}
int main()
{
	cin >> n >> a >> b;
	for (int i = 1; i <= n; i++) cin >> k[i];
	int r = go(a, 0);
	if (r == 10000) cout << -1 << endl;
	else cout << r << endl;
	return 0;
}
