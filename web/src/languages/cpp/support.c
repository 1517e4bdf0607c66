/* Linked into every checked program. wasm-worker.js is the other side.
 * Names start with __, so that none clashes with one of the program's. */

#include <stdint.h>
#include <stdlib.h>
#include <unistd.h>

#define FROM_PAGE(name) __attribute__((import_module("lift"), import_name(#name))) __##name

void FROM_PAGE(stray)(int line, const char *array_type, int index);
void FROM_PAGE(out_of_memory)(void);

/* A global of the wasm machine, which the page sets and no stray index can overwrite. */
int __attribute__((address_space(1))) __steps_left;

/* Clang calls this in each block of the program. It calls nothing, so that it costs little. */
void __sanitizer_cov_trace_pc(void) {
    if (--__steps_left < 0) __builtin_trap();
}

struct type { uint16_t kind, bits; char name[]; };
struct bounds { const char *file; uint32_t line, column; struct type *array, *index; };

void __ubsan_handle_out_of_bounds(struct bounds *at, intptr_t index) {
    int is_wide = at->index->bits >> 1 > 5; /* more than 32 bits come by address */
    __steps_left -= 20; /* it is that much slower than a step */
    if (*at->file == 'm') __stray(at->line, at->array->name, is_wide ? *(int *)index : index);
}

void *__real_sbrk(intptr_t bytes);
void *__wrap_sbrk(intptr_t bytes) {
    void *memory = __real_sbrk(bytes);
    if (memory == (void *)-1) __out_of_memory();
    return memory;
}

int __wrap_system(const char *command) { return 0; }

/* This C++ library has no exceptions. */
void *__cxa_allocate_exception(size_t size) {
    write(2, "throw ", 6);
    abort();
}
void __cxa_throw(void *thrown, void *type, void *destructor) { abort(); }
