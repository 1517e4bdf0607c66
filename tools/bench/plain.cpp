// The benchmark's native yardstick.
#include <cstdio>
#include <vector>

int main() {
    int n, a, b;
    while (std::scanf("%d %d %d", &n, &a, &b) == 3) {
        std::vector<int> k(n + 1), presses(n + 1, -1), queue{a};
        for (int floor = 1; floor <= n; floor++)
            if (std::scanf("%d", &k[floor]) != 1) return 1;
        presses[a] = 0;
        for (size_t front = 0; front < queue.size() && queue[front] != b; front++) {
            int floor = queue[front];
            for (int to : {floor + k[floor], floor - k[floor]})
                if (to >= 1 && to <= n && presses[to] < 0) {
                    presses[to] = presses[floor] + 1;
                    queue.push_back(to);
                }
        }
        std::printf("%d\n", presses[b]);
    }
}
