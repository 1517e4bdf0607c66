#pragma once
namespace __gnu_cxx {}
namespace __gnu_pbds {
struct null_type {};
struct rb_tree_tag;
struct splay_tree_tag;
struct ov_tree_tag;
struct pairing_heap_tag;
struct binary_heap_tag;
struct binomial_heap_tag;
struct rc_binomial_heap_tag;
struct thin_heap_tag;
template <class...> struct null_node_update;
template <class...> struct tree_order_statistics_node_update;
}
