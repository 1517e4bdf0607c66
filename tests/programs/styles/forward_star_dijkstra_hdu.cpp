#include <cstdio>
#include <cstring>
#include <queue>
#define go(u) for (int i = h[u], v; ~i && (v = e[i], 1); i = ne[i])
#define clr(a, b) memset(a, b, sizeof a)
const int N = 210, M = N * 2;
int h[N], e[M], ne[M], idx, dist[N];
bool st[N];
struct P {
    int u, d;
    bool operator<(const P &o) const { return d > o.d; }
};
void add(int a, int b) { e[idx] = b, ne[idx] = h[a], h[a] = idx ++ ; }
int dijkstra(int S, int T)
{
    clr(dist, 0x3f), clr(st, 0);
    std::priority_queue<P> heap;
    heap.push(P{S, dist[S] = 0});
    while (heap.size())
    {
        int t = heap.top().u;
        heap.pop();
        if (st[t]) continue;
        st[t] = true;
        go(t) if (dist[v] > dist[t] + 1) heap.push({v, dist[v] = dist[t] + 1});
    }
    return st[T] ? dist[T] : -1;
}
int main()
{
    int n, a, b, k;
    while (scanf("%d", &n), n)
    {
        scanf("%d%d", &a, &b);
        clr(h, -1), idx = 0;
        for (int i = 1; i <= n; i ++ )
        {
            scanf("%d", &k);
            if (i > k) add(i, i - k);
            if (i + k <= n) add(i, i + k);
        }
        printf("%d\n", dijkstra(a, b));
    }
    return 0;
}
