// The Python that answers the page: strange_lift.page. Users' programs never run in it.

import { expectPyodide } from "./pyodide.js";
import { serve } from "./serve.js";

const startPyodide = expectPyodide();

serve({
  async start(device) {
    const pyodide = await startPyodide(device);
    const crossing = pyodide.pyimport("strange_lift.page.crossing").call;
    /** @param {number} handle @param {string} name @param {unknown[]} values */
    function call(handle, name, ...values) {
      const converted = pyodide.toPy(values);
      const reply = crossing(handle, name, converted);
      const result = reply?.toJs?.({ dict_converter: Object.fromEntries, create_pyproxies: false });
      for (const proxy of [reply, converted]) proxy?.destroy?.();
      return result ?? reply;
    }
    serve({ call });
    // Chromium optimises Python's interpreter for the calls that it has seen, and starts again when
    // the optimised code meets another. Let it meet a batch's calls now, while nobody is waiting.
    for (const delay of [100, 400, 900, 1400]) setTimeout(call, delay, 0, "rehearse");
  },
});
