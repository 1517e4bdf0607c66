#include <iostream>
#include <list>
#include <vector>

class Elevator {
public:
    explicit Elevator(int floors) : m_jump(floors) {}
    int fewest(int from, int to) const;
    friend std::istream& operator>>(std::istream& in, Elevator& e) {
        for (auto& jump : e.m_jump) in >> jump;
        return in;
    }

private:
    bool has(int f) const { return f >= 0 && f < static_cast<int>(m_jump.size()); }
    std::vector<int> m_jump;
};

int Elevator::fewest(int from, int to) const {
    std::vector<int> cost(m_jump.size(), -1);
    std::list<int> todo(1, from);
    cost.at(from) = 0;
    for (std::list<int>::iterator it = todo.begin(); it != todo.end(); ++it) {
        const int targets[] = {*it + m_jump[*it], *it - m_jump[*it]};
        for (const int& f : targets) {
            if (this->has(f) && cost[f] < 0) {
                cost[f] = cost[*it] + 1;
                todo.push_back(f);
            }
        }
    }
    return cost.at(to);
}

int main() {
    int n, a, b;
    std::cin >> n >> a >> b;
    Elevator lift(n);
    std::cin >> lift;
    std::cout << lift.fewest(a - 1, b - 1) << std::endl;
}
