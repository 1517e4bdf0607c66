// Runs a user's Python in the sandbox. Before each run, the interpreter's whole memory is put back
// as it was, so nothing that one run does to any module can reach the next.

import limits from "#generated/limits.json";
import { expectPyodide } from "../../runtime/pyodide.js";
import { serve } from "../../runtime/serve.js";
import { runSome } from "../slow.js";

/** @import { RunRequest } from "#generated/page" */

const startPyodide = expectPyodide();

/** Python's memory grows through this. When it refuses, Python raises MemoryError. */
const { grow } = WebAssembly.Memory.prototype;
WebAssembly.Memory.prototype.grow = function (pages) {
  const bytes = this.buffer.byteLength + 65536 * Number(pages);
  if (bytes > limits.MAX_MEGABYTES * 2 ** 20) throw new RangeError("past the limit");
  return grow.call(this, pages);
};

/** Python polls its interrupt buffer. This one reads as SIGINT once the time is up, which needs
 * no SharedArrayBuffer, and so no headers from the host. */
const alarm = {
  due: Number.POSITIVE_INFINITY,
  get 0() {
    if (performance.now() < this.due) return 0;
    this.due = performance.now() + 300; // again, but not while Python still handles this one
    return 2;
  },
  set 0(_) {},
};

serve({
  async start(device) {
    const pyodide = await startPyodide(device);
    const { prepare, run } = pyodide.pyimport("strange_lift.runners.in_pyodide");
    pyodide.setInterruptBuffer(/** @type {any} */ (alarm));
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

    const pristine = snapshot();
    const loaded = { source: "", restore: pristine };

    /** @param {RunRequest} request */
    function runOne({ input, share, setting, files }) {
      loaded.restore();
      const began = performance.now();
      const limit = 1000 * limits.TIME_LIMIT;
      alarm.due = began + share * limit;
      const facts = JSON.parse(run(loaded.source, input, setting, files));
      alarm.due = Number.POSITIVE_INFINITY;
      const effort = (performance.now() - began) / limit;
      // One long call, such as a sort, hears no interruption.
      return { ...facts, effort, limitExceeded: effort > share ? "time" : undefined };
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
