#include <iostream>
using namespace std;
struct Node {
    int floor;
    Node *next;
};
Node *head = NULL, *tail = NULL;
void push(int f) {
    Node *p = new Node;
    p->floor = f;
    p->next = NULL;
    if (head) tail->next = p;
    else head = p;
    tail = p;
}
void pop(int &f) {
    Node *p = head;
    f = p->floor;
    head = head->next;
    delete p;
}
int main() {
    int n, a, b, f;
    while (cin >> n, n != 0) {
        cin >> a >> b;
        int *k = new int[n + 1], *d = new int[n + 1]();
        for (int i = 1; i <= n; i++) cin >> *(k + i);
        d[a] = 1;
        push(a);
        while (head != NULL) {
            pop(f);
            if (f + k[f] <= n && !d[f + k[f]]) { d[f + k[f]] = d[f] + 1; push(f + k[f]); }
            if (f - k[f] >= 1 && !d[f - k[f]]) { d[f - k[f]] = d[f] + 1; push(f - k[f]); }
        }
        cout << d[b] - 1 << endl;
        delete[] k;
        delete[] d;
    }
    return 0;
}
