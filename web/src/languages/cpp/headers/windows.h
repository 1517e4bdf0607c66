#include <stdlib.h>
#include <string.h>
#define Sleep(milliseconds)
