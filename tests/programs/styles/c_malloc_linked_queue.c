#include <stdio.h>
#include <stdlib.h>
#define OK 1
#define ERROR 0
typedef int Status;
typedef struct QNode {
    int floor, step;
    struct QNode *next;
} QNode, *QueuePtr;
typedef struct {
    QueuePtr front, rear;
} LinkQueue;
Status EnQueue(LinkQueue *Q, int floor, int step) {
    QueuePtr p = malloc(sizeof *p);
    if (!p) exit(1);
    p->floor = floor; p->step = step; p->next = NULL;
    Q->rear->next = p;
    Q->rear = p;
    return OK;
}
Status DeQueue(LinkQueue *Q, QNode *e) {
    QueuePtr p = Q->front->next;
    if (p == NULL) return ERROR;
    *e = *p;
    free(Q->front);
    Q->front = p;
    return OK;
}
int main(void) {
    int n, a, b, k[201], ans = -1;
    LinkQueue Q;
    QNode e;
    Q.front = Q.rear = (QueuePtr)calloc(1, sizeof(QNode));
    scanf("%d%d%d", &n, &a, &b);
    for (int i = 1; i <= n; i++) scanf("%d", &k[i]);
    EnQueue(&Q, a, 0);
    while (DeQueue(&Q, &e)) {
        if (e.floor == b && ans < 0) ans = e.step;
        if (e.floor < 1 || e.floor > n || k[e.floor] == 0) continue;
        EnQueue(&Q, e.floor + k[e.floor], e.step + 1);
        EnQueue(&Q, e.floor - k[e.floor], e.step + 1);
        k[e.floor] = 0; /* 走过的楼层不再出发 */
    }
    free(Q.front);
    printf("%d\n", ans);
    return 0;
}
