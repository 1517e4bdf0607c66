#include <iostream>
#include <map>
#include <queue>
using namespace std;

map<int, int> k, dist;
queue<int> q;

int main() {
    int n, a, b;
    cin >> n >> a >> b;
    for (int i = 1; i <= n; i++) cin >> k[i];
    dist[a] = 0;
    q.push(a);
    while (!q.empty() && !dist.count(b)) {
        int x = q.front();
        q.pop();
        if (k.find(x) == k.end()) continue;
        if (dist.insert(make_pair(x + k[x], dist[x] + 1)).second) q.push(x + k[x]);
        if (dist.insert(make_pair(x - k[x], dist[x] + 1)).second) q.push(x - k[x]);
    }
    map<int, int>::iterator it = dist.find(b);
    cout << (it == dist.end() ? -1 : it->second) << endl;
    return 0;
}
