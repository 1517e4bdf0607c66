// A mapped file is a copy here.
#include_next <sys/mman.h>
#undef MAP_SHARED
#define MAP_SHARED MAP_PRIVATE
#define madvise(place, bytes, advice) 0
