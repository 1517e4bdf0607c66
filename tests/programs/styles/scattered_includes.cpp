const int MAX = 210;
int n, from, to, k[MAX], steps[MAX];

#include <cstdio>
void input() {
    scanf("%d%d%d", &n, &from, &to);
    for (int i = 1; i <= n; i++) scanf("%d", &k[i]);
}

#include <queue>
#include "string.h"
using namespace std;
void work() {
    memset(steps, -1, sizeof(steps));
    queue<int> q;
    q.push(from);
    steps[from] = 0;
    while (!q.empty()) {
        int x = q.front(), y;
        q.pop();
        if ((y = x + k[x]) <= n && steps[y] < 0) steps[y] = steps[x] + 1, q.push(y);
        if ((y = x - k[x]) >= 1 && steps[y] < 0) steps[y] = steps[x] + 1, q.push(y);
    }
}

  #  include <iostream>
int main() {
    input();
    work();
    cout << steps[to] << endl;
}
#include <algorithm>
