/* Linked into a checked program. It sends named files to the scratch folder (see __init__.py),
 * and tells a stack that has run out from other crashes. */

#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

static void append(const char *file, const char *text, const char *end) {
    int descriptor = open(file, O_WRONLY | O_CREAT | O_APPEND, 0600);
    write(descriptor, text, strlen(text));
    write(descriptor, end, strlen(end));
    close(descriptor);
}

static int open_instead(const char *name, const char *mode) {
    int flags = *mode == 'r' ? O_RDONLY : O_WRONLY | O_APPEND;
    if (!strncmp(name, "/dev/", 5)) return open(name, flags);
    append(".names", name, "\n");
    return open(*mode == 'r' ? ".input" : ".written", flags);
}

FILE *fopen(const char *name, const char *mode) {
    return fdopen(open_instead(name, mode), *mode == 'r' ? "r" : "w");
}

FILE *freopen(const char *name, const char *mode, FILE *stream) {
    if (name && stream != stderr) {
        int descriptor = open_instead(name, mode);
        fflush(stream);
        dup2(descriptor, fileno(stream));
        close(descriptor);
    }
    return stream;
}

#ifdef __GLIBC__
FILE *fopen64(const char *name, const char *mode) { return fopen(name, mode); }
#endif

#ifndef _WIN32
static char *stack_top, spare_stack[65536];

static void on_fault(int number, siginfo_t *fault, void *context) {
    long depth = stack_top - (char *)fault->si_addr;
    if (depth > 1L << 20 && depth < 1L << 27) append(".fault", "out-of-stack 0", " ");
    signal(number, SIG_DFL);
    raise(number);
}

__attribute__((constructor)) static void watch_stack(void) {
    stack_t spare = {.ss_sp = spare_stack, .ss_size = sizeof spare_stack};
    struct sigaction action = {.sa_sigaction = on_fault, .sa_flags = SA_SIGINFO | SA_ONSTACK};
    stack_top = (char *)&spare;
    sigaltstack(&spare, 0);
    sigaction(SIGSEGV, &action, 0);
}
#endif
