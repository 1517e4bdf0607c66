#include <iostream>
#include <memory>
#include <vector>
struct Button {
    virtual int press(int floor, int k) const = 0;
    virtual ~Button() = default;
};
struct Up : Button {
    int press(int floor, int k) const override { return floor + k; }
};
struct Down final : public Button {
    int press(int floor, int k) const override { return floor - k; }
};
struct Floor {
    int k = 0;
    int presses{-1};
};
int main() {
    using namespace std;
    vector<unique_ptr<Button>> panel;
    panel.push_back(make_unique<Up>());
    panel.emplace_back(new Down);
    int n, a, b;
    cin >> n >> a >> b;
    auto floors = make_unique<Floor[]>(n + 1);
    for (int i = 1; i <= n; ++i) cin >> floors[i].k;
    floors[a].presses = 0;
    vector<int> order{a};
    for (decltype(order.size()) i = 0; i != order.size(); ++i) {
        const Floor &here = floors[order[i]];
        for (const auto &button : panel) {
            int to = button->press(order[i], here.k);
            if (to < 1 || to > n || floors[to].presses >= 0) continue;
            floors[to].presses = here.presses + 1;
            order.push_back(to);
        }
    }
    cout << floors[b].presses << endl;
}
