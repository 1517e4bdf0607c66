// Compiles and links a source. Clang can include only the files that it is given.

import { Exit, runLLVM } from "@yowasp/clang";
import limits from "#generated/limits.json";
import packs from "#generated/packs.json";
import watchSource from "../../../../solver/strange_lift/runners/watch.c?raw";
import { keptOrMade } from "../../runtime/made-here.js";
import { pack, serve } from "../../runtime/serve.js";
import { coaxed } from "./coaxing.js";
import { usualFlags, WITH_EXCEPTIONS, WITH_USUAL_C_HEADERS } from "./dialect.js";
import exceptionsSource from "./exceptions.cpp?raw";
import { MOST_OF_THE_LIBRARY, unguardedIn } from "./guards.js";
import { HEADERS } from "./headers.js";
import { joined } from "./joined.js";
import { STACK_BYTES } from "./memory.js";
import { withOwnNamesHidden } from "./own-names.js";
import { GROWTH_SYMBOL, headerOf, QUEUE_SOURCE } from "./precompiled.js";
import { STEP_FUNCTION, withStepsInlined } from "./steps.js";
import supportSource from "./support.c?raw";

/** @import { Build } from "#generated/page" */
/** @import { Tree } from "@yowasp/clang" */
/** @import { Attempt } from "./coaxing.js" */

const EMULATED = ["process-clocks", "signal", "mman", "getpid"];
const ALWAYS = [
  "-DONLINE_JUDGE",
  ...EMULATED.map((part) => `-D_WASI_EMULATED_${part.toUpperCase().replace("-", "_")}`),
  "-isystem",
  "headers",
  "-fno-color-diagnostics",
  // This Clang was built for debugging Clang, and would do these two for nothing.
  "-fno-verify-intermediate-code",
  "-fdiscard-value-names",
];
const clangOnly = (/** @type {string[]} */ ...flags) => flags.flatMap((flag) => ["-Xclang", flag]);
const CHECKED = [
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
  "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST",
  "-ftrivial-auto-var-init=pattern", // fresh memory is zero, which would hide an unset variable
  "-Wuninitialized",
];
const WITH_PCH = ["-include-pch", "pch", ...clangOnly("-fno-validate-pch")];
// Else the optimiser drops an unguarded write that it knows to go through null.
const KEEP_NULL = ["-mllvm", "-force-attribute=null_pointer_is_valid"];
const EXACT = ["-O1", "-fsanitize=array-bounds", ...KEEP_NULL];
const QUICK = ["-O0", "-w", "-ferror-limit=0", "-fno-caret-diagnostics"];
// At -O0 each value has a place of its own on the engine's stack, which a search can then use up.
// This shares those places, and optimises nothing else. The source must count its own steps.
const DEEP = [...QUICK, "-O1", ...clangOnly("-disable-llvm-passes"), "-mllvm", "-fast-isel"];
const LIBRARIES = ["c-printscan-long-double", "c", "setjmp"];
const LINK = [
  ...["/usr/lib/wasm32-wasip1/crt1-command.o", "--strip-all", "--fatal-warnings"],
  ...["-L/usr/lib/wasm32-wasip1", ...LIBRARIES.map((name) => `-l${name}`)],
  ...EMULATED.map((part) => `-lwasi-emulated-${part}`),
  "/usr/lib/wasm32-unknown-wasip1/libclang_rt.builtins.a",
  ...["--stack-first", "-z", `stack-size=${STACK_BYTES}`],
  ...["system", "sbrk", "memset", "scanf"].map((name) => `--wrap=${name}`),
  ...["__steps_left", "__stack_pointer", "__lift_last_words", STEP_FUNCTION].map(
    (name) => `--export=${name}`,
  ),
];

// To read these is a third of a link. A program's own plain functions have names like _Z3bfsv.
const CPP_LIBRARIES = ["-lc++", "-lc++abi"];
const CPP_SYMBOLS = /_Z(?!L?\d)|__cxa_/;
const EXCEPTION_SYMBOLS = /__cxa_(throw|rethrow|begin_catch)/;

const LONGEST_SAID = 100_000; // bytes

const clangPacks = Object.entries(packs).filter(([name]) => name.startsWith("llvm"));
const VERSION = clangPacks.map(([, { hash }]) => hash);

// The package fetches its own files. Hand it the packs.
const arriving = new Map(clangPacks.map(([name]) => [name, pack(name)]));
self.fetch = async (name) => {
  const bytes = await arriving.get(String(name));
  arriving.delete(String(name));
  return new Response(bytes, { headers: { "Content-Type": "application/wasm" } });
};

/** Run a tool. `made` is what it writes, unless it fails. That comes through standard output, as
 * the package copies a whole file at each write to it, which takes a minute for a header.
 * @param {"clang" | "clang++" | "wasm-ld"} tool @param {string[]} flags @param {Tree} files */
async function use(tool, flags, files) {
  /** @type {Uint8Array<ArrayBuffer>[][]} */
  const [output, log] = [[], []];
  const [stdout, stderr] = [output, log].map(
    (pieces) => (/** @type {Uint8Array | null} */ bytes) => bytes && pieces.push(bytes.slice()),
  );
  const all = [tool, ...(tool === "wasm-ld" ? [] : ALWAYS), ...flags, "-o", "-"];
  let made;
  try {
    // Not the package's `clang`, which starts it twice: once only to ask what it would do.
    const given = { headers: HEADERS, unguarded: MOST_OF_THE_LIBRARY, ...files };
    await runLLVM(all, given, { stdout, stderr, decodeASCII: false });
    made = joined(output);
  } catch (error) {
    if (!(error instanceof Exit)) throw error;
  }
  return { said: new TextDecoder().decode(joined(log).subarray(0, LONGEST_SAID)), made };
}

/** What is made once and used again. A precompiled header is up to 17 MB, so only the latest few
 * stay in memory. @type {Map<string, ReturnType<typeof keptOrMade>>} */
const atHand = new Map();
const MOST_AT_HAND = 7;

/** @param {"clang" | "clang++"} tool @param {string[]} flags @param {string} source */
function once(tool, flags, source) {
  const recipe = [VERSION, HEADERS, MOST_OF_THE_LIBRARY, ALWAYS, tool, flags, source];
  const make = async () => (await use(tool, [...flags, "source"], { source })).made;
  const file = atHand.get(source) ?? keptOrMade(recipe, make);
  atHand.delete(source);
  atHand.set(source, file);
  if (atHand.size > MOST_AT_HAND) atHand.delete([...atHand.keys()][0]);
  return file;
}

async function supportObject() {
  const flags = [
    "-O2",
    "-fno-builtin",
    "-w",
    `-DMOST_MEGABYTES=${limits.MAX_MEGABYTES}`,
    "-c",
    "-x",
    "c",
  ];
  return /** @type {Uint8Array} */ (await once("clang", flags, watchSource + supportSource));
}

async function queueObject() {
  const flags = [...usualFlags(false), "-O1", ...CHECKED, "-c", "-x", "c++"];
  return /** @type {Uint8Array} */ (await once("clang++", flags, QUEUE_SOURCE));
}

async function exceptionsObject() {
  const flags = [...usualFlags(false), ...WITH_EXCEPTIONS, "-O1", "-c", "-x", "c++"];
  return /** @type {Uint8Array} */ (await once("clang++", flags, exceptionsSource));
}

/** @param {string} source */
async function precompiledHeader(source) {
  const header = headerOf(source);
  if (!/include <(bits|[^c]\w+>)/.test(header)) return undefined; // C's headers are quick as they are
  const flags = [
    ...usualFlags(false),
    "-O1",
    ...CHECKED,
    "-fpch-instantiate-templates",
    "-x",
    "c++-header",
  ];
  return once("clang++", flags, header);
}

/** @param {Build} build @param {string[]} [extra] flags */
async function compile({ source, language, isExact, isDeep }, extra = []) {
  const isC = language === "c";
  const quick = isDeep ? DEEP : QUICK;
  const name = isC ? "main.c" : "main.cpp";
  const pch = isC ? undefined : await precompiledHeader(source);
  /** @type {Attempt} */
  function attempt(text, remedies) {
    const flags = [...usualFlags(isC), ...CHECKED, ...(isExact ? EXACT : quick), ...extra];
    if (pch && remedies.every((remedy) => remedy.onlyAddsHeader)) flags.push(...WITH_PCH);
    flags.push(...remedies.flatMap((remedy) => remedy.flags), "-c", name);
    const unguarded = unguardedIn(text, isExact);
    const files = { [name]: text, pch: pch ?? "", source: headerOf(source), unguarded };
    return use(isC ? "clang" : "clang++", flags, files);
  }
  return coaxed(source, isC, attempt);
}

/** @param {Uint8Array} object a compiled source */
async function link(object) {
  /** @type {Tree} */
  const objects = { "main.o": withOwnNamesHidden(object), "support.o": await supportObject() };
  const symbols = new TextDecoder().decode(object);
  if (symbols.includes(GROWTH_SYMBOL)) objects["queue.o"] = await queueObject();
  if (EXCEPTION_SYMBOLS.test(symbols)) objects["exceptions.o"] = await exceptionsObject();
  const libraries = CPP_SYMBOLS.test(symbols) ? CPP_LIBRARIES : [];
  return use("wasm-ld", [...Object.keys(objects), ...libraries, ...LINK], objects);
}

serve({
  start: () => runLLVM(undefined, {}, { fetchProgress() {} }),
  /** @param {string} source @param {boolean} isC */
  async warmUp(source, isC) {
    await supportObject();
    if (!isC) await precompiledHeader(source);
  },
  /** @param {Build} build */
  async build(build) {
    const { said, made } = await compile(build);
    if (!made) return { said };
    let linked = await link(made);
    if (build.language === "c" && linked.said.includes("signature mismatch")) {
      const declared = await compile(build, WITH_USUAL_C_HEADERS);
      if (declared.made) linked = await link(declared.made);
    }
    if (!linked.made) return { said: linked.said };
    return { said, wasm: withStepsInlined(linked.made) };
  },
});
