// A program may ask for a bigger stack. It has one already.
#pragma once
#include_next <sys/resource.h>
typedef unsigned long long rlim_t;
struct rlimit { rlim_t rlim_cur, rlim_max; };
#define RLIMIT_STACK 3
#define RLIM_INFINITY (~0ULL)
static inline int setrlimit(int which, const struct rlimit *limit) { return 0; }
static inline int getrlimit(int which, struct rlimit *limit) {
    limit->rlim_cur = limit->rlim_max = RLIM_INFINITY;
    return 0;
}
