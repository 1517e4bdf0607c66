// On a judge, a uint64_t and a size_t are one type, so min and max take one of each.
#pragma once
namespace std {
#define __MIXING(Wide, Narrow)                                \
    inline Wide min(Wide a, Narrow b) { return a < b ? a : b; } \
    inline Wide min(Narrow a, Wide b) { return a < b ? a : b; } \
    inline Wide max(Wide a, Narrow b) { return a < b ? b : a; } \
    inline Wide max(Narrow a, Wide b) { return a < b ? b : a; }
__MIXING(unsigned long long, unsigned long)
__MIXING(long long, long)
}
