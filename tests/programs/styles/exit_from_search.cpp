#include <cstdlib>
#include <iostream>
#include <queue>
using namespace std;
struct node { int id, step; };
int n, a, b, k[1005];
bool vis[1005];
queue <node> q;
int expand (int id, int step)
    {
    if (id < 1 || id > n || vis[id]) return 0;
    if (id == b)
        {
        cout << step;
        exit (0);
        }
    vis[id] = true;
    q.push ((node) {id, step});
    return 1;
    }
int main ()
    {
    ios::sync_with_stdio (false);
    cin >> n >> a >> b;
    for (int i = 1; i <= n; i++) cin >> k[i];
    expand (a, 0);
    for (; !q.empty (); q.pop ())
        {
        node &t = q.front ();
        expand (t.id + k[t.id], t.step + 1);
        expand (t.id - k[t.id], t.step + 1);
        }
    cout << -1;
    }
