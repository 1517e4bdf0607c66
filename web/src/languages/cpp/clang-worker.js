// Compiles and links a source.

import packs from "#generated/packs.json";
import { keptOrMade } from "../../runtime/header-cache.js";
import { pack, serve } from "../../runtime/serve.js";
import { withoutLongZeros } from "./big-arrays.js";
import { ALWAYS, CHECKED, clangOnly, EMULATED, use, usualFlags } from "./clang.js";
import { MOST_OF_THE_LIBRARY, unguardedIn } from "./guards.js";
import { HEADERS } from "./headers.js";
import { STACK_BYTES } from "./memory.js";
import { withOwnNamesHidden } from "./own-names.js";
import { GROWTH_SYMBOL, headerOf } from "./precompiled.js";
import { STEP_FUNCTION, withStepsInlined } from "./steps.js";

/** @import { Build } from "#generated/page" */

const FOR_HEADER = [
  ...[...usualFlags(false), "-O1", ...CHECKED],
  ...["-fpch-instantiate-templates", "-x", "c++-header", "source"],
];
const WITH_PCH = ["-include-pch", "pch", ...clangOnly("-fno-validate-pch")];
// Else the optimiser drops an unguarded write that it knows to go through null.
const KEEP_NULL = ["-mllvm", "-force-attribute=null_pointer_is_valid"];
const EXACT = ["-O1", "-fsanitize=array-bounds", ...KEEP_NULL];
const QUICK = ["-O0", "-w", "-ferror-limit=0", "-fno-caret-diagnostics"];
// At -O0 each value has a place of its own on the engine's stack, which a search can then use up.
// This shares those places, and optimises nothing else. The source must count its own steps.
const DEEP = [...QUICK, "-O1", ...clangOnly("-disable-llvm-passes"), "-mllvm", "-fast-isel"];
const ASSEMBLE = ["-c", "main.s", "-mexception-handling", "-Wa,--no-type-check"];
const SYNC_SYMBOL = "_ZNSt3__28ios_base15sync_with_stdioEb";
const WRAPPED = ["system", "sbrk", "memset", "memcpy", "scanf", SYNC_SYMBOL];
const LIBRARIES = ["c-printscan-long-double", "c", "setjmp"];
const LINK = [
  ...["/usr/lib/wasm32-wasip1/crt1-command.o", "--strip-all", "--fatal-warnings"],
  ...["-L/usr/lib/wasm32-wasip1", ...LIBRARIES.map((name) => `-l${name}`)],
  ...EMULATED.map((part) => `-lwasi-emulated-${part}`),
  "/usr/lib/wasm32-unknown-wasip1/libclang_rt.builtins.a",
  ...["--stack-first", "-z", `stack-size=${STACK_BYTES}`],
  ...WRAPPED.map((name) => `--wrap=${name}`),
  ...["__steps_left", "__stack_pointer", "__lift_last_words", STEP_FUNCTION].map(
    (name) => `--export=${name}`,
  ),
];

// To read these is a third of a link. A program's own plain functions have names like _Z3bfsv.
const CPP_LIBRARIES = ["-lc++", "-lc++abi"];
const CPP_SYMBOLS = /_Z(?!L?\d)|__cxa_/;
const EXCEPTION_SYMBOLS = /__cxa_(throw|rethrow|begin_catch)/;

/** Each part of Clang is slow the first time that it runs. @type {Build} */
const REHEARSAL = {
  name: "rehearsal",
  source: `#include <stdio.h>
    int jumps[9];
    int main() { for (int i = 0; scanf("%d", &jumps[i]) == 1; i++) printf("%d", jumps[i / 2]); }`,
  language: "c",
  isExact: true,
};

const clangPacks = Object.entries(packs).filter(([name]) => name.startsWith("llvm"));
const VERSION = clangPacks.map(([, { hash }]) => hash);

// The package fetches its own files. Hand it the packs.
const arriving = new Map(clangPacks.map(([name]) => [name, pack(name)]));
self.fetch = async (name) => {
  const bytes = await arriving.get(String(name));
  arriving.delete(String(name));
  return new Response(bytes, { headers: { "Content-Type": "application/wasm" } });
};

/** A precompiled header is up to 17 MB, so only the latest few stay in memory.
 * @type {Map<string, ReturnType<typeof keptOrMade>>} */
const atHand = new Map();
const MOST_AT_HAND = 5;

/** @param {string} source */
async function precompiledHeader(source) {
  const header = headerOf(source);
  if (!/include <(bits|[^c]\w+>)/.test(header)) return undefined; // C's headers are quick as they are
  const recipe = [VERSION, HEADERS, MOST_OF_THE_LIBRARY, ALWAYS, FOR_HEADER, header];
  const make = async () => (await use("clang++", FOR_HEADER, { source: header })).made;
  const file = atHand.get(header) ?? keptOrMade(recipe, make);
  atHand.delete(header);
  atHand.set(header, file);
  if (atHand.size > MOST_AT_HAND) atHand.delete([...atHand.keys()][0]);
  return file;
}

/** The precompiled header fits no other flags than those that add a header.
 * @param {string} flag */
const onlyAddsHeader = (flag) => flag === "-include" || !flag.startsWith("-");

/** @param {Build} build */
async function compile({ source, language, isExact, isDeep, hasBigArrays, flags = [] }) {
  const isC = language === "c";
  const quick = isDeep ? DEEP : QUICK;
  const name = isC ? "main.c" : "main.cpp";
  const pch = !isC && flags.every(onlyAddsHeader) ? await precompiledHeader(source) : undefined;
  const all = [...usualFlags(isC), ...CHECKED, ...(isExact ? EXACT : quick)];
  all.push(...(pch ? WITH_PCH : []), ...flags, name);
  const unguarded = unguardedIn(source, isExact);
  const files = { [name]: source, pch: pch ?? "", source: headerOf(source), unguarded };
  const tool = isC ? "clang" : "clang++";
  if (!hasBigArrays) return use(tool, [...all, "-c"], files);
  const { compilerOutput, made } = await use(tool, [...all, "-S"], files);
  if (!made) return { compilerOutput, made };
  const assembly = withoutLongZeros(new TextDecoder().decode(made));
  const assembled = await use("clang", ASSEMBLE, { "main.s": assembly });
  if (!assembled.made) return use(tool, [...all, "-c"], files); // it cannot read all that it writes
  return { compilerOutput, made: assembled.made };
}

/** @param {Uint8Array} object a compiled source */
function link(object) {
  const symbols = new TextDecoder().decode(object);
  const parts = ["main.o", "/usr/lib/lift-support.o"]; // see prebuilt.js
  if (symbols.includes(GROWTH_SYMBOL)) parts.push("/usr/lib/lift-queue.o");
  if (symbols.includes(SYNC_SYMBOL)) parts.push("/usr/lib/lift-streams.o");
  if (EXCEPTION_SYMBOLS.test(symbols)) parts.push("/usr/lib/lift-exceptions.o");
  if (CPP_SYMBOLS.test(symbols)) parts.push(...CPP_LIBRARIES);
  return use("wasm-ld", [...parts, ...LINK], { "main.o": withOwnNamesHidden(object) });
}

serve({
  async start() {
    const { made } = await compile(REHEARSAL);
    if (made) await link(made);
  },
  /** @param {string} source @param {boolean} isC */
  async warmUp(source, isC) {
    if (!isC) await precompiledHeader(source);
  },
  /** @param {Build} build */
  async build(build) {
    const { compilerOutput, made } = await compile(build);
    if (!made) return { compilerOutput };
    const linked = await link(made);
    if (!linked.made) return { compilerOutput: compilerOutput + linked.compilerOutput };
    return { compilerOutput, wasm: withStepsInlined(linked.made) };
  },
});
