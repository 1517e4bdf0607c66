// Starts Pyodide from the bytes that the page sends, then calls functions of strange_lift.page.
// It downloads nothing, so the same file serves as the solver and as the sandbox.

import lockfile from "../../generated/lockfile.json";

/** @typedef {Uint8Array<ArrayBuffer>} Bytes */

/** @type {Record<string, (bytes: Bytes) => void>} */
const deliver = {};
const [wasm, glue, loader, stdlib, wheel] = ["wasm", "glue", "loader", "stdlib", "wheel"].map(
  (name) =>
    /** @type {Promise<Bytes>} */ (
      new Promise((resolve) => {
        deliver[name] = resolve;
      })
    ),
);

/** From a data: URL. In the sandbox, whose origin is opaque, Chromium takes a blob: URL for mixed
 * content, and WebKit for another origin's. `sourceURL` keeps the URL out of stack traces.
 * @param {Promise<Bytes>} bytes */
async function importBytes(bytes) {
  const script = new Blob([await bytes, "\n//# sourceURL=pyodide"], { type: "text/javascript" });
  return import(/* @vite-ignore */ new FileReaderSync().readAsDataURL(script));
}

async function start() {
  /** @type {[typeof import("pyodide"), any, WebAssembly.Module]} */
  const [{ loadPyodide }, { default: createPyodideModule }, compiled] = await Promise.all([
    importBytes(loader),
    importBytes(glue),
    wasm.then((bytes) => WebAssembly.compile(bytes)),
  ]);
  // Pyodide fetches two files, and never reports that the wasm failed. Stand in for both steps.
  const { fetch } = self;
  self.fetch = async (url) => new Response(String(url).endsWith(".zip") ? await stdlib : null);
  WebAssembly.instantiateStreaming = async (_, imports) => {
    const instance = WebAssembly.instantiate(compiled, imports);
    instance.catch(fail);
    return { module: compiled, instance: await instance };
  };
  const pyodide = await loadPyodide({
    indexURL: "https://runtime.invalid/",
    lockFileContents: /** @type {any} */ (lockfile),
    createPyodideModule,
    env: { PYTHONPATH: "/strange_lift.whl" },
    fsInit: async (FS) => FS.writeFile("/strange_lift.whl", await wheel),
  });
  self.fetch = fetch;
  return { pyodide, page: pyodide.pyimport("strange_lift.page") };
}

const python = start();
python.then(({ page }) => {
  postMessage({ isReady: true });
  // Chromium optimises Python's interpreter for the calls that it has seen, and starts again when
  // the optimised code meets another. Let it meet a batch's calls now, while nobody is waiting.
  for (const delay of [30, 400, 900, 1400]) setTimeout(() => page.warm_up(), delay);
}, fail);

/** After any failure the page ends this worker: a fatal error leaves Pyodide unusable.
 * @param {unknown} error */
function fail(error) {
  const lines = String(error instanceof Error ? error.message : JSON.stringify(error)).trim();
  postMessage({ failure: lines.slice(lines.lastIndexOf("\n") + 1).slice(0, 200) });
}

/** @param {{id: number, name: string, values: unknown[], seconds?: number}} call */
async function answer({ id, name, values, seconds }) {
  const { pyodide, page } = await python;
  if (seconds) pyodide.setInterruptBuffer(alarm(seconds));
  const [callable, converted] = [page[name], values.map((value) => pyodide.toPy(value))];
  const reply = callable(...converted);
  const result = reply.toJs({ dict_converter: Object.fromEntries, create_pyproxies: false });
  if (seconds) pyodide.setInterruptBuffer(/** @type {any} */ (undefined));
  for (const proxy of [reply, ...converted]) proxy?.destroy?.();
  postMessage({ id, result });
}

/** Python polls its interrupt buffer. This one reads as SIGINT once the time is up, which needs
 * no SharedArrayBuffer, and so no headers from the host.
 * @param {number} seconds @returns {any} */
function alarm(seconds) {
  let due = performance.now() + seconds * 1000;
  return {
    get 0() {
      if (performance.now() < due) return 0;
      due = performance.now() + 50; // again, but not inside Python's handler for this one
      return 2;
    },
    set 0(_) {},
  };
}

self.onmessage = ({ data }) => {
  if (data.file) deliver[data.file](data.bytes);
  else if (data.lock) holdUntilDeath(data.lock);
  else answer(data).catch(fail);
};

/** No event tells a page that its worker has gone, but a lock that it held comes free.
 * @param {string} lock */
function holdUntilDeath(lock) {
  navigator.locks?.request(lock, () => new Promise(() => postMessage({ lock }))).catch(() => {}); // denied with storage, and in the sandbox
}

postMessage({ isAlive: true });
