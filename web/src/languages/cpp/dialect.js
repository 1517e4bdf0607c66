// The flags with which Clang accepts what a judge's g++ does.

/** Flags that may cure an error which shows the `sign`. They are slow, or would spoil other sources.
 * Unless a remedy only adds a header, the precompiled one does not fit it.
 * @typedef {{sign: RegExp, flags: string[], onlyAddsHeader?: boolean}} Remedy */

const FORGIVEN_IN_C = [
  "implicit-int",
  "implicit-function-declaration",
  "int-conversion",
  "incompatible-pointer-types",
  "return-mismatch",
  "parentheses",
];
const FORGIVEN_IN_CPP = ["c++11-narrowing", "non-pod-varargs", "parentheses"];
const forgiving = (/** @type {string} */ habit) => `-Wno-error=${habit}`;

const C = ["-std=gnu99", ...FORGIVEN_IN_C.map(forgiving)];
const CPP = [
  "-std=gnu++14", // as on the judges: C++17 breaks a global that is named `data`
  "-fno-exceptions",
  ...FORGIVEN_IN_CPP.map(forgiving),
  "-Wno-register",
  "-Wno-reserved-user-defined-literal",
  "-fno-strict-return",
  // So <iostream> leaves the names `queue` and `map` free, and compiles sooner.
  "-D_LIBCPP_REMOVE_TRANSITIVE_INCLUDES",
  "-D_LIBCPP_ENABLE_CXX17_REMOVED_RANDOM_SHUFFLE",
];

/** @param {boolean} isC */
export const usualFlags = (isC) => (isC ? C : CPP);

// C takes an undeclared function to give an int. In wasm, a call of the wrong type cannot be linked.
export const WITH_USUAL_C_HEADERS = ["stdio.h", "stdlib.h", "time.h", "unistd.h"].flatMap(
  (name) => ["-include", name],
);

export const WITH_EXCEPTIONS = ["-fexceptions", "-fwasm-exceptions"];
// Else LLVM takes the count of a step inside a `catch` for a call that cannot happen, and traps.
const KEEP_STEPS = ["-mllvm", "-disable-cleanups"];

const NEWER = new RegExp(
  "requires template arguments|in namespace 'std|' in 'std::|'auto' not allowed|" +
    "'(optional|nullopt|variant|any|string_view|span|gcd|lcm|clamp|ranges|views|s?size|reduce|popcount|requires|concept)'",
);
const UNDECLARED =
  /undeclared identifier|no (member|template) named|undefined template|unknown type/;

/** @param {string} header @param {string} names @returns {Remedy} */
const including = (header, names) => ({
  sign: new RegExp(`(identifier|name|named) '(${names})'`),
  flags: ["-include", header],
  onlyAddsHeader: true,
});

const IN_BOTH = [
  { sign: /Setjmp/, flags: ["-mllvm", "-wasm-enable-sjlj", ...KEEP_STEPS] },
  including("glibc-names.h", "uint|ulong|ushort|u_\\w+|__always_inline|M_PIl"),
];
const IN_CPP = [
  // Clang leaves open each header that the precompiled one spares it, and may open only 128 files.
  { sign: /cannot open file/, flags: [] },
  including("any-string.h", "__string_of"),
  { sign: /conflicting types.*int64_t/, flags: ["-include", "same-width.h"], onlyAddsHeader: true },
  { sign: /exceptions disabled/, flags: [...WITH_EXCEPTIONS, ...KEEP_STEPS] },
];
// GNU's bits/stdc++.h brings these too. Ours is quicker without them.
const WITH_EVERY_HEADER = [
  including("regex", "regex\\w*|smatch"),
  including("mutex", "mutex|lock_guard"),
  including("atomic", "atomic\\w*"),
  including("csetjmp", "jmp_buf"),
  including("csignal", "signal|SIG[A-Z]+"),
  including("unistd.h", "read|write|STD(IN|OUT)_FILENO|_exit|getpid|u?sleep"),
];
const WITH_OWN_HEADERS = [{ sign: UNDECLARED, flags: ["-U_LIBCPP_REMOVE_TRANSITIVE_INCLUDES"] }];
const STANDARDS = ["17", "20"].map((year) => ({ sign: NEWER, flags: [`-std=gnu++${year}`] }));

/** In the order in which to try them. @param {string} source @param {boolean} isC
 * @returns {Remedy[]} */
export function remediesFor(source, isC) {
  if (isC) return IN_BOTH;
  const byHeaders = source.includes("bits/") ? WITH_EVERY_HEADER : WITH_OWN_HEADERS;
  return [...IN_CPP, ...IN_BOTH, ...byHeaders, ...STANDARDS];
}
