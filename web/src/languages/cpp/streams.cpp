// What sync_with_stdio(false) does on a judge, for in libc++ it does nothing. cin and cout get
// buffers of their own, and pass by stdio's. So scanf misses what cin has read ahead, printf's text
// comes out of turn, and what cout still holds is lost once stdout is closed.

#include <cstdio>
#include <iostream>
#include <unistd.h>

namespace {

const int STREAM_BYTES = 8191; // as in libstdc++
const int STDIO_BYTES = 4096;  // as in glibc
const int PUT_BACK_BYTES = 8;  // that this library keeps before a buffer of stdio's

class Input : public std::streambuf {
    char bytes[1 + STREAM_BYTES]; // the first is room to put one back

    int underflow() override {
        char *first = bytes + 1;
        if (gptr()) bytes[0] = gptr()[-1];
        ssize_t count = read(STDIN_FILENO, first, STREAM_BYTES);
        if (count <= 0) return EOF;
        setg(bytes, first, first + count);
        return (unsigned char)*first;
    }

    int pbackfail(int byte) override {
        if (gptr() == eback()) return EOF;
        gbump(-1);
        return *gptr() = byte;
    }
};

class Output : public std::streambuf {
    char bytes[STREAM_BYTES];

    int sync() override {
        ssize_t count = pptr() - pbase();
        if (count && write(STDOUT_FILENO, bytes, count) != count) return -1;
        setp(bytes, bytes + STREAM_BYTES);
        return 0;
    }

    int overflow(int byte) override { return sync() ? EOF : sputc(byte); }
};

} // namespace

// The linker sends calls of std::ios_base::sync_with_stdio here.
extern "C" bool __wrap__ZNSt3__28ios_base15sync_with_stdioEb(bool is_wanted) {
    static bool is_synced = true;
    if (is_wanted || !is_synced) return is_synced;
    is_synced = false;
    std::ios_base::Init streams; // a global's constructor may be the caller
    std::cin.rdbuf(new Input);
    std::cout.rdbuf(new Output);
    // Ours reads less ahead than a judge's stdio, and holds no line back.
    static char in[PUT_BACK_BYTES + STDIO_BYTES], out[PUT_BACK_BYTES + STDIO_BYTES];
    setvbuf(stdin, in, _IOFBF, sizeof in);
    setvbuf(stdout, out, _IOFBF, sizeof out);
    return true;
}
