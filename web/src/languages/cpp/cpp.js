// C and C++: Clang in a worker of its own, which outlives a runaway program, and a sandbox.

import packs from "#generated/packs.json";
import { Refusal } from "../../runtime/refusal.js";
import { spawnInSandbox } from "../../runtime/sandbox.js";
import { Service } from "../../runtime/service.js";
import { sandboxed } from "../sandboxed.js";
import clangUrl from "./clang-worker.js?worker&url";
import runnerUrl from "./wasm-worker.js?worker&url";

/** @import { Build, Facts } from "#generated/page" */
/** @import { Call } from "../../runtime/rpc.js" */
/** @import { Language } from "../language" */

// Seconds. Steps limit a run. These deadlines are the last resort, and give no verdict.
const COMPILE_DEADLINE = 600;
const RUN_DEADLINE = 60;
const ABANDON_AFTER = 10; // a compile that is no longer wanted may go on, to save starting Clang again

const RESTART_EFFORT = 2;
const NO_ROOM = /allocate|out of memory/i; // on the device, for the program's arrays

const clangPacks = Object.fromEntries(
  Object.entries(packs).filter(([name]) => name.startsWith("llvm")),
);

/** @param {string} [death] @returns {Facts} */
function lost(death) {
  if (!death) throw new Refusal("error.slow-run");
  if (NO_ROOM.test(death)) throw new Refusal("error.failed", { name: "WebAssembly", why: death });
  return { output: "", effort: RESTART_EFFORT, death };
}

/** Whatever befalls the compiler is a Refusal, and never the student's error.
 * @param {Service} clang @param {Build} build @param {AbortSignal} signal
 * @returns {Promise<{compilerOutput: string, wasm?: Uint8Array}>} */
async function compile(clang, build, signal) {
  const { call } = await clang.ready();
  signal.throwIfAborted();
  let isLate = false;
  let isOver = false;
  const timer = setTimeout(() => {
    isLate = true;
    clang.stop();
  }, 1000 * COMPILE_DEADLINE);
  const abandon = () => setTimeout(() => isOver || clang.stop(), 1000 * ABANDON_AFTER);
  signal.addEventListener("abort", abandon);
  try {
    return await call("build", build);
  } catch {
    signal.throwIfAborted();
    if (isLate) throw new Refusal("error.slow-compiler", { seconds: COMPILE_DEADLINE });
    const { fault } = clang;
    if (!fault) return compile(clang, build, signal); // it was stopped for an abandoned compile
    clang.stop();
    throw new Refusal("error.compiler-died", { why: fault.values.why ?? "Clang" });
  } finally {
    isOver = true;
    clearTimeout(timer);
    signal.removeEventListener("abort", abandon);
  }
}

/** With a compiler and a sandbox that the two share. */
export function newCAndCpp() {
  const clang = new Service(
    "Clang",
    async () => new Worker(clangUrl, { type: "module" }),
    clangPacks,
  );
  const sandbox = new Service("WebAssembly", (signal) => spawnInSandbox(runnerUrl, signal));

  /** @param {boolean} isC @returns {Language} */
  const language = (isC) => ({
    services: [clang, sandbox],
    warmUp(source) {
      clang.call("warmUp", source, isC).catch(() => {});
      sandbox.ready().catch(() => {});
    },
    async build(build, signal) {
      sandbox.ready().catch(() => {});
      const { compilerOutput, wasm } = await compile(clang, build, signal);
      if (!wasm) return { built: { isRunnable: false, compilerOutput } };
      const load = (/** @type {Call} */ call) => call("load", wasm.slice());
      const run = sandboxed(sandbox, load, RUN_DEADLINE, signal, lost);
      return { built: { isRunnable: true, compilerOutput }, run };
    },
  });
  return { c: language(true), cpp: language(false) };
}
