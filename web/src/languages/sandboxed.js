import { TICK, workClock } from "./work-clock.js";

/** @import { Facts, RunRequest } from "#generated/page" */
/** @import { Call } from "../runtime/rpc.js" */
/** @import { Service } from "../runtime/service.js" */
/** @import { Run } from "./language" */
/** @typedef {(call: Call) => Promise<unknown>} Load */

const ABANDON_AFTER = 200; // milliseconds

/** A sandbox holds one program at a time. @type {WeakMap<Call, Load>} */
const loadedBy = new WeakMap();

/** Put a program in a sandbox, unless it is there. An abandoned run may end the sandbox meanwhile.
 * @param {Service} sandbox @param {Load} load @param {AbortSignal} signal @returns {Promise<Call>} */
export async function loaded(sandbox, load, signal) {
  const { call } = await sandbox.ready();
  signal.throwIfAborted();
  if (loadedBy.get(call) === load) return call;
  try {
    loadedBy.set(call, load);
    await load(call);
    return call;
  } catch (error) {
    if (sandbox.fault) throw error;
    return loaded(sandbox, load, signal);
  }
}

/** Runs requests in a sandbox. A program that will not stop, or that takes the sandbox down, costs
 * it; the next run gets a new one. From then on its requests go one at a time, to tell which did so.
 * @param {Service} sandbox @param {Load} load
 * @param {number} deadline in seconds of the work clock @param {AbortSignal} signal
 * @param {(death?: string) => Facts} lost tells of a run that was late, or else died. It may throw
 * @returns {Run} */
export function sandboxed(sandbox, load, deadline, signal, lost) {
  let isOneAtATime = false;
  /** @param {RunRequest[]} requests @param {Facts} facts those of a lone request */
  function afterMishap(requests, facts) {
    isOneAtATime = true;
    return requests.length > 1 ? run(requests) : [facts];
  }
  /** @type {Run} */
  async function run(wanted) {
    const requests = isOneAtATime ? wanted.slice(0, 1) : wanted;
    const call = await loaded(sandbox, load, signal);
    let isLate = false;
    const worked = workClock();
    const timer = setInterval(() => {
      isLate = worked() > deadline;
      if (isLate) sandbox.stop();
    }, TICK / 4);
    // A run that is no longer wanted nearly always ends at once, which saves a new sandbox.
    const abandon = () => setTimeout(() => isOver || sandbox.stop(), ABANDON_AFTER);
    let isOver = false;
    signal.addEventListener("abort", abandon);
    try {
      signal.throwIfAborted();
      return await call("run", requests);
    } catch (error) {
      signal.throwIfAborted();
      if (isLate) return afterMishap(requests, lost());
      const death = sandbox.fault?.values.why;
      if (!death) throw error;
      sandbox.stop(); // the fault is the program's, not the page's
      return afterMishap(requests, lost(String(death)));
    } finally {
      isOver = true;
      clearInterval(timer);
      signal.removeEventListener("abort", abandon);
    }
  }
  return run;
}
