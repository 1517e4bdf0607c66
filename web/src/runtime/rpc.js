// Remote procedure calls: the page's end of a connection to a worker.
// The worker's end is serve.js.

import { Refusal } from "./refusal.js";

/** Call one of the worker's functions. Bytes are given away, not copied.
 * @typedef {(name: string, ...values: unknown[]) => Promise<any>} Call */

/** The worker lasts as long as `life`, and any failure of the worker ends `life` with a Refusal.
 * `opened` settles once its script runs.
 * @param {Worker} worker @param {string} name for messages @param {AbortController} life */
export function connect(worker, name, life) {
  /** @type {Map<number, {resolve: (result: unknown) => void, reject: (why: unknown) => void}>} */
  const waiters = new Map();
  let lastId = 0;
  let hasSpoken = false;

  function end() {
    worker.terminate();
    for (const waiter of waiters.values()) waiter.reject(life.signal.reason);
  }
  life.signal.addEventListener("abort", end);
  if (life.signal.aborted) end();

  /** @param {string} why */
  const fail = (why) => life.abort(new Refusal("error.failed", { name, why }));
  worker.onerror = (event) => {
    event.preventDefault();
    if (hasSpoken) fail(event.message);
    else life.abort(new Refusal("download.unreachable", { file: "worker" }));
  };
  worker.onmessage = ({ data }) => {
    hasSpoken = true;
    if ("failure" in data) return fail(data.failure);
    waiters.get(data.id)?.resolve(data.result);
    waiters.delete(data.id);
  };

  /** @type {Call} */
  const call = (name, ...values) =>
    new Promise((resolve, reject) => {
      life.signal.throwIfAborted();
      waiters.set(++lastId, { resolve, reject });
      const given = values.filter((value) => value instanceof Uint8Array).map((x) => x.buffer);
      worker.postMessage({ id: lastId, name, values }, given);
    });

  // No event tells a page that its worker has gone, but the worker's lock then comes free.
  const lock = `strange-lift:${Math.random()}`;
  const opened = call("takeLock", lock).then((hasLock) => {
    if (hasLock)
      navigator.locks.request(lock, () => life.abort(new Refusal("error.died", { name })));
  });
  return { call, opened };
}
