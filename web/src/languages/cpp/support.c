
/* Linked into every checked program, after trace.c. wasm-worker.js is the other side.
 * Names start with __, so that none clashes with one of the program's. */

#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>

#define FROM_PAGE(name) __attribute__((import_module("lift"), import_name(#name))) __page_##name

void FROM_PAGE(note)(const char *word, double first, double second, double third);
double FROM_PAGE(setting)(int which);
double FROM_PAGE(printed)(void);
void FROM_PAGE(halt)(void);
void FROM_PAGE(outOfMemory)(void);
void FROM_PAGE(filled)(double place, double count);

void __lift_note(const char *word, long long first, long long second, long long third) {
    __page_note(word, first, second, third);
}

long long __lift_setting(int which) { return __page_setting(which); }

long long __lift_printed(void) {
    fflush(stdout);
    return __page_printed();
}

void __lift_halt(void) { __page_halt(); }

/* A global of the wasm machine, which the page sets and no stray index can overwrite. */
int __attribute__((address_space(1))) __steps_left;

/* Clang calls this in each block of the program. steps.js puts the same code in place of each call. */
void __sanitizer_cov_trace_pc(void) {
    if (--__steps_left < 0) __builtin_trap();
}

void __lift_spend(int steps) { __steps_left -= steps; }

/* Clang's guards, and libc++'s. */

struct type { uint16_t kind, bits; char name[]; };
struct bounds { const char *file; uint32_t line, column; struct type *array, *index; };

/* From a type's name, such as 'int[205]'. -1 for an array whose length is a variable. */
static long long size_in(const char *name) {
    long long size = 0;
    while (*name && *name != '[') name++;
    for (name += *name != 0; *name >= '0' && *name <= '9'; name++) size = size * 10 + *name - '0';
    return size ? size : -1;
}

void __ubsan_handle_out_of_bounds(struct bounds *at, intptr_t index) {
    int is_wide = at->index->bits >> 1 > 5; /* more than 32 bits come by address */
    __steps_left -= 20; /* it is that much slower than a step */
    if (*at->file == 'm') __lift_stray(at->line, size_in(at->array->name), is_wide ? *(int *)index : index);
}

void __lift_die_of_null(void) {
    __lift_note("null", 0, 0, 0);
    __builtin_trap();
}

/* To call a method on null is no crash on a judge. Nor is to bind a reference to it, but the use
 * that follows is, and that has no guard. */
struct mismatch { const char *file; uint32_t line, column; void *type; uint8_t alignment, use; };
enum { LOAD, STORE, REFERENCE, MEMBER };

void __ubsan_handle_type_mismatch_v1(struct mismatch *at, uintptr_t pointer) {
    if (at->use <= MEMBER) __lift_die_of_null();
}

void __ubsan_handle_pointer_overflow(void *at, uintptr_t base, uintptr_t result) {
    if (!base && result) __lift_die_of_null();
}

/* This library's scanf passes over a null pointer, where a judge's crashes. */
int __wrap_scanf(const char *format, ...) {
    va_list places, again;
    va_start(places, format);
    va_copy(again, places);
    for (const char *at = format; at[0] && at[1]; at++) {
        if (*at != '%') continue;
        at++;
        if (*at != '%' && *at != '*' && !va_arg(again, void *)) __lift_die_of_null();
    }
    return vscanf(format, places);
}

/* A judge's C library still has it. */
char *gets(char *line) {
    if (!fgets(line, INT32_MAX, stdin)) return NULL;
    char *end = line;
    while (*end && *end != '\n') end++;
    *end = 0;
    return line;
}

void __lift_doubt(void) {
    static int has_noted;
    if (!has_noted++) __lift_note("doubt", 0, 0, 0);
}

/* Memory counts once it is touched. memory.js looks at the rest. */

enum { BYTES_A_STEP = 64, BIG_FILL = 1 << 12 };
extern char __heap_base;

static const size_t MOST_BYTES = (size_t)MAX_MEGABYTES << 20;

void *__real_sbrk(intptr_t bytes);
void *__wrap_sbrk(intptr_t bytes) {
    static uint64_t taken;
    taken += bytes;
    void *memory = taken > MOST_BYTES ? (void *)-1 : __real_sbrk(bytes);
    if (memory == (void *)-1) __page_outOfMemory();
    return memory;
}

void *__real_memset(void *place, int byte, size_t count);
void *__wrap_memset(void *place, int byte, size_t count) {
    if (!place && count) __lift_die_of_null();
    size_t room = __builtin_wasm_memory_size(0) * 65536 - (size_t)place;
    if (count > MOST_BYTES && count <= room) __page_outOfMemory();
    int is_global = (char *)place < &__heap_base; /* on a judge, calloc touches nothing */
    if (count >= BIG_FILL && is_global) __page_filled((size_t)place, count);
    __steps_left -= count / BYTES_A_STEP;
    return __real_memset(place, byte, count);
}

void *__real_memcpy(void *place, const void *from, size_t count);
void *__wrap_memcpy(void *place, const void *from, size_t count) {
    __steps_left -= count / BYTES_A_STEP;
    return __real_memcpy(place, from, count);
}

int __wrap_system(const char *command) { return 0; }
