#include <stdio.h>
#include <stdlib.h>
#include <string.h>
char line[4096];
int main()
{
    int n, a, b;
    while (fgets(line, sizeof line, stdin) && sscanf(line, "%d %d %d", &n, &a, &b) == 3)
    {
        int *k = malloc((n + 1) * sizeof(int));
        int *d = calloc(n + 1, sizeof(int));
        int i = 0, level, more = 1;
        char *word;
        fgets(line, sizeof line, stdin);
        for (word = strtok(line, " \r\n"); word; word = strtok(NULL, " \r\n"))
            k[++i] = atoi(word);
        for (d[a] = level = 1; more; level++)
            for (more = 0, i = 1; i <= n; i++)
            {
                if (d[i] != level) continue;
                more = 1;
                if (i + k[i] <= n && !d[i + k[i]]) d[i + k[i]] = level + 1;
                if (i - k[i] >= 1 && !d[i - k[i]]) d[i - k[i]] = level + 1;
            }
        printf("%d\n", d[b] - 1);
        free(k);
        free(d);
    }
    return EXIT_SUCCESS;
}
