// In g++, a basic_string may hold anything, and contestants use it for a vector that has +=.
// toolchain/rewrites.py puts this in its place.
#pragma once
#include <algorithm>
#include <vector>
namespace std {
template <class Item> struct __string_of : vector<Item> {
    using vector<Item>::vector, vector<Item>::erase;
    static const size_t npos = -1;

    size_t length() const { return this->size(); }
    Item &operator[](size_t at) const {
        static Item terminator;
        return at == length() ? terminator : const_cast<Item &>(vector<Item>::operator[](at));
    }
    size_t find(const Item &item) const {
        size_t at = std::find(this->begin(), this->end(), item) - this->begin();
        return at < length() ? at : npos;
    }
    __string_of substr(size_t from, size_t count = npos) const {
        auto first = this->begin() + from;
        return __string_of(first, first + min(count, length() - from));
    }
    void erase(size_t from, size_t count = npos) {
        auto first = this->begin() + from;
        erase(first, first + min(count, length() - from));
    }

    __string_of &operator+=(const Item &item) {
        this->push_back(item);
        return *this;
    }
    template <class Same> __string_of &operator+=(const __string_of<Same> &more) {
        for (size_t at = 0, count = more.size(); at < count; at++) *this += more[at];
        return *this;
    }
    __string_of &operator+=(initializer_list<Item> more) { return *this += __string_of(more); }
    template <class More> __string_of operator+(const More &more) const {
        return __string_of(*this) += more;
    }
};
}
