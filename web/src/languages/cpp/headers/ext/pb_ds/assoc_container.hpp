#pragma once
#include <iterator>
#include <map>
#include <set>
#include <unordered_map>
#include <unordered_set>
#include <ext/pb_ds/tag_and_trait.hpp>
namespace __gnu_pbds {
template <class Value, class Set, class Map>
using __set_or_map = std::conditional_t<std::is_same<Value, null_type>::value, Set, Map>;

template <class Key, class Value, class Hash = std::hash<Key>, class Equal = std::equal_to<Key>>
struct gp_hash_table : __set_or_map<Value, std::unordered_set<Key, Hash, Equal>,
                                    std::unordered_map<Key, Value, Hash, Equal>> {
    typedef typename gp_hash_table::iterator point_iterator;
    void count() = delete; // GNU's has none
};

template <class... Kinds> using cc_hash_table = gp_hash_table<Kinds...>;

template <class Key, class Value, class Less = std::less<Key>, class Tag = rb_tree_tag,
          template <class...> class Update = null_node_update>
struct tree : __set_or_map<Value, std::set<Key, Less>, std::map<Key, Value, Less>> {
    typedef typename tree::iterator point_iterator;
    void count() = delete;
    point_iterator find_by_order(size_t order) {
        return order < this->size() ? std::next(this->begin(), order) : this->end();
    }
    size_t order_of_key(const Key &key) {
        bool keeps_twins = Less()(key, key); // with less_equal, the two bounds change places
        auto bound = keeps_twins ? this->upper_bound(key) : this->lower_bound(key);
        return std::distance(this->begin(), bound);
    }
};
}
