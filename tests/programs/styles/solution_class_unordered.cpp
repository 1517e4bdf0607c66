#include <algorithm>
#include <iostream>
#include <iterator>
#include <unordered_map>
#include <vector>
using namespace std;

class Solution {
public:
    int minPresses(vector<int>& nums, int start, int target) {
        unordered_map<int, int> steps{{start, 0}};
        vector<int> cur = {start};
        for (int level = 1; !cur.empty(); ++level) {
            auto last = move(cur);
            cur.clear();
            for (auto&& i : last)
                for (auto j : {i - nums[i], i + nums[i]})
                    if (j >= 0 && j < (int)nums.size() && steps.emplace(j, level).second)
                        cur.push_back(j);
        }
        return steps.count(target) ? steps[target] : -1;
    }
};

int main() {
    int n, a, b;
    cin >> n >> a >> b;
    vector<int> nums;
    copy_n(istream_iterator<int>(cin), n, back_inserter(nums));
    cout << Solution().minPresses(nums, a - 1, b - 1) << endl;
}
