#include <iostream>
#include <queue>
#include <utility>
using namespace std;

int main() {
    int floors, from, to;
    cin >> floors >> from >> to;
    int move[200];
    bool been[200] = {false};
    for (int i = 0; i < floors; i++)
        cin >> move[i];

    // floors start at 0 in my arrays
    from--;
    queue<pair<int, int> > todo;
    todo.push(make_pair(from, 0));
    been[from] = true;
    int result = -1;
    while (!todo.empty()) {
        int where = todo.front().first;
        int presses = todo.front().second;
        todo.pop();
        if (where == to - 1) {
            result = presses;
            break;
        }
        int up = where + move[where];
        int down = where - move[where];
        if (up < floors && !been[up]) {
            been[up] = true;
            todo.push(make_pair(up, presses + 1));
        }
        if (down > 0 && !been[down]) {
            been[down] = true;
            todo.push(make_pair(down, presses + 1));
        }
    }
    cout << result << endl;
    return 0;
}
