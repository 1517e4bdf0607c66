// The page's way to Python. Its types are written by the build, from strange_lift.page.

import firstCalls from "#generated/first-calls.json";
import { firstPacks, laterPacks } from "../runtime/python-packs.js";
import { Service } from "../runtime/service.js";
import workerUrl from "../runtime/solver-worker.js?worker&url";

/** @import { Page } from "#generated/page" */

const spawn = async () => new Worker(workerUrl, { type: "module" });

export const solver = new Service("Python", spawn, firstPacks, laterPacks);

/** An object whose methods are Python's. One that Python returns is tied to the worker that made
 * it, and is dead once that has ended.
 * @param {number} handle @param {Awaited<ReturnType<Service["ready"]>>} [connection] @returns {any} */
function remote(handle, connection) {
  /** @param {string} name @param {unknown[]} values */
  async function call(name, values) {
    const to =
      connection ?? (await (firstCalls.includes(name) ? solver.ready() : solver.complete()));
    const result = await to.call("call", handle, name, ...values);
    return result?.handle ? remote(result.handle, to) : result;
  }
  return new Proxy(
    {},
    {
      get(_, /** @type {string} */ name) {
        if (name === "isAlive") return !connection?.signal.aborted;
        if (name === "then") return undefined; // it is no promise
        return (/** @type {unknown[]} */ ...values) => call(name, values);
      },
    },
  );
}

/** A call that fails leaves its reason in `solver.fault`. @type {Page} */
export const python = remote(0);
