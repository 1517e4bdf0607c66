/** @import { Order, Run } from "#generated/page" */
/** @import { Call } from "../runtime/line.js" */
/** @import { Service } from "../runtime/service.js" */

/** Runs orders in a sandbox. A program that will not stop, or that takes the sandbox down, costs
 * it; the next run gets a new one.
 * @param {Service} sandbox @param {(call: Call) => Promise<unknown>} load puts the program in it
 * @param {(order: Order) => number} deadline in seconds: the last resort
 * @param {AbortSignal} signal @param {number} restart its cost, as a share of a run's limit */
export function sandboxed(sandbox, load, deadline, signal, restart) {
  /** @type {Call | undefined} */
  let loadedIn;
  /** @param {Order} order @returns {Promise<Run>} */
  return async (order) => {
    const { call } = await sandbox.ready();
    signal.throwIfAborted();
    if (loadedIn !== call) await load(call);
    loadedIn = call;
    const stop = () => sandbox.stop();
    const timer = setTimeout(stop, 1000 * deadline(order));
    signal.addEventListener("abort", stop);
    try {
      signal.throwIfAborted();
      return await call("run", order);
    } catch {
      signal.throwIfAborted();
      const { fault } = sandbox;
      const complaint = String(fault?.values.why ?? "");
      sandbox.stop(); // the fault is the program's, not the page's
      const death = /stack|recursion/i.test(complaint) ? "out-of-stack" : "crashed";
      return { output: "", ending: fault ? death : "timed-out", effort: restart, complaint };
    } finally {
      clearTimeout(timer);
      signal.removeEventListener("abort", stop);
    }
  };
}
