// Runs a compiled program in the sandbox, in a fresh memory each time. support.c is the program's
// side of this.

import { WASI, WASIProcExit, wasi } from "@bjorn3/browser_wasi_shim";
import limits from "#generated/limits.json";
import { serve } from "../../runtime/serve.js";
import { runSome } from "../slow.js";
import { filesFor, Stop } from "./files.js";
import {
  guardNull,
  hasWrittenToNull,
  isOutOfStack,
  megabytesTouched,
  STACK_BYTES,
} from "./memory.js";

/** @import { Facts, RunRequest } from "#generated/page" */
/** @typedef {{memory: WebAssembly.Memory, __steps_left: WebAssembly.Global,
 *   __stack_pointer: WebAssembly.Global, __lift_last_words: () => void,
 *   __lift_uncaught?: () => void}} Exports */

const MOST_NOTES = 5000;
const LONGEST_WORD = 20; // of a note
const TIMEOUT_OFFSET = 24; // in WASI's subscription to a clock
const STEPS_A_NANOSECOND = limits.MAX_STEPS / limits.TIME_LIMIT / 1e9;
const START_TIME = 1_700_000_000n * 10n ** 9n; // nanoseconds since 1970
const STEPS_A_SYSTEM_CALL = 50;

/** @type {WebAssembly.Module} */
let program;

class Running {
  /** @type {string[]} */
  #notes = [];
  /** By memset: from where, to where. @type {Map<number, number>} */
  #filled = new Map();
  #request;
  #files;
  #system;
  #instance;
  #exports;
  /** Why the page ended it. @type {unknown} */
  #ending;

  /** @param {RunRequest} request */
  constructor(request) {
    this.#request = request;
    this.#files = filesFor(request, (note) => this.#note(note));
    this.#system = new WASI(["main"], [], this.#files.descriptors, { debug: false });
    const wasi_snapshot_preview1 = {
      ...this.#system.wasiImport,
      clock_time_get: this.#tellTime.bind(this),
      poll_oneoff: this.#sleep.bind(this),
    };
    this.#instance = new WebAssembly.Instance(program, {
      wasi_snapshot_preview1: this.#untilEnded(wasi_snapshot_preview1, STEPS_A_SYSTEM_CALL),
      lift: this.#untilEnded(this.#lift(), 0),
    });
    this.#exports = /** @type {Exports} */ (this.#instance.exports);
  }

  /** @returns {Facts} */
  toItsEnd() {
    const { memory, __steps_left: stepsLeft } = this.#exports;
    const { output, written, errors } = this.#files;
    stepsLeft.value = this.#request.share * limits.MAX_STEPS;
    guardNull(memory);
    const end = this.#run();
    if (end.limitExceeded !== "stack" && hasWrittenToNull(memory)) this.#note("wrote-null");
    const megabytes = megabytesTouched(memory, this.#filled);
    if (megabytes > limits.MAX_MEGABYTES) end.limitExceeded = "memory";
    return {
      ...end,
      megabytes,
      output: output.text,
      written: written.text,
      errors: errors.bothEnds(),
      errorBytes: errors.bytes,
      notes: this.#notes.map((note) => `${note}\n`).join(""),
      effort: this.#request.share - stepsLeft.value / limits.MAX_STEPS,
    };
  }

  /** @returns {Pick<Facts, "status" | "death" | "limitExceeded">} */
  #run() {
    const { __steps_left: stepsLeft, __stack_pointer: stackPointer } = this.#exports;
    try {
      const status = this.#system.start(/** @type {any} */ (this.#instance));
      return { status: status & 255 };
    } catch (error) {
      if (this.#ending instanceof WASIProcExit) return { status: this.#ending.code & 255 };
      if (this.#ending instanceof Stop) return { limitExceeded: this.#ending.limitExceeded };
      if (stepsLeft.value < 0) return { limitExceeded: "time" };
      const limitExceeded = isOutOfStack(stackPointer.value) ? "stack" : undefined;
      stackPointer.value = STACK_BYTES;
      const isUncaught = !(error instanceof Error);
      if (isUncaught) this.#exports.__lift_uncaught?.();
      this.#exports.__lift_last_words();
      return { limitExceeded, death: isUncaught ? "uncaught exception" : error.message };
    }
  }

  /** The page ends a program by throwing through it. With C++'s exceptions, that runs destructors,
   * and nothing that they do may count.
   * @param {Record<string, Function>} imports @param {number} stepsEach that a call costs */
  #untilEnded(imports, stepsEach) {
    /** @param {Function} imported @param {unknown[]} values */
    const call = (imported, values) => {
      if (this.#ending) throw this.#ending;
      this.#exports.__steps_left.value -= stepsEach;
      try {
        return imported(...values);
      } catch (error) {
        if (error instanceof Stop || error instanceof WASIProcExit) this.#ending = error;
        throw error;
      }
    };
    return Object.fromEntries(
      Object.entries(imports).map(([name, imported]) => [
        name,
        (/** @type {unknown[]} */ ...values) => call(imported, values),
      ]),
    );
  }

  /** @param {string} note */
  #note(note) {
    if (this.#notes.length < MOST_NOTES) this.#notes.push(note);
  }

  /** What support.c imports. */
  #lift() {
    const setting = this.#request.setting.trim().split(" ").map(Number);
    return {
      note: (/** @type {number} */ word, /** @type {number[]} */ ...values) => {
        const bytes = new Uint8Array(this.#exports.memory.buffer, word, LONGEST_WORD);
        this.#note([String.fromCharCode(...bytes).split("\0")[0], ...values].join(" "));
      },
      setting: (/** @type {number} */ which) => setting[which] ?? 0,
      printed: () => this.#files.output.bytes,
      filled: (/** @type {number} */ from, /** @type {number} */ count) => {
        this.#filled.set(from, Math.max(from + count, this.#filled.get(from) ?? 0));
      },
      halt() {
        throw new Stop();
      },
      outOfMemory() {
        throw new Stop("memory");
      },
    };
  }

  /** A program's clock runs by its steps, so that it does the same on any device.
   * @param {number} _clock @param {bigint} _precision @param {number} place */
  #tellTime(_clock, _precision, place) {
    const { memory, __steps_left: stepsLeft } = this.#exports;
    const steps = this.#request.share * limits.MAX_STEPS - stepsLeft.value;
    const nanoseconds = START_TIME + BigInt(Math.round(steps / STEPS_A_NANOSECOND));
    new DataView(memory.buffer).setBigUint64(place >>> 0, nanoseconds, true);
    return wasi.ERRNO_SUCCESS;
  }

  /** It costs steps, and takes no time. @param {number} subscription */
  #sleep(subscription) {
    const { memory, __steps_left: stepsLeft } = this.#exports;
    const nanoseconds = new DataView(memory.buffer).getBigUint64(
      subscription + TIMEOUT_OFFSET,
      true,
    );
    stepsLeft.value = Math.max(-1, stepsLeft.value - Number(nanoseconds) * STEPS_A_NANOSECOND);
    if (stepsLeft.value < 0) throw new Stop("time");
    return wasi.ERRNO_NOTSUP;
  }
}

serve({
  start() {},
  /** @param {Uint8Array<ArrayBuffer>} wasm */
  load(wasm) {
    program = new WebAssembly.Module(wasm);
  },
  /** @param {RunRequest[]} requests */
  run: (requests) => runSome(requests, (request) => new Running(request).toItsEnd()),
});
