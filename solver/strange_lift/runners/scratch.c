/* Linked into a checked program. It sends named files to the scratch folder (see __init__.py),
 * notes how the program dies, and is the runner's side of trace.c. */

#define _GNU_SOURCE
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "trace.c"

/* The program may have an `open` or a `write` of its own. This finds the library's. */
#ifdef _WIN32
#define LIBRARY(name) name
#else
#include <dlfcn.h>
#include <sys/mman.h>
#define LIBRARY(name) ((__typeof__(&name))dlsym(RTLD_NEXT, #name))
#endif

static void append_note(const char *first, const char *second) {
    char line[300];
    LIBRARY(snprintf)(line, sizeof line, "%.40s %.200s\n", first, second);
    int notes = LIBRARY(open)(".notes", O_WRONLY | O_CREAT | O_APPEND, 0600);
    LIBRARY(write)(notes, line, LIBRARY(strlen)(line));
    LIBRARY(close)(notes);
}

void __lift_note(const char *word, long long first, long long second, long long third) {
    char values[80];
    LIBRARY(snprintf)(values, sizeof values, "%lld %lld %lld", first, second, third);
    append_note(word, values);
}

long long __lift_setting(int which) {
    long long value = 0;
    char *rest = LIBRARY(getenv)("LIFT_SETTING");
    for (int i = 0; rest && i <= which; i++) value = LIBRARY(strtoll)(rest, &rest, 10);
    return value;
}

long long __lift_printed(void) {
    static __typeof__(&fflush) flush;
    static __typeof__(&lseek) seek;
    if (!flush) flush = LIBRARY(fflush), seek = LIBRARY(lseek);
    flush(stdout);
    return seek(1, 0, SEEK_CUR);
}

void __lift_halt(void) { _exit(0); }

/* With contest files, any other name leads nowhere. */
static int open_instead(const char *name, const char *mode) {
    int is_reading = *mode == 'r';
    int flags = is_reading ? O_RDONLY : O_WRONLY | O_APPEND | O_CREAT;
    if (!LIBRARY(strncmp)(name, "/dev/", 5)) return LIBRARY(open)(name, flags, 0600);
    if (!LIBRARY(strncmp)(name, "./", 2)) name += 2;
    append_note("opens", name);
    const char *wanted = LIBRARY(getenv)(is_reading ? "LIFT_IN" : "LIFT_OUT");
    if (wanted && LIBRARY(strcmp)(name, wanted))
        return is_reading ? -1 : LIBRARY(open)(".other", flags, 0600);
    return LIBRARY(open)(is_reading ? ".input" : ".written", flags, 0600);
}

__attribute__((weak)) FILE *fopen(const char *name, const char *mode) {
    return LIBRARY(fdopen)(open_instead(name, mode), *mode == 'r' ? "r" : "w");
}

__attribute__((weak)) FILE *freopen(const char *name, const char *mode, FILE *stream) {
    if (!name || stream == stderr) return stream;
    int descriptor = open_instead(name, mode);
    if (descriptor < 0) return NULL;
    LIBRARY(fflush)(stream);
    LIBRARY(dup2)(descriptor, LIBRARY(fileno)(stream));
    LIBRARY(close)(descriptor);
    return stream;
}

#ifdef __GLIBC__
__attribute__((weak)) FILE *fopen64(const char *name, const char *mode) {
    return LIBRARY(fdopen)(open_instead(name, mode), *mode == 'r' ? "r" : "w");
}
#endif

#ifndef _WIN32
enum { NEAR_NULL = 1 << 16, SPARE_STACK = 1 << 17 };

static char *stack_top;

static void on_death(int number, siginfo_t *fault, void *context) {
    long depth = stack_top - (char *)fault->si_addr;
    int is_bad_address = fault->si_code == SEGV_MAPERR || fault->si_code == SEGV_ACCERR;
    int has_address = number == SIGSEGV && is_bad_address;
    if (has_address && depth > 1L << 20 && depth < 1L << 30) append_note("stack", "");
    if (has_address && (unsigned long)fault->si_addr < NEAR_NULL) append_note("null", "");
    __lift_last_words();
    LIBRARY(raise)(number);
}

/* The handler needs a stack of its own, for the program's may have run out. */
__attribute__((constructor(101))) static void watch_for_death(void) {
    int deaths[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGTRAP};
    struct sigaction action = {.sa_sigaction = on_death};
    action.sa_flags = SA_SIGINFO | SA_ONSTACK | SA_RESETHAND;
    stack_t spare = {.ss_size = SPARE_STACK};
    int access = PROT_READ | PROT_WRITE;
    spare.ss_sp = LIBRARY(mmap)(0, SPARE_STACK, access, MAP_PRIVATE | MAP_ANON, -1, 0);
    stack_top = (char *)&spare;
    LIBRARY(sigaltstack)(&spare, 0);
    for (int i = 0; i < sizeof deaths / sizeof *deaths; i++)
        LIBRARY(sigaction)(deaths[i], &action, 0);
}
#endif
