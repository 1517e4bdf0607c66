// Runs a compiled program in the sandbox, in a fresh memory each time. support.c and ride.c are the
// program's side of this.

import { WASI } from "@bjorn3/browser_wasi_shim";
import limits from "#generated/limits.json";
import { serve } from "../../runtime/serve.js";
import { filesFor, Stop } from "./files.js";

/** @import { Order, Run, Stray } from "#generated/page" */

/** @type {Map<string, WebAssembly.Module>} */
const programs = new Map();

/** The imports through which a program tells of its reading. The first three numbers are N, A and
 * B. @param {number} floors @param {number[]} looks */
function watching(floors, looks) {
  /** @type {Map<number, number>} */
  const floorAt = new Map();
  let count = 0;
  /** @param {number} place */
  function load(place) {
    const floor = count >= floors + 3 && floorAt.size === floors && floorAt.get(place);
    if (floor && looks.push(floor) >= limits.MAX_LOOKS) throw new Stop("timed-out");
  }
  return {
    /** @param {number} place */
    __stored_at(place) {
      if (++count > 3 && count <= floors + 3) floorAt.set(place, count - 3);
    },
    ...Object.fromEntries([1, 2, 4, 8, 16].map((bytes) => [`__sanitizer_cov_load${bytes}`, load])),
  };
}

/** @param {Order} order @returns {Run} */
function run({ input, share = 1, wantsRide }) {
  const { descriptors, output, log, written, names } = filesFor(input);
  const system = new WASI(["main"], [], descriptors, { debug: false });
  /** @type {Map<number, Stray>} */
  const strays = new Map();
  /** @type {number[]} */
  const looks = [];
  const lift = {
    /** @param {number} line @param {number} type such as 'int[205]' @param {number} at */
    stray(line, type, at) {
      if (strays.has(line)) return;
      const name = new TextDecoder().decode(
        new Uint8Array(system.inst.exports.memory.buffer, type, 200),
      );
      const size = Number(name.split("\0")[0].match(/\[(\d+)\]/)?.[1]);
      strays.set(line, { line, at, size: size || 0 });
    },
    out_of_memory() {
      throw new Stop("out-of-memory");
    },
  };
  const program = /** @type {WebAssembly.Module} */ (programs.get(wantsRide ? "ride" : "plain"));
  const env = watching(Number.parseInt(input, 10), looks);
  const instance = new WebAssembly.Instance(program, {
    wasi_snapshot_preview1: system.wasiImport,
    lift,
    env,
  });
  const stepsLeft = /** @type {WebAssembly.Global} */ (instance.exports.__steps_left);
  stepsLeft.value = share * limits.MAX_STEPS;
  /** @type {Pick<Run, "ending" | "complaint">} */
  let end = { ending: "finished" };
  try {
    const status = system.start(/** @type {any} */ (instance));
    if (status) end = { ending: "crashed", complaint: `(exit status ${status})` };
  } catch (error) {
    const { message } = /** @type {Error} */ (error);
    if (error instanceof Stop) end = { ending: /** @type {Run["ending"]} */ (message) };
    else if (stepsLeft.value < 0) end = { ending: "timed-out" };
    else if (/stack|recursion/i.test(message)) end = { ending: "out-of-stack" };
    else end = { ending: "crashed", complaint: `${log.text.slice(-1000)}(${message})` };
  }
  const facts = { output: output.text, written: written.text, files: [...names], looks };
  const effort = share - stepsLeft.value / limits.MAX_STEPS;
  return { ...end, ...facts, effort, strays: [...strays.values()] };
}

serve({
  start() {},
  /** @param {string} name @param {Uint8Array<ArrayBuffer>} wasm */
  load(name, wasm) {
    programs.set(name, new WebAssembly.Module(wasm));
  },
  run,
});
