#include <iostream>
#include <queue>
using std::cin;
using std::cout;
struct Pos { int at, step; } prev, next;
int begin, end, move[201], left, right;
bool hash[201];
int search(int n) {
    std::queue<Pos> queue;
    prev.at = begin, prev.step = 0;
    for (queue.push(prev); !queue.empty(); queue.pop()) {
        prev = queue.front();
        if (prev.at == end) return prev.step;
        left = prev.at - move[prev.at], right = prev.at + move[prev.at];
        next.step = prev.step + 1;
        if (left > 0 && !hash[left]) hash[next.at = left] = true, queue.push(next);
        if (right <= n && !hash[right]) hash[next.at = right] = true, queue.push(next);
    }
    return -1;
}
int main() {
    int n;
    while (cin >> n && n) {
        cin >> begin >> end;
        for (int i = 1; i <= n; i++) cin >> move[i], hash[i] = false;
        cout << search(n) << '\n';
    }
}
