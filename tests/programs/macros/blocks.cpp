#include <cstdio>
#include <queue>
using namespace std;
#define GLOBALS int n, a, b;
#define START { q.push(a); seen[a] = true; }
#define VISIT(y) { seen[y] = true; d[y] = d[x] + 1; q.push(y); }
#define TRY(y) if (y >= 1 && !seen[y]) { VISIT(y) }
#define READ(v) scanf("%d", &v);
#define END return 0;
GLOBALS
int k[205], d[205];
bool seen[205];
queue<int> q;
int main() {
    READ(n) READ(a); READ(b)
    for (int i = 1; i <= n; i++) READ(k[i])
    START
    while (!q.empty()) {
        int x = q.front();
        q.pop();
        int up = x + k[x], down = x - k[x];
        if (up <= n && !seen[up]) VISIT(up)
        else up = 0;
        TRY(down)
    }
    printf("%d\n", seen[b] ? d[b] : -1);
    END
}
