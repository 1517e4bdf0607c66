#include <cstdio>
int open[205];    // floors still to expand
bool close[205];  // floors met already
int link[205];    // the floor that we came from
int read[205], write, access, pipe;
void dup(int x, int y) {
    if (y < 1 || y > pipe || close[y]) return;
    close[y] = true;
    link[y] = x;
    open[write++] = y;
}
int main() {
    int a, b;
    scanf("%d%d%d", &pipe, &a, &b);
    for (int i = 1; i <= pipe; i++) scanf("%d", &read[i]);
    dup(0, a);
    while (access < write) {
        int x = open[access++];
        dup(x, x + read[x]);
        dup(x, x - read[x]);
    }
    int ans = -1;
    if (close[b])
        for (int x = b; x; x = link[x]) ans++;
    printf("%d\n", ans);
}
