#pragma once
#include <algorithm>
#include <functional>
#include <list>
#include <ext/pb_ds/tag_and_trait.hpp>
namespace __gnu_pbds {
// A list keeps each item in its place, and is quick enough for 200 floors.
template <class Item, class Less = std::less<Item>, class Tag = pairing_heap_tag>
class priority_queue : std::list<Item> {
    typedef std::list<Item> __list;

public:
    typedef const Item *point_iterator;
    using __list::begin, __list::end, __list::size, __list::empty, __list::clear;
    const Item &top() const { return *std::max_element(begin(), end(), Less()); }
    void pop() { erase(&top()); }
    void modify(point_iterator place, const Item &item) { *const_cast<Item *>(place) = item; }
    void join(priority_queue &other) { this->splice(end(), other); }
    void swap(priority_queue &other) { __list::swap(other); }
    void erase(point_iterator place) {
        this->remove_if([=](const Item &item) { return &item == place; });
    }
    point_iterator push(const Item &item) {
        this->push_back(item);
        return &this->back();
    }
};
}
