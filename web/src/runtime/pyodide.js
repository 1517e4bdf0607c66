// Starts Pyodide in a worker, from the packs that the page sends.

import lockfile from "#generated/lockfile.json";
import { fail, pack } from "./serve.js";

/** @param {Uint8Array<ArrayBuffer>} bytes */
function importBlob(bytes) {
  const blob = new Blob([bytes], { type: "text/javascript" });
  return import(/* @vite-ignore */ URL.createObjectURL(blob));
}

/** Slower. But in the sandbox, whose origin is opaque, Chromium takes a blob: URL for mixed
 * content, and WebKit cannot read a Blob at all. `sourceURL` keeps the URL out of stack traces.
 * @param {Uint8Array<ArrayBuffer>} bytes */
function importData(bytes) {
  const script = `${new TextDecoder().decode(bytes)}\n//# sourceURL=pyodide`;
  return import(/* @vite-ignore */ `data:text/javascript,${encodeURIComponent(script)}`);
}

/** Put back what tools/build/lean_wasm.py has cut out.
 * @param {Uint8Array} target @param {Uint8Array} pieces */
function restore(target, pieces) {
  const numbers = new DataView(pieces.buffer, pieces.byteOffset);
  for (let at = 0; at < pieces.length; ) {
    const [place, length] = [numbers.getUint32(at, true), numbers.getUint32(at + 4, true)];
    at += 8 + length;
    target.set(pieces.subarray(at - length, at), place);
  }
}

/** @param {boolean} hasLibraries which only a user's program could import */
async function compileWasm(hasLibraries) {
  const [wasm, libraries] = await Promise.all([pack("wasm"), hasLibraries && pack("libraries")]);
  if (libraries) restore(wasm, libraries);
  return WebAssembly.compile(wasm);
}

/** Pyodide would compile a small module for each of OpenGL's 274 functions, to give it an address.
 * @param {any} imports */
function withoutOpenGl(imports) {
  const nowhere = new WebAssembly.Global({ value: "i32", mutable: true });
  const addresses = new Proxy(imports["GOT.func"], {
    get: (all, name) => (/^(emscripten_)?gl/.test(String(name)) ? nowhere : all[name]),
  });
  return { ...imports, "GOT.func": addresses };
}

/** Pyodide's finalizers call Python, which is fatal while Python waits for a file, and WebKit runs
 * them just then. So it gets none: whoever is given a Python object must `destroy` it. */
class NoFinalizers {
  register() {}
  unregister() {}
}

/** @param {import("pyodide").PyodideAPI} pyodide @param {Uint8Array[]} laterPacks */
function addRest(pyodide, [modules, tables]) {
  restore(/** @type {any} */ (pyodide)._module.HEAPU8, tables);
  pyodide.FS.writeFile("/rest.zip", modules);
  pyodide.pyimport("strange_lift.page.lazy_modules").add("/rest.zip");
}

/** Call this as the worker starts, so that each pack is put to use as it comes, and call the
 * result once they have all been sent. Only "rest" and "tables" may be sent later. */
export function expectPyodide() {
  Object.assign(self, { FinalizationRegistry: NoFinalizers });
  const isSandbox = self.origin === "null";
  const importBytes = isSandbox ? importData : importBlob;
  const parts = [
    Promise.all([
      pack("loader").then(importBytes),
      pack("glue").then(importBytes),
      compileWasm(isSandbox),
      pack("stdlib"),
      pack("wheel"),
    ]),
  ]; // in a list, to be let go of once they are used
  parts[0].catch(fail);
  const rest = Promise.all([pack("rest"), pack("tables")]);

  /** @param {{maxTouchPoints: number}} device
   * @returns {Promise<import("pyodide").PyodideAPI>} */
  return async ({ maxTouchPoints }) => {
    const [loader, glue, compiled, stdlib, wheel] = await parts.splice(0)[0];
    // Pyodide avoids wasm-GC on iOS, where it hangs. It tells an iPad from a Mac by this, which a
    // worker's navigator lacks.
    Object.assign(navigator, { maxTouchPoints });
    // It fetches two files, and never reports that the wasm failed. Replace both steps.
    const [{ fetch }, { instantiateStreaming }] = [self, WebAssembly];
    self.fetch = async (url) => new Response(String(url).endsWith(".zip") ? stdlib : null);
    WebAssembly.instantiateStreaming = async (_, imports) => {
      const instance = WebAssembly.instantiate(compiled, withoutOpenGl(imports));
      instance.catch(fail);
      return { module: compiled, instance: await instance };
    };
    const pyodide = await loader.loadPyodide({
      indexURL: "https://runtime.invalid/",
      lockFileContents: lockfile,
      createPyodideModule: glue.default,
      env: { PYTHONPATH: "/strange_lift.whl" },
    });
    pyodide.FS.writeFile("/strange_lift.whl", wheel);
    pyodide.pyimport("sys").path_importer_cache.clear(); // it has looked there, and found nothing
    self.fetch = fetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
    rest.then((packs) => addRest(pyodide, packs)).catch(fail); // if it is here, before we return
    return pyodide;
  };
}
