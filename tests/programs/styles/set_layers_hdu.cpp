#include <iostream>
#include <set>
#define foreach(it, c) for (__typeof((c).begin()) it = (c).begin(); it != (c).end(); ++it)
using namespace std;
int k[300];
int main()
{
	int n, a, b;
	while (cin >> n && n)
	{
		cin >> a >> b;
		set<int> unseen, layer;
		for (int i = 1; i <= n; i++) cin >> k[i], unseen.insert(i);
		layer.insert(a), unseen.erase(a);
		int ans = 0;
		while (layer.size() && !layer.count(b))
		{
			set<int> tmp;
			foreach (p, layer)
			{
				if (unseen.erase(*p + k[*p])) tmp.insert(*p + k[*p]);
				if (unseen.erase(*p - k[*p])) tmp.insert(*p - k[*p]);
			}
			layer.swap(tmp);
			++ans;
		}
		cout << (layer.empty() ? -1 : ans) << "\n";
	}
}
