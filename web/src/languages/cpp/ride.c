/* Linked in for the ride. It tells the page where each number of the input is stored, and the page
 * is told of each load, so it knows when a floor's K is looked at. */

#include <stdarg.h>
#include <stdio.h>

void __stored_at(void *place);

static int scan(FILE *file, const char *format, va_list places) {
    va_list again;
    va_copy(again, places);
    int count = vfscanf(file, format, places);
    for (int i = 0; i < count; i++) __stored_at(va_arg(again, void *));
    return count;
}

int __wrap_scanf(const char *format, ...) {
    va_list places;
    va_start(places, format);
    return scan(stdin, format, places);
}

int __wrap_fscanf(FILE *file, const char *format, ...) {
    va_list places;
    va_start(places, format);
    return scan(file, format, places);
}

/* istream::operator>> for the integer type that C++ abbreviates to `letter`. */
#define WRAP(letter) \
    void *__real__ZNSt3__213basic_istreamIcNS_11char_traitsIcEEErsER##letter(void *, void *); \
    void *__wrap__ZNSt3__213basic_istreamIcNS_11char_traitsIcEEErsER##letter(void *in, void *place) { \
        __real__ZNSt3__213basic_istreamIcNS_11char_traitsIcEEErsER##letter(in, place); \
        __stored_at(place); \
        return in; \
    }

WRAP(s) WRAP(i) WRAP(j) WRAP(l) WRAP(x) WRAP(y)
