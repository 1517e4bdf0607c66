#include <iostream>
#include <cstring>
#include <queue>
using namespace std;

struct Node
{
    int floor, step;
    Node(int f = 0, int s = 0) : floor(f), step(s) {}
};
int N, A, B, K[205];
bool vis[205];

int bfs()
{
    memset(vis, false, sizeof(vis));
    queue<Node> Q;
    Q.push(Node(A));
    while (!Q.empty())
    {
        Node cur = Q.front();
        Q.pop();
        if (cur.floor < 1 || cur.floor > N || vis[cur.floor])
            continue;
        if (cur.floor == B)
            return cur.step;
        vis[cur.floor] = true;
        Q.push(Node(cur.floor + K[cur.floor], cur.step + 1));
        Q.push(Node(cur.floor - K[cur.floor], cur.step + 1));
    }
    return -1;
}

int main()
{
    while (cin >> N && N)
    {
        cin >> A >> B;
        for (int i = 1; i <= N; i++)
            cin >> K[i];
        cout << bfs() << endl;
    }
    return 0;
}
