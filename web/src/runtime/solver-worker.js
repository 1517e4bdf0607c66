// The Python that answers the page: strange_lift.page. Users' programs never run in it.

import { mount } from "./mount.js";
import { expectPyodide } from "./pyodide.js";
import { serve } from "./serve.js";

const startPyodide = expectPyodide();

serve({
  async start(device) {
    const pyodide = await startPyodide(device);
    const callPython = pyodide.pyimport("strange_lift.page.calls").call;
    /** @param {number} handle @param {string} name @param {unknown[]} values */
    function call(handle, name, ...values) {
      const converted = pyodide.toPy(values);
      const reply = callPython(handle, name, converted);
      const result = reply?.toJs?.({ dict_converter: Object.fromEntries, create_pyproxies: false });
      for (const proxy of [reply, converted]) proxy?.destroy?.();
      return result ?? reply;
    }
    const rehearsals = [300, 600, 1000, 1400].map((delay) => setTimeout(rehearse, delay, call));
    serve({
      call,
      mount(blobs) {
        // Safari may run a timer while Python waits for a file, when Python cannot be called.
        for (const timer of rehearsals) clearTimeout(timer);
        return mount(pyodide.FS, blobs);
      },
    });
  },
});

/** Chromium optimises Python's interpreter for the calls that it has seen, and starts again when
 * the optimised code meets another. Let it meet a batch's calls while nobody is waiting.
 * @param {(handle: number, name: string, ...values: unknown[]) => any} call */
function rehearse(call) {
  const numbers = Array.from({ length: 200 }, (_, x) => x);
  const rows = [13, 199].map((most) => numbers.map((x) => (x * x) % most).join(" "));
  const text = numbers
    .slice(1, 80)
    .map((x) => `200 ${2 * x} 77\n${rows[x % 2]}\n`)
    .join("");
  const { handle } = call(0, "read", new TextEncoder().encode(`${text}0\n`));
  while (!call(handle, "advance", 1e-6).batch);
  call(handle, "case", 0);
  call(handle, "close");
}
