#include <cstdio>
template <class T, int SIZE>
class queue {
    T data[SIZE];
    int head, tail;
public:
    queue() : head(0), tail(0) {}
    bool empty() { return head == tail; }
    void push(const T &x) { data[tail] = x; tail = (tail + 1) % SIZE; }
    T pop() { T x = data[head]; head = (head + 1) % SIZE; return x; }
};
template <class X, class Y> struct pair { X first; Y second; };
int main() {
    int n, a, b;
    while (scanf("%d %d %d", &n, &a, &b) == 3 && n) {
        int k[201], ans = -1;
        bool used[201] = {};
        for (int i = 1; i <= n; ++i) scanf("%d", &k[i]);
        queue<pair<int, int>, 256> q;
        q.push({a, 0});
        used[a] = true;
        while (ans < 0 && !q.empty()) {
            auto p = q.pop();
            if (p.first == b) ans = p.second;
            for (int s = -1; s < 2; s += 2) {
                int y = p.first + s * k[p.first];
                if (y < 1 || y > n || used[y]) continue;
                used[y] = true;
                q.push({y, p.second + 1});
            }
        }
        printf("%d\n", ans);
    }
}
