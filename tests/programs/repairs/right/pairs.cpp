#include <cstdio>
#include <queue>
using namespace std;
int n, a, b, k[205];
bool vis[205];

int main() {
    scanf("%d %d %d", &n, &a, &b);
    for (int i = 1; i <= n; i++) scanf("%d", &k[i]);
    queue<pair<int, int> > q;
    q.push(make_pair(0, a));
    while (!q.empty()) {
        int step = q.front().first, x = q.front().second;
        q.pop();
        if (x < 1 || x > n || vis[x]) continue;
        vis[x] = true;
        if (x == b) return printf("%d\n", step), 0;
        q.push(make_pair(step + 1, x + k[x]));
        q.push(make_pair(step + 1, x - k[x]));
    }
    puts("-1");
}
