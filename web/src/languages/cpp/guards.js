// Which code goes without Clang's guards on null, as lists for -fsanitize-ignorelist.
// A function goes by its mangled name, in which St3__2 is libc++.

// For the verdict. Guards all through the library would take a fifth of the compile, so they stay
// only on the way to an element: in [], *, ->, +=, front and back, in a vector's iterator, and in
// its bits. Any other write through null shows in the memory afterwards (memory.js).
export const MOST_OF_THE_LIBRARY = `fun:_Z{N,NK,ZN,ZNK}St3__2*
fun:_Z{N,NK}St3__2*E{ix,de,pt,pL,5front,4back}[BE]*=sanitize
fun:_ZNSt3__211__wrap_iter*E{pp,mm}B*=sanitize
fun:_Z{N,NK}St3__2{15__bit_reference,21__bit_const_reference}*=sanitize
`;

// For the line, a program must stop at its first use of null. So a vector's public methods keep
// their guards. Of a deque's, only `back` can miss null unnoticed.
const BOOKKEEPING = `src:*/__split_buffer
src:*/__memory/alloc*
src:*/__memory/construct_at.h
src:*/__memory/uninitialized*
src:*/__utility/exception_guard.h
fun:_ZNSt3__26vector*[0-9]__[a-z]*
fun:_ZNSt3__25deque*
fun:_ZNSt3__25deque*4back*=sanitize
`;

// The guard on a pointer's index slows an array's too, so a source with no pointer goes without.
const MAY_HAVE_POINTER = /[\w>(,]\s*\*[\s*(]*[A-Za-z_>,)]|\bdata\s*\(/;
const OWN_INDEXES = "[pointer-overflow]\nsrc:main.*\n";

/** @param {string} source @param {boolean} isExact */
export function unguardedIn(source, isExact) {
  const library = isExact ? MOST_OF_THE_LIBRARY : BOOKKEEPING;
  return MAY_HAVE_POINTER.test(source) ? library : library + OWN_INDEXES;
}
