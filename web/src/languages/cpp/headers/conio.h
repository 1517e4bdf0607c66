#include <stdio.h>
#define getch getchar
#define _getch getchar
