#include <iostream>
using namespace std;
int k[201], times[201], line[201];
int up(int f) { return f + k[f]; }
int down(int f) { return f - k[f]; }
typedef int (*Button)(int);
Button buttons[2] = {up, &down};
int main(int argc, char *argv[])
{
    int n, a, b, front = 0, rear = 0;
    cin >> n >> a >> b;
    for (int i = 1; i <= n; i++) { cin >> k[i]; times[i] = -1; }
    line[rear++] = a;
    times[a] = 0;
    while (front < rear)
    {
        int f = line[front++];
        for (Button *p = buttons; p != buttons + 2; p++)
        {
            int g = (*p)(f);
            if (g < 1 || g > n || times[g] != -1) continue;
            times[g] = times[f] + 1;
            line[rear++] = g;
        }
    }
    cout << times[b] << endl;
    return 0;
}
