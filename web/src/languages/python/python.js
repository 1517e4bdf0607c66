// Python: a second Pyodide, with the whole standard library, in the sandbox.

import limits from "#generated/limits.json";
import { sandboxPacks } from "../../runtime/python-packs.js";
import { spawnInSandbox } from "../../runtime/sandbox.js";
import { Service } from "../../runtime/service.js";
import { loaded, sandboxed } from "../sandboxed.js";
import workerUrl from "./python-worker.js?worker&url";

/** @import { Facts } from "#generated/page" */
/** @import { Call } from "../../runtime/rpc.js" */
/** @import { Language } from "../language" */

const GRACE = 3; // seconds. One long call, such as a sort, hears no interruption
const RESTART_EFFORT = 3;

const DEADLINE = limits.MAX_PYODIDE_SECONDS + GRACE;

/** @param {string} [death] @returns {Facts} */
function lost(death = "") {
  return { output: "", effort: RESTART_EFFORT, death, limitExceeded: death ? undefined : "time" };
}

/** With a sandbox of its own. @returns {Language} */
export function newPython() {
  const sandbox = new Service(
    "Python",
    (signal) => spawnInSandbox(workerUrl, signal),
    sandboxPacks,
  );
  return {
    services: [sandbox],
    warmUp: () => void sandbox.ready().catch(() => {}),
    async build({ source }, signal) {
      let compilerOutput = "";
      /** @param {Call} call */
      async function load(call) {
        compilerOutput = await call("load", source);
      }
      await loaded(sandbox, load, signal);
      const built = { isRunnable: !compilerOutput, compilerOutput };
      if (compilerOutput) return { built };
      return { built, run: sandboxed(sandbox, load, DEADLINE, signal, lost) };
    },
  };
}
