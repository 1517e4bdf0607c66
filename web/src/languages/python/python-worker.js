// Runs a user's Python in the sandbox. Before each run, the interpreter's whole memory is put back
// as it was, so nothing that one run does to any module can reach the next.

import limits from "#generated/limits.json";
import { expectPyodide } from "../../runtime/pyodide.js";
import { serve } from "../../runtime/serve.js";
import { runSome } from "../slow.js";
import { workClock } from "../work-clock.js";

/** @import { RunRequest } from "#generated/page" */

const startPyodide = expectPyodide();

/** Python's memory grows through this. When it refuses, Python raises MemoryError. */
const { grow } = WebAssembly.Memory.prototype;
WebAssembly.Memory.prototype.grow = function (pages) {
  const bytes = this.buffer.byteLength + 65536 * Number(pages);
  if (bytes > limits.MAX_MEGABYTES * 2 ** 20) throw new RangeError("past the limit");
  return grow.call(this, pages);
};

const SIGINT = 2;
const STEPS_A_POLL = 50; // CPython's PY_EMSCRIPTEN_SIGNAL_INTERVAL
const STEPS_TO_HEED = 100_000; // a signal, before the next one

/** Python polls its interrupt buffer as it turns loops and makes calls, which are its steps. So
 * this buffer counts them at no cost, and reads as SIGINT once a run has had its share. */
class Alarm {
  steps = 0;
  hasRung = false;
  #worked = workClock();
  #due;

  /** @param {number} due in steps */
  constructor(due) {
    this.#due = due;
  }

  get 0() {
    this.steps += STEPS_A_POLL;
    const isLate = !this.hasRung && this.#worked() >= limits.MAX_PYODIDE_SECONDS;
    if (this.steps < this.#due && !isLate) return 0;
    this.hasRung = true;
    this.#due = this.steps + STEPS_TO_HEED;
    return SIGINT;
  }

  set 0(_) {}
}

serve({
  async start(device) {
    const pyodide = await startPyodide(device);
    const { prepare, run } = pyodide.pyimport("strange_lift.runners.in_pyodide");
    const { _module: emscripten, FS } = /** @type {any} */ (pyodide);

    /** Gives the way back to this moment. */
    function snapshot() {
      // Between these two parts lies the unused stack, which is 10 of the 26 MB.
      const top = emscripten._emscripten_stack_get_current();
      const below = emscripten.HEAPU8.slice(0, emscripten._emscripten_stack_get_end());
      const above = emscripten.HEAPU8.slice(top, emscripten._sbrk(0));
      const files = [...FS.streams];
      return () => {
        emscripten.HEAPU8.set(below);
        emscripten.HEAPU8.set(above, top);
        for (const stream of FS.streams.slice(3))
          if (stream && !files.includes(stream)) FS.close(stream);
      };
    }

    const heapAtStart = emscripten._sbrk(0);
    const pristine = snapshot();
    const loaded = { source: "", restore: pristine };

    /** @param {RunRequest} request */
    function runOne({ input, share, setting, files }) {
      loaded.restore();
      const alarm = new Alarm(share * limits.MAX_PYTHON_STEPS);
      pyodide.setInterruptBuffer(/** @type {any} */ (alarm));
      const facts = JSON.parse(run(loaded.source, input, setting, files));
      pyodide.setInterruptBuffer(/** @type {any} */ (undefined));
      return {
        ...facts,
        effort: alarm.steps / limits.MAX_PYTHON_STEPS,
        limitExceeded: alarm.hasRung ? "time" : undefined,
        megabytes: Math.floor((emscripten._sbrk(0) - heapAtStart) / 2 ** 20),
      };
    }

    serve({
      /** Gives its syntax error, if it has one. @param {string} source */
      load(source) {
        pristine();
        const compilerOutput = prepare(source);
        Object.assign(loaded, { source, restore: snapshot() });
        return compilerOutput;
      },
      /** @param {RunRequest[]} requests */
      run: (requests) => runSome(requests, runOne),
    });
  },
});
