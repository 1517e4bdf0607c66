#include <iostream>

using namespace std;

const int SIZE = 201;

void readAll(int[], int);
bool relax(int &, int);
int solve(const int (&)[SIZE], int, int, int);

int main()
{
    int number[SIZE] = {0};
    int n, a, b;
    cin >> n
        >> a
        >> b;
    readAll(number, n);
    cout << solve(number, n, a, b)
         << endl;
    return 0;
}

void readAll(int array[], int n)
{
    while (n--)
        cin >> *++array;
}

bool relax(int &old, int fresh)
{
    if (old != -1 && old <= fresh)
        return false;
    old = fresh;
    return true;
}

int solve(const int (&k)[SIZE], int n, int a, int b)
{
    static int best[SIZE];
    for (int &x : best)
        x = -1;
    for (bool changed = relax(best[a], 0); changed;)
    {
        changed = false;
        for (int i = 1; i <= n; i++) if (best[i] >= 0)
            changed |= (i + k[i] <= n && relax(best[i + k[i]], best[i] + 1)) | (i > k[i] && relax(best[i - k[i]], best[i] + 1));
    }
    return best[b];
}
