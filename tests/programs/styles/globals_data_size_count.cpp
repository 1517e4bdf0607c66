#include <iostream>
using namespace std;
int data[205], size, count[205], map[205], visit[205];
int start, stop, list[205], top;
void push(int x, int c)
{
    if (x >= 1 && x <= size && !visit[x])
    {
        visit[x] = 1;
        count[x] = c;
        list[top++] = x;
    }
}
int main()
{
    cin >> size >> start >> stop;
    for (int i = 1; i <= size; i++) cin >> data[i];
    push(start, 0);
    for (int i = 0; i < top; i++)
    {
        push(list[i] + data[list[i]], count[list[i]] + 1);
        push(list[i] - data[list[i]], count[list[i]] + 1);
    }
    cout << (visit[stop] ? count[stop] : -1) << endl;
}
