/* Linked into a checked program. It sends named files to the scratch folder (see __init__.py),
 * notes how the program dies, and is the runner's side of trace.c. */

#define _GNU_SOURCE
#define __USE_MINGW_ANSI_STDIO 1 /* for %lld */
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "trace.c"

/* The program may have an `open` or a `write` of its own. These find the library's. */
#ifdef _WIN32
#include <io.h>
#include <windows.h>
#define LIBRARY(name) name
#define POSIX(name) _##name
#define REPLACEMENT /* MinGW's linker would take the library's function over a weak one */
#else
#include <dlfcn.h>
#include <sys/mman.h>
#define LIBRARY(name) ((__typeof__(&name))dlsym(RTLD_NEXT, #name))
#define POSIX LIBRARY
#define REPLACEMENT __attribute__((weak))
#define O_BINARY 0
#endif

enum { NEAR_NULL = 1 << 16, SPARE_STACK = 1 << 17 };
enum { READING = O_RDONLY | O_BINARY, APPENDING = O_WRONLY | O_CREAT | O_APPEND | O_BINARY };

static void append_note(const char *first, const char *second) {
    char line[300];
    LIBRARY(snprintf)(line, sizeof line, "%.40s %.200s\n", first, second);
    int notes = POSIX(open)(".notes", APPENDING, 0600);
    POSIX(write)(notes, line, LIBRARY(strlen)(line));
    POSIX(close)(notes);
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
    if (!flush) flush = LIBRARY(fflush), seek = POSIX(lseek);
    flush(stdout);
    return seek(1, 0, SEEK_CUR);
}

void __lift_halt(void) { _exit(0); }

/* With contest files, any other name leads nowhere. */
static int open_instead(const char *name, const char *mode) {
    int is_reading = *mode == 'r';
    int flags = is_reading ? READING : APPENDING;
    if (!LIBRARY(strncmp)(name, "/dev/", 5)) return POSIX(open)(name, flags, 0600);
    if (!LIBRARY(strncmp)(name, "./", 2)) name += 2;
    append_note("opens", name);
    const char *wanted = LIBRARY(getenv)(is_reading ? "LIFT_IN" : "LIFT_OUT");
    if (wanted && LIBRARY(strcmp)(name, wanted))
        return is_reading ? -1 : POSIX(open)(".other", flags, 0600);
    return POSIX(open)(is_reading ? ".input" : ".written", flags, 0600);
}

REPLACEMENT FILE *fopen(const char *name, const char *mode) {
    return POSIX(fdopen)(open_instead(name, mode), *mode == 'r' ? "r" : "w");
}

REPLACEMENT FILE *freopen(const char *name, const char *mode, FILE *stream) {
    if (!name || stream == stderr) return stream;
    int descriptor = open_instead(name, mode);
    if (descriptor < 0) return NULL;
    LIBRARY(fflush)(stream);
    POSIX(dup2)(descriptor, POSIX(fileno)(stream));
    POSIX(close)(descriptor);
    return stream;
}

#ifdef __GLIBC__
REPLACEMENT FILE *fopen64(const char *name, const char *mode) {
    return POSIX(fdopen)(open_instead(name, mode), *mode == 'r' ? "r" : "w");
}
#endif

#ifdef _WIN32
/* It ends with the fault's code, which scratch.py reads, and shows no dialog. */
static void die(DWORD code) {
    __lift_last_words();
    TerminateProcess(GetCurrentProcess(), code);
}

static void on_abort(int number) { die(0xC0000409); }

static LONG WINAPI on_death(EXCEPTION_POINTERS *fault) {
    EXCEPTION_RECORD *record = fault->ExceptionRecord;
    if (record->ExceptionCode < 0xC0000000) return EXCEPTION_CONTINUE_SEARCH; /* a `throw` */
    int has_address = record->ExceptionCode == EXCEPTION_ACCESS_VIOLATION;
    if (has_address && record->ExceptionInformation[1] < NEAR_NULL) append_note("null", "");
    die(record->ExceptionCode);
    return EXCEPTION_CONTINUE_SEARCH;
}

/* Line ends are not translated, as on a judge's Linux. */
__attribute__((constructor(101))) static void watch_for_death(void) {
    ULONG spare = SPARE_STACK;
    SetThreadStackGuarantee(&spare);
    AddVectoredExceptionHandler(0, on_death);
    signal(SIGABRT, on_abort);
    for (int descriptor = 0; descriptor < 3; descriptor++) _setmode(descriptor, O_BINARY);
}
#else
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
