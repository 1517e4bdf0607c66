#include <iostream>
using namespace std;
enum Dir { UP, DOWN, DIRS };
enum class Mark : char { New, Old };
int k[205], que[205], cnt[205];
Mark mark[205];
int main() {
    int n, a, b, head = 0, tail = 1;
    cin >> n >> a >> b;
    int i = 1;
    do cin >> k[i]; while (++i <= n);
    que[1] = a;
    mark[a] = Mark::Old;
    do {
        int x = que[++head];
        for (int d = UP; d != DIRS; d++) {
            int y = x;
            switch (d) {
            case UP:
                y += k[x];
                if (y > n) continue;
                break;
            default:
                y -= k[x];
                if (y < 1) continue;
            }
            if (mark[y] == Mark::New) {
                mark[y] = Mark::Old;
                cnt[y] = cnt[x] + 1;
                que[++tail] = y;
            }
        }
    } while (head < tail);
    if (mark[b] == Mark::Old) cout << cnt[b] << endl;
    else cout << "-1" << endl;
    return 0;
}
