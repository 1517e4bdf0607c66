// Runs Clang and its linker. They can read only the files that they are given.

import { Exit, runLLVM } from "@yowasp/clang";
import { MOST_OF_THE_LIBRARY } from "./guards.js";
import { HEADERS } from "./headers.js";
import { joined } from "./joined.js";

/** @import { Tree } from "@yowasp/clang" */

export const EMULATED = ["process-clocks", "signal", "mman", "getpid"];
export const ALWAYS = [
  "-DONLINE_JUDGE",
  ...EMULATED.map((part) => `-D_WASI_EMULATED_${part.toUpperCase().replace("-", "_")}`),
  "-isystem",
  "headers",
  "-fno-color-diagnostics",
  // This Clang was built for debugging Clang, and would do these two for nothing.
  "-fno-verify-intermediate-code",
  "-fdiscard-value-names",
];
export const clangOnly = (/** @type {string[]} */ ...flags) =>
  flags.flatMap((flag) => ["-Xclang", flag]);
export const CHECKED = [
  // A step is a block of code. Keep even a loop that does nothing.
  ...clangOnly(
    "-fsanitize-coverage-type=2",
    "-fsanitize-coverage-trace-pc",
    "-fsanitize-coverage-no-prune",
  ),
  "-fno-finite-loops",
  // In wasm, address 0 is ordinary memory. support.c has what these guards call.
  "-fsanitize=null,pointer-overflow",
  "-fsanitize-ignorelist=unguarded",
  "-fno-builtin-memset",
  "-fno-builtin-memcpy",
  "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST",
  "-ftrivial-auto-var-init=pattern", // fresh memory is zero, which would hide an unset variable
  "-Wuninitialized",
];

// With these it accepts most of what g++ does. toolchain/clang.py adds more, where an error asks.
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

const LONGEST_OUTPUT = 100_000; // bytes

/** Chromium has addresses for about 120 wasm memories, and finished runs can hold them all: a
 * worker that finds none free collects only its own garbage. So this keeps some for the next tool.
 * @type {WebAssembly.Memory[]} */
const reserved = [];
const MOST_RESERVED = 3;

function reserveAddresses() {
  try {
    while (reserved.length < MOST_RESERVED) {
      reserved.push(new WebAssembly.Memory({ initial: 1, maximum: 1 }));
    }
  } catch {
    // The last tool still has its own, which is as good.
  }
}

/** Run a tool. `made` is what it writes, unless it fails. That comes through standard output, as
 * the package copies a whole file at each write to it, which takes a minute for a header.
 * @param {"clang" | "clang++" | "wasm-ld"} tool @param {string[]} flags @param {Tree} files */
export async function use(tool, flags, files) {
  /** @type {Uint8Array<ArrayBuffer>[][]} */
  const [output, log] = [[], []];
  const [stdout, stderr] = [output, log].map(
    (pieces) => (/** @type {Uint8Array | null} */ bytes) => bytes && pieces.push(bytes.slice()),
  );
  const all = [tool, ...(tool === "wasm-ld" ? [] : ALWAYS), ...flags, "-o", "-"];
  let made;
  reserved.length = 0;
  try {
    // Not the package's `clang`, which starts it twice: once only to ask what it would do.
    const given = { headers: HEADERS, unguarded: MOST_OF_THE_LIBRARY, ...files };
    await runLLVM(all, given, { stdout, stderr, decodeASCII: false, fetchProgress() {} });
    made = joined(output);
  } catch (error) {
    if (!(error instanceof Exit)) throw error;
  }
  reserveAddresses();
  return {
    compilerOutput: new TextDecoder().decode(joined(log).subarray(0, LONGEST_OUTPUT)),
    made,
  };
}
