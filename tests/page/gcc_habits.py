"""What g++ and its library take otherwise than Clang and libc++ do: what stands above a right
program, and the statements with which its `main` begins."""

BITS = "#include <bits/stdc++.h>\nusing namespace std;\n"
STDIO = "#include <stdio.h>\n"
UNSORTED = "struct Node { int x; bool operator<(Node other) { return x < other.x; } };\n"
TREE = """#include <ext/pb_ds/assoc_container.hpp>
#include <ext/pb_ds/tree_policy.hpp>
using namespace __gnu_pbds;
template <class Less>
using Ranked = tree<int, null_type, Less, rb_tree_tag, tree_order_statistics_node_update>;
"""
THROWING = """int alive;
struct Count { Count() { alive++; } Count(const Count &) { alive++; } ~Count() { alive--; } };
struct First { int first = 1; virtual ~First() {} };
struct Second { int second = 2; Count count; };
struct Both : First, Second {};
void dive(int depth) { Count count; if (!depth) throw Both(); dive(depth - 1); }
"""
LEAVING = """struct Last { ~Last() { cout << 99 << endl; } };
void leave() noexcept { exit(0); }
#define FINISH try { Last last; leave(); } catch (...) {}
"""
JUMPING = "jmp_buf top; void dive(int depth) { if (!depth) longjmp(top, 1); dive(depth - 1); }\n"

EVERYDAY = """template <class T> void use() {
    T a[] = {3, 1, 2}; vector<T> v(a, a + 3), w(6); list<T> l(a, a + 3); deque<T> d(a, a + 3);
    sort(a, a + 3); sort(v.begin(), v.end(), greater<T>()); sort(d.begin(), d.end()); l.sort();
    sort(v.rbegin(), v.rend(), less<T>()); stable_sort(v.begin(), v.end());
    assert(a[0] == 1 && equal(a, a + 3, v.begin()) && l.back() == 3 && d[1] == 2);
    assert(lower_bound(a, a + 3, 2) == a + 1 && *max_element(a, a + 3) == max({a[0], a[2]}));
    merge(a, a + 3, v.begin(), v.end(), w.begin()); assert(unique(w.begin(), w.end())[-1] == 3);
    assert(w < v == 0 && next_permutation(a, a + 3) && minmax(a[1], a[2]).first == 2);
    nth_element(a, a + 1, a + 3); make_heap(a, a + 3); sort_heap(a, a + 3); assert(a[2] == 3);
    array<T, 2> two{{2, 1}}; sort(two.begin(), two.end()); assert(two.front() == 1);
}
"""

ACCEPTED = {
    # No stand-in may spoil what worked without it.
    "everyday.cpp": (
        BITS + EVERYDAY,
        """use<int>(); use<long long>(); use<char>(); use<double>(); use<unsigned>();
        string s = "ba" + to_string(1); sort(s.begin(), s.end()); assert(stoi(s) == 1);
        bitset<99> bits(6); assert(bits._Find_next(1) == 2 && (bits << 70).count() == 2);
        stringstream text; text << fixed << setprecision(1) << 0.52; assert(text.str() == "0.5");
        mt19937 dice(chrono::steady_clock::now().time_since_epoch().count());
        shuffle(s.begin(), s.end(), dice); random_shuffle(s.begin(), s.end());""",
    ),
    "padding.cpp": (
        BITS,
        """ostringstream text; text << setfill('.') << setw(3) << "a" << 'b' << setw(1) << "cd";
        text << left << setw(3) << string("e") << "" << internal << setw(2) << 'f';
        assert(text.str() == "..abcde...f" && text.width() == 0);
        text.setstate(ios::failbit); text << "g"; assert(text.str().back() == 'f');""",
    ),
    "loose.cpp": (
        BITS + UNSORTED + "struct Less { bool operator()(int x, int y) { return x < y; } };\n",
        """Node nodes[] = {{2}, {1}}; sort(nodes, nodes + 2); assert(nodes[0].x == 1);
        set<int, Less> kept = {2, 1}; assert(*kept.begin() == 1);
        int three = 3; assert(1 <= three <= 2);
        int row[three] = {1, 2}, grid[three][three] = {{0}}; assert(row[1] == 2 && !grid[2][2]);
        double half = 0.5; int cut[] = {half};
        if (k[0]) printf("%s", string("never"));""",
    ),
    "library.cpp": (
        BITS + "#include <tr1/unordered_map>\n#include <immintrin.h>\n",
        """uint small = 4; ulong big = 1ul << 40; assert(__lg(big) == 40 && __gcd(small, 6u) == 2);
        long most = LONG_MAX; assert(most > big);
        array<int, 2> two{}; int *first = two.begin();
        tr1::unordered_map<int, int> old; old[1] = 2;
        atomic<int> shared(0); char none[1]; assert(read(0, none, 0) == 0);""",
    ),
    "strings.cpp": (
        BITS + "struct Edge { int to, cost; };\n",
        """basic_string<int> ints; ints += 3; ints += {4, 5}; ints = ints + ints;
        assert(ints.length() == 6 && ints.find(4) == 1 && ints.substr(2)[0] == 5 && !ints[6]);
        basic_string<Edge> edges; edges += {2, 3}; assert(edges[0].cost == 3);""",
    ),
    "trees.cpp": (
        BITS + TREE,
        """priority_queue<int> not_gnus;
        Ranked<less<int>> once; Ranked<less_equal<int>> twins;
        for (int x : {5, 1, 1}) once.insert(x), twins.insert(x);
        assert(once.order_of_key(5) == 1 && twins.order_of_key(5) == 2 && !twins.order_of_key(1));
        assert(*once.find_by_order(1) == 5 && *twins.find_by_order(1) == 1);""",
    ),
    "heap.cpp": (
        BITS + "#include <bits/extc++.h>\n",
        """__gnu_pbds::priority_queue<int, greater<int>> heap;
        auto place = heap.push(7); heap.push(5); heap.modify(place, 3); assert(heap.top() == 3);
        heap.pop(); assert(heap.top() == 5 && heap.size() == 1);""",
    ),
    "exceptions.cpp": (
        BITS + THROWING + LEAVING,
        """try { try { dive(5); } catch (int) { abort(); } catch (First &) { throw; } }
        catch (Second caught) { assert(caught.second == 2); }
        assert(alive == 0);
        try { throw string("outer"); }
        catch (string &why) { try { throw 0.5; } catch (double) {} assert(why == "outer"); }
        try { stoi("x"); abort(); } catch (invalid_argument &) {}
        try { vector<int>().at(0); abort(); } catch (const exception &) {}""",
    ),
    "rare_headers.cpp": (
        BITS,
        """if (k[0]) terminate();
        set_new_handler(nullptr); fesetround(FE_TONEAREST); type_index whole(typeid(int));""",
    ),
    "newer.cpp": (
        BITS + JUMPING + "int twice(auto x) { return 2 * x; }\n",
        "if (!setjmp(top)) dive(twice(2));",
    ),
    "linux.c": (
        """#ifdef __linux__
        #include <assert.h>
        #include <setjmp.h>
        #include <signal.h>
        #include <sys/mman.h>
        #include <sys/resource.h>
        #endif\n"""
        + STDIO
        + JUMPING,
        """struct rlimit stack; getrlimit(RLIMIT_STACK, &stack); setrlimit(RLIMIT_STACK, &stack);
        if (!setjmp(top)) dive(3);""",
    ),
    "undeclared.c": (
        STDIO + "int early() { late(); return 1; }\nvoid late() { return; }\n",
        "srand(time(0)); if (0 < early() < 1) return 1;",
    ),
    "no_headers.c": (
        "far, *row; half(x) { return x / 2; }\n",
        """row = calloc(3, 4); memset(row, 0, 12); far = abs(half(-4)) + sqrt(4) + strlen("a");
        if (far != 5) puts("no"), putchar(getchar()), exit(1);
        free(row);""",
    ),
    "own_names.c": (
        STDIO + "typedef enum { false, true } bool; int index, time;\n"
        "int read() { return 1; } void write(int x) { time = x; }\n",
        """bool *seen = calloc(2, sizeof(bool)); write(read()); index = time; free(seen);
        char text[9]; if (index != 1) gets(text), exit(1);""",
    ),
    "order.cpp": (
        BITS + "int turns; int turn() { return ++turns; }\n",
        """auto made = make_pair(turn(), turn()); assert(made.first == 2);
        vector<pair<int, int>> two; two.emplace_back(turn(), turn()); assert(two[0].first == 4);
        pair<int, int> listed{turn(), turn()}; assert(listed.first == 5);""",
    ),
    "widths.cpp": (
        BITS,
        """vector<int> none; long long last = none.size() - 1; assert(last == -1);
        assert(0 > (int)none.size() - 1 && min((uint64_t)1, none.size()) == 0);
        char text[30]; sprintf(text, "%ld", 1ll << 40); assert(strlen(text) == 13);
        printf("%.0d%.0lld%.0d", last + 1, 0, 0);""",
    ),
}

# g++ refuses these too, so they get its verdict.
REFUSED = {
    "fraction.cpp": (BITS, "int far[2] = {1e9};"),
    "too_big.cpp": (BITS, "int far[2] = {0xffffffff};"),
    "unsorted_heap.cpp": (BITS + UNSORTED, "priority_queue<Node> heap; heap.push({1});"),
    "typo_beside_gnus.cpp": (BITS + TREE, "qq = 1;"),
    "lost_reader.cpp": (BITS, "k[0] = read();"),
    "lost_brace.c": (STDIO + "int one() { if (1) { return 1; }\n", ""),
    "variable_size.cpp": (BITS + "int size, row[size];\n", ""),
}

# The page gives no verdict on these, and its message has the last words.
LACKED = {
    "header.cpp": (BITS + "#include <ext/slist>\n", "", "“ext/slist”"),
    "method.cpp": (
        BITS + "#include <ext/rope>\n",
        "__gnu_cxx::crope text; text.push_back('a'); text.erase(0, 1);",
        "“erase”",
    ),
    "inner_name.cpp": (BITS, "_Rb_tree_const_iterator<int> place;", "“_Rb_tree_const_iterator”"),
    "inner_function.c": (STDIO, "int one() { return 1; }", "Line 4 defines a function inside"),
    "thread.cpp": (BITS + "#include <thread>\n", "thread([] {}).join();", "“std::thread”"),
    "kept_exception.cpp": (
        BITS,
        "try { rethrow_exception(make_exception_ptr(1)); } catch (int) {}",
        "“make_exception_ptr”",
    ),
    "rethrown.cpp": (
        BITS,
        "try { throw 1; } catch (int) { try { rethrow_exception(current_exception()); } "
        "catch (int) {} }",
        "“current_exception”",
    ),
    "rounding.cpp": (BITS, "fesetround(FE_UPWARD);", "“FE_UPWARD”"),
    "power.cpp": (BITS + "const int TALL = pow(10, 3); int row[TALL];\n", "", "from “pow”"),
}

_RIGHT = """int k[205], presses[205], line[205];
int main() {
    STATEMENTS
    int n, a, b;
    while (scanf("%d%d%d", &n, &a, &b) == 3) {
        for (int i = 1; i <= n; i++) scanf("%d", &k[i]), presses[i] = -1;
        int head = 0, tail = 0;
        for (line[tail++] = a, presses[a] = 0; head < tail; head++)
            for (int way = -1; way <= 1; way += 2) {
                int x = line[head], y = x + way * k[x];
                if (y < 1 || y > n || presses[y] >= 0) continue;
                presses[y] = presses[x] + 1, line[tail++] = y;
            }
        printf("%d\\n", presses[b]);
    }
#ifdef FINISH
    FINISH
#endif
}
"""


def program(above, statements):
    """In HDU's form."""
    return above + _RIGHT.replace("STATEMENTS", statements)
