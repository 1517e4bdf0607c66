// Compiles and links a source. Clang can include only the files that it is given.

import { commands, Exit } from "@yowasp/clang";
import limits from "#generated/limits.json";
import packs from "#generated/packs.json";
import { pack, serve } from "../../runtime/serve.js";
import { HEADERS, leadingIncludes, mended, otherFlags, usualFlags } from "./dialect.js";
import rideSource from "./ride.c?raw";
import supportSource from "./support.c?raw";

/** @import { Tree } from "@yowasp/clang" */

const ALWAYS = [
  "-DONLINE_JUDGE",
  "-D_WASI_EMULATED_PROCESS_CLOCKS",
  "-isystem",
  "headers",
  "-fno-color-diagnostics",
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
  "-fsanitize=array-bounds",
  "-ftrivial-auto-var-init=pattern", // fresh memory is zero, which would hide an unset variable
  "-Wuninitialized",
];
const LIBRARIES = ["c++", "c++abi", "c-printscan-long-double", "c", "wasi-emulated-process-clocks"];
const LINK = [
  ...["/usr/lib/wasm32-wasip1/crt1-command.o", "main.o", "support.o", "--strip-all"],
  ...["-L/usr/lib/wasm32-wasip1", ...LIBRARIES.map((name) => `-l${name}`)],
  "/usr/lib/wasm32-unknown-wasip1/libclang_rt.builtins.a",
  ...[
    "--stack-first",
    "-z",
    `stack-size=${2 ** 24}`,
    `--max-memory=${limits.MAX_MEGABYTES * 2 ** 20}`,
  ],
  ...["--wrap=system", "--wrap=sbrk", "--export=__steps_left"],
];
const READERS = [..."sijlxy"].map((x) => `_ZNSt3__213basic_istreamIcNS_11char_traitsIcEEErsER${x}`);
const RIDE_LINK = [
  "ride.o",
  "--import-undefined",
  ...["scanf", "fscanf", ...READERS].map((x) => `--wrap=${x}`),
];

// The package fetches its own files. Hand it the packs.
const arriving = new Map(
  Object.keys(packs)
    .filter((name) => name.startsWith("llvm"))
    .map((name) => [name, pack(name)]),
);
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
  const all = [...(tool === "wasm-ld" ? [] : ALWAYS), ...flags, "-o", "-"];
  let made;
  try {
    await commands[tool](
      all,
      { ...files, headers: HEADERS },
      { stdout, stderr, decodeASCII: false },
    );
    made = new Uint8Array(await new Blob(output).arrayBuffer());
  } catch (error) {
    if (!(error instanceof Exit)) throw error;
  }
  return { said: await new Blob(log).slice(0, 1e5).text(), made };
}

/** What is made once and used again. A precompiled header is up to 14 MB, so only the latest few
 * stay. @type {Map<string, ReturnType<typeof use>>} */
const kept = new Map();

/** @param {"clang" | "clang++"} tool @param {string[]} flags @param {string} source */
async function once(tool, flags, source) {
  const making = kept.get(source) ?? use(tool, [...flags, "source"], { source });
  kept.delete(source);
  kept.set(source, making);
  if (kept.size > 6) kept.delete([...kept.keys()][0]);
  return (await making).made;
}

const object = async (/** @type {string} */ source) =>
  /** @type {Uint8Array} */ (await once("clang", ["-O2", "-w", "-c", "-x", "c"], source));

/** @param {string} source */
async function precompiledHeader(source) {
  const includes = leadingIncludes(source);
  if (!/<(bits|[^c]\w+>)/.test(includes)) return undefined; // C's headers are quick as they are
  const flags = [
    ...usualFlags(false),
    "-O1",
    ...CHECKED,
    "-fpch-instantiate-templates",
    "-x",
    "c++-header",
  ];
  return once("clang++", flags, includes);
}

/** @param {string} source @param {boolean} isC @param {string[]} extra */
async function compile(source, isC, extra) {
  const name = isC ? "main.c" : "main.cpp";
  /** @param {string[]} flags @param {Uint8Array} [pch] */
  async function attempt(flags, pch) {
    const withHeader = pch ? ["-include-pch", "pch", ...clangOnly("-fno-validate-pch")] : [];
    const all = [...flags, ...CHECKED, ...extra, ...withHeader, "-c", name];
    const tryOn = (/** @type {string} */ text) =>
      use(isC ? "clang" : "clang++", all, {
        [name]: text,
        pch: pch ?? "",
        source: leadingIncludes(source),
      });
    const first = await tryOn(source);
    const better = mended(source, first.said, isC);
    return first.made || better === source ? first : tryOn(better);
  }
  const errorLine = (/** @type {string} */ said) =>
    Number(said.match(/^main\.\w+:(\d+):\d+: error/m)?.[1]);
  let best = await attempt(usualFlags(isC), isC ? undefined : await precompiledHeader(source));
  for (const flags of best.made || isC ? [] : otherFlags(source, best.said)) {
    const other = await attempt(flags);
    if (other.made) return other;
    if (errorLine(other.said) > errorLine(best.said)) best = other; // it got further
  }
  return best;
}

serve({
  start: () => commands.clang(undefined, {}, { fetchProgress() {} }),
  /** @param {string} source @param {boolean} isC */
  async warmUp(source, isC) {
    await object(supportSource);
    if (!isC) await precompiledHeader(source);
  },
  /** @param {string} source @param {boolean} isC @param {boolean} forRide */
  async build(source, isC, forRide) {
    // Read as UTF-8, a GBK comment can seem to end in a backslash, and swallow the next line.
    const text = source.replace(/\ufffd\\$/gm, "");
    // The optimiser would merge the loads that a ride is made of.
    const extra = forRide ? ["-O0", ...clangOnly("-fsanitize-coverage-trace-loads")] : ["-O1"];
    const { said, made } = await compile(text, isC, extra);
    if (!made) return { said };
    /** @type {Tree} */
    const objects = { "main.o": made, "support.o": await object(supportSource) };
    if (forRide) objects["ride.o"] = await object(rideSource);
    const linked = await use("wasm-ld", [...LINK, ...(forRide ? RIDE_LINK : [])], objects);
    const isTooBig = /memory too (small|large)/.test(linked.said);
    return { said: linked.made ? said : linked.said, wasm: linked.made, isTooBig };
  },
});
