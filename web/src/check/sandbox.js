// Where users' programs run: a second Python, cut off from the network and from the site.
//
// Its worker starts from a data: URL, so its origin is opaque: no storage, no caches, no cookies.
// A frame starts it, so it inherits that frame's policy: no requests of any kind.

import files from "../../generated/files.json";
import limits from "../../generated/limits.json";
import { keepDownloads } from "../offline.js";
import { Python } from "../python/python.js";
import { Refusal } from "../refusal.js";
import workerUrl from "../workers/python-worker.js?worker&url";
import frameUrl from "./sandbox-frame.html?url";

/** See Run in solver/strange_lift/checker/judge.py.
 * @typedef {{output: string, ending: string, seconds: number, complaint?: string}} Run */

const GRACE = 1; // seconds that a program gets to heed its interruption

export const sandbox = new Python(spawn, files.library);

/** @param {AbortSignal} signal */
async function spawn(signal) {
  const frame = Object.assign(document.createElement("iframe"), { src: frameUrl, hidden: true });
  const loaded = new Promise((resolve) => frame.addEventListener("load", resolve));
  document.body.append(frame);
  signal.addEventListener("abort", () => setTimeout(() => frame.remove()));
  const response = await fetch(workerUrl, { signal }).catch(() => null);
  await loaded;
  // A host's error page has no policy, and nothing may run under it.
  if (!response?.ok || !frame.contentDocument?.getElementById("policy")) {
    throw new Refusal("download.unreachable", { file: "sandbox" });
  }
  const url = `data:text/javascript,${encodeURIComponent(await response.text())}`;
  return new /** @type {typeof window} */ (frame.contentWindow).Worker(url, { type: "module" });
}

/** Start the sandbox, and keep its larger library for use offline. */
export async function prepareSandbox() {
  if (sandbox.isReady) return;
  await sandbox.ready();
  keepDownloads().catch(() => {});
}

/** A program that will not stop, or that takes Python down, costs its sandbox; the next run gets
 * a new one. @param {string} source @param {string} input @returns {Promise<Run>} */
export async function runProgram(source, input) {
  const limit = limits.TIME_LIMIT;
  await prepareSandbox();
  const began = performance.now();
  const lastResort = setTimeout(() => sandbox.stop(), (limit + GRACE) * 1000);
  try {
    // The alarm is set a moment late, so that a run which it ends is surely past the limit.
    return await sandbox.callWithin(limit + 0.05, "run_script", source, input, limit);
  } catch {
    const seconds = (performance.now() - began) / 1000;
    const complaint = String(sandbox.fault?.values?.why ?? "");
    sandbox.fault = null;
    // Starting another sandbox is as slow as a run that hangs, and must count as one.
    return {
      output: "",
      ending: seconds > limit ? "timed-out" : "crashed",
      complaint,
      seconds: Math.max(seconds, limit),
    };
  } finally {
    clearTimeout(lastResort);
  }
}
