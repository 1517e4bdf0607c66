#include <iostream>
#include <sstream>
#include <string>
#include <vector>
using namespace std;

int main() {
    string line, out;
    while (getline(cin, line)) {
        int n = 0, a = 0, b = 0;
        istringstream(line) >> n >> a >> b;
        if (n == 0) break;
        getline(cin, line);
        stringstream ss(line);
        vector<int> k(1);
        for (string word; ss >> word;) k.push_back(stoi(word));
        string now(n + 1, '.');
        now[a] = '#';
        int t = 0;
        while (t < n && now[b] != '#') {
            string then = now;
            for (size_t i = now.find('#'); i != string::npos; i = now.find('#', i + 1)) {
                if ((int)i + k[i] <= n) then[i + k[i]] = '#';
                if ((int)i - k[i] >= 1) then[i - k[i]] = '#';
            }
            t = then == now ? n : t + 1;
            now = then;
        }
        out += to_string(t < n ? t : -1) + "\n";
    }
    cout << out << flush;
}
