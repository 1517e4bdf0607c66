// What `throw` and `catch` call, for our libc++ was built without them. The engine does the
// unwinding. The names and the table's layout are those of the Itanium C++ ABI, and of
// WebAssembly's tool conventions, EHScheme.md.

#include <cstdarg>
#include <cstdlib>
#include <cstring>
#include <ios>
#include <stdexcept>
#include <typeinfo>
#include <vector>

asm(".globl __cpp_exception\n.tagtype __cpp_exception i32\n__cpp_exception:");

namespace {

// The first methods of every type_info in libc++abi.
struct Type {
    virtual ~Type();
    virtual void unused() const, also_unused() const;
    virtual bool can_catch(const Type *thrown, void *&object) const;
};

// The thrown object follows this in memory.
struct alignas(16) Exception {
    const Type *type;
    void *(*destroy)(void *);
    void *as_caught; // a base class may lie further in
    int holders;     // its flight, and each `catch` that has it
};

std::vector<Exception *> caught __attribute__((init_priority(101)));
int thrown_on; // a line, in a traced copy

// LEB128, with a sign or without.
int read_number(const unsigned char *&at, bool has_sign = false) {
    int value = 0, bits = 0;
    do {
        value |= (*at & 127) << bits;
        bits += 7;
    } while (*at++ & 128);
    bool is_negative = has_sign && at[-1] & 64;
    return is_negative ? value - (1 << bits) : value;
}

bool catches(const Type *type, Exception *exception) {
    void *object = exception + 1;
    if (type && !type->can_catch(exception->type, object)) return false; // no type is `...`
    exception->as_caught = object;
    return true;
}

}

extern "C" {

int __lift_here();
void __lift_back(int *line);
void __lift_spend(int steps);

// A function that meets an exception fills in the first two, and is told the third.
struct Landing {
    int site;
    const unsigned char *table;
    int choice;
};
thread_local Landing __wasm_lpad_context;

// The table has an action for each site. That is a chain of choices, and each counts back to a type.
int _Unwind_CallPersonality(Exception *exception) {
    Landing &landing = __wasm_lpad_context;
    const unsigned char *at = landing.table + 2; // past two encodings, which never vary
    int to_types = read_number(at);
    const Type *const *types = (const Type *const *)(at + to_types);
    at++; // another encoding
    int to_actions = read_number(at);
    const unsigned char *actions = at + to_actions;
    for (int i = 0; i < 2 * landing.site + 1; i++) read_number(at);
    at = actions + read_number(at) - 1;
    while (true) {
        landing.choice = read_number(at, true);
        if (landing.choice > 0 && catches(types[-landing.choice], exception)) return 0;
        const unsigned char *link = at;
        at = link + read_number(at, true);
        if (at == link) break;
    }
    landing.choice = 0;
    return 0;
}

void *__cxa_allocate_exception(size_t bytes) noexcept {
    return (Exception *)malloc(sizeof(Exception) + bytes) + 1;
}

void __cxa_free_exception(void *object) noexcept { free((Exception *)object - 1); }

[[noreturn]] static void launch(Exception *exception) {
    const int STEPS = 1000; // as long as it takes on a judge
    __lift_spend(STEPS);
    thrown_on = __lift_here();
    exception->holders++;
    __builtin_wasm_throw(0, exception);
}

void __cxa_throw(void *object, std::type_info *type, void *(*destroy)(void *)) {
    Exception *exception = (Exception *)object - 1;
    *exception = {(const Type *)type, destroy, object, 0};
    launch(exception);
}

void __cxa_rethrow() {
    if (caught.empty()) abort();
    launch(caught.back());
}

void *__cxa_get_exception_ptr(Exception *exception) { return exception->as_caught; }

void *__cxa_begin_catch(Exception *exception) {
    caught.push_back(exception);
    return exception->as_caught;
}

void __cxa_end_catch() {
    Exception *exception = caught.back();
    caught.pop_back();
    if (--exception->holders) return;
    if (exception->destroy) exception->destroy(exception + 1);
    free(exception);
}

// On a judge, a program whose exception nobody catches ends where it was thrown.
__attribute__((export_name("__lift_uncaught"))) void __lift_uncaught() { __lift_back(&thrown_on); }

}

// Where the library's compiled parts would throw, as `stoi` may, they call this with the class's name.
void throw_for_library(const char *format, ...) asm("_ZNSt3__222__libcpp_verbose_abortEPKcz");
void throw_for_library(const char *format, ...) {
    va_list values;
    va_start(values, format);
    const char *why = strchr(format, '%') ? va_arg(values, const char *) : "";
    if (strstr(format, "out_of_range")) throw std::out_of_range(why);
    if (strstr(format, "invalid_argument")) throw std::invalid_argument(why);
    if (strstr(format, "length_error")) throw std::length_error(why);
    if (strstr(format, "overflow_error")) throw std::overflow_error(why);
    if (strstr(format, "ios_base::failure")) throw std::ios_base::failure(why);
    abort();
}
