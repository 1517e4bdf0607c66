// C and C++: Clang in a worker of its own, which outlives a runaway program, and a sandbox.

import packs from "#generated/packs.json";
import { Refusal } from "../../runtime/refusal.js";
import { spawnInSandbox } from "../../runtime/sandbox.js";
import { Service } from "../../runtime/service.js";
import { sandboxed } from "../sandboxed.js";
import clangUrl from "./clang-worker.js?worker&url";
import runnerUrl from "./wasm-worker.js?worker&url";

/** @import { Language } from "../language" */
/** @typedef {{said: string, wasm?: Uint8Array, isTooBig?: boolean}} Built */

// Seconds. Steps are the limit, but library code counts none.
const [COMPILE_DEADLINE, RUN_DEADLINE] = [180, 20];

export const clang = new Service(
  "Clang",
  async () => new Worker(clangUrl, { type: "module" }),
  Object.fromEntries(Object.entries(packs).filter(([name]) => name.startsWith("llvm"))),
);
const sandbox = new Service("WebAssembly", (signal) => spawnInSandbox(runnerUrl, signal));

/** @param {string} source @param {boolean} isC @param {boolean} forRide
 * @param {AbortSignal} signal @returns {Promise<Built>} */
async function build(source, isC, forRide, signal) {
  const { call } = await clang.ready();
  signal.throwIfAborted();
  let isLate = false;
  const timer = setTimeout(() => {
    isLate = true;
    clang.stop();
  }, 1000 * COMPILE_DEADLINE);
  // A compile that is no longer wanted may go on for a moment, to save starting Clang again.
  const abandon = () => setTimeout(() => isDone || clang.stop(), 10_000);
  let isDone = false;
  signal.addEventListener("abort", abandon);
  try {
    return await call("build", source, isC, forRide);
  } catch (error) {
    // A source that is too much for the compiler is that source's fault.
    const why = isLate ? "compiling took too long" : clang.fault?.values.why;
    if (!why) throw error;
    clang.stop();
    return { said: `error: ${why}` };
  } finally {
    isDone = true;
    clearTimeout(timer);
    signal.removeEventListener("abort", abandon);
  }
}

/** @param {boolean} isC @returns {Language} */
const language = (isC) => ({
  services: [clang, sandbox],
  warmUp(source) {
    clang.call("warmUp", source, isC).catch(() => {});
    sandbox.ready().catch(() => {});
  },
  async prepare(source, signal) {
    sandbox.ready().catch(() => {});
    const { said, wasm, isTooBig } = await build(source, isC, false, signal);
    if (isTooBig)
      return {
        said: "",
        program: { run: async () => ({ output: "", ending: "out-of-memory", effort: 0 }) },
      };
    if (!wasm) return { said };
    /** @param {string} name @param {Uint8Array} bytes */
    const runner = (name, bytes) =>
      sandboxed(
        sandbox,
        (call) => call("load", name, bytes.slice()),
        ({ share = 1 }) => RUN_DEADLINE * Math.max(share, 0.25),
        signal,
        2,
      );
    const run = runner("plain", wasm);
    /** @type {typeof run | undefined} */
    let ride;
    /** @type {typeof run} */
    async function runOrRide(order) {
      if (!order.wantsRide) {
        const facts = await run(order);
        // Here a throw is a crash. That is no fault of a program that would have caught it.
        if (/\bcatch\b/.test(source) && facts.complaint?.includes("throw ("))
          throw new Refusal("check.exceptions");
        return facts;
      }
      ride ??= runner(
        "ride",
        (await build(source, isC, true, signal)).wasm ?? /** @type {Uint8Array} */ (wasm),
      );
      return ride(order);
    }
    return { said, program: { run: runOrRide } };
  },
});

export const [c, cpp] = [language(true), language(false)];
