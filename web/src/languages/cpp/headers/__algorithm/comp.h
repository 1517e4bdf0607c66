// g++ sorts by a `<` that is not const. libc++'s own __less would refuse one.
#pragma once
#define __less __less_of_constants
#include_next <__algorithm/comp.h>
#undef __less
_LIBCPP_BEGIN_NAMESPACE_STD
// The same defaults as theirs, for the library has the sorts of numbers prebuilt under that name.
template <class T = void, class = T> struct __less {
    template <class A, class B> constexpr bool operator()(A &&a, B &&b) const { return a < b; }
};
_LIBCPP_END_NAMESPACE_STD
