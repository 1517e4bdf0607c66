#include <iostream>
#include <vector>
using namespace std;

struct Lift {
    int top, goal;
    vector<int> jump;
    vector<bool> busy;

    int fewest(int floor) {
        if (floor == goal) return 0;
        busy[floor] = true;
        int least = -1;
        for (int way = -1; way <= 1; way += 2) {
            int to = floor + way * jump[floor];
            if (to < 1 || to > top || busy[to]) continue;
            int rest = fewest(to);
            if (rest != -1 && (least == -1 || rest + 1 < least)) least = rest + 1;
        }
        busy[floor] = false;
        return least;
    }
};

int main() {
    Lift lift;
    int start;
    cin >> lift.top >> start >> lift.goal;
    lift.jump.resize(lift.top + 1);
    lift.busy.assign(lift.top + 1, false);
    for (int i = 1; i <= lift.top; i++) cin >> lift.jump[i];
    cout << lift.fewest(start) << endl;
}
