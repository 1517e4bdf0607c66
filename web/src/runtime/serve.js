// A worker's end of rpc.js. A worker downloads nothing: the page sends it its packs.

/** @typedef {Uint8Array<ArrayBuffer>} Bytes */

/** @type {Map<string, (bytes: Bytes) => void>} */
const expected = new Map();

/** A pack's contents, once they come. Ask as the worker starts.
 * @param {string} name @returns {Promise<Bytes>} */
export const pack = (name) => new Promise((resolve) => expected.set(name, resolve));

const basics = {
  /** @param {string} name @param {Bytes} bytes */
  receive(name, bytes) {
    expected.get(name)?.(bytes);
    expected.delete(name);
  },
  /** Take a lock for life. There are none on plain HTTP, in the sandbox, or without storage.
   * @param {string} lock */
  takeLock: (lock) =>
    new Promise((resolve) =>
      navigator.locks
        .request(lock, () => new Promise(() => resolve(true)))
        .catch(() => resolve(false)),
    ).catch(() => false),
};

/** After any failure the page ends this worker. @param {unknown} error */
export function fail(error) {
  const lines = String(error instanceof Error ? error.message : JSON.stringify(error)).trim();
  postMessage({ failure: lines.slice(lines.lastIndexOf("\n") + 1).slice(0, 200) });
}

/** @param {Record<string, (...values: any[]) => unknown>} functions */
export function serve(functions) {
  /** @type {typeof functions} */
  const all = { ...basics, ...functions };
  self.onmessage = async ({ data: { id, name, values } }) => {
    try {
      const result = await all[name](...values);
      postMessage({ id, result }, result instanceof Uint8Array ? [result.buffer] : []);
    } catch (error) {
      fail(error);
    }
  };
}
