// On a judge, nearly any header brings these.
#include <sys/types.h>
#define ulong unsigned long long
#define __always_inline __inline __attribute__((always_inline))
#define M_PIl 3.14159265358979323846264338327950288L
