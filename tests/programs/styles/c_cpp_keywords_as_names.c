#include <stdio.h>
typedef enum { false, true } bool;
int class[201], template[201], new, this, delete;
bool try(int old, int private)
{
	if (private < 1 || private > new) return false;
	if (template[private] && template[private] <= old + 1) return false;
	template[private] = old + 1;
	try(old + 1, private + class[private]);
	try(old + 1, private - class[private]);
	return true;
}
int main()
{
	scanf("%d %d %d", &new, &this, &delete);
	for (int i = 1; i <= new; i++) scanf("%d", class + i);
	try(0, this);
	printf("%d", template[delete] - 1);
}
