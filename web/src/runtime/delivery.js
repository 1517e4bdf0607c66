// Brings a worker its packs, and tells how that is going.

import { within } from "./newest.js";
import { loadPack } from "./packs.js";
import { connect } from "./rpc.js";
import unpackerUrl from "./unpack-worker.js?worker&url";

/** @import { Call } from "./rpc.js" */
/** @import { Pack } from "./packs.js" */

const STALL = 8000; // milliseconds without a byte of any file

/** @param {Record<string, Pack>} packs under the names that the worker expects
 * @param {Promise<Call>} worker calls it, once its script runs
 * @param {AbortSignal} signal
 * @param {(percent: number, stalledFile?: string) => void} report a stalled download goes on */
export async function deliver(packs, worker, signal, report) {
  const all = Object.values(packs);
  const counts = new Map(all.map((pack) => [pack, 0]));
  const sum = (/** @type {number[]} */ numbers) => numbers.reduce((a, b) => a + b, 0);
  const life = within(signal);
  let [timer, scriptsRun] = [0, false];

  function moved() {
    clearTimeout(timer);
    if (life.signal.aborted) return;
    const percent = Math.floor((100 * sum([...counts.values()])) / sum(all.map((x) => x.size)));
    const awaited = all.find((pack) => counts.get(pack) !== pack.size)?.file;
    report(percent);
    if (awaited || !scriptsRun)
      timer = window.setTimeout(report, STALL, percent, awaited ?? "worker");
  }

  try {
    moved();
    const unpacker = connect(new Worker(unpackerUrl, { type: "module" }), "Zstandard", life);
    const scripts = Promise.all([worker, unpacker.opened]).then(() => {
      scriptsRun = true;
      moved();
    });
    const deliveries = Object.entries(packs).map(async ([name, pack]) => {
      const contents = await loadPack(pack, unpacker.call, life.signal, (count) => {
        counts.set(pack, count);
        moved();
      });
      (await worker)("receive", name, contents).catch(() => {}); // its next call fails too
    });
    await Promise.all([scripts, ...deliveries]);
  } finally {
    clearTimeout(timer);
    life.abort();
  }
}
