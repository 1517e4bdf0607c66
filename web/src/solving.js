// Asks Python about the input. Of several questions under way, only the newest gets its answer.

import { follow } from "./address.js";
import { keepForOffline } from "./offline.js";
import { solver } from "./python/solver.js";
import { state, update } from "./state.js";

/** @import { Batch, Solved, Span } from "./types" */
/** @typedef {(name: string, ...values: unknown[]) => Promise<any>} Ask */

let turn = 0;
/** Python holds the cases of the input as it now stands. */
let isRead = false;

/** Read the input and show its case `state.index`. Says whether the answer was shown.
 * @param {string | null} gesture for the history; null leaves the address alone */
export function solve(gesture = "") {
  isRead = false;
  return newest(gesture, async (ask) => {
    let batch = await ask("start_reading", utf8(state.held ?? state.text));
    let shown = null;
    while (batch.output === undefined) {
      // Draw the case as soon as it is read, while Python goes on with the rest.
      if (!shown && batch.count > state.index) shown = await loadCase(ask, state.index);
      update({ ...shown, progress: batch });
      batch = await ask("read_on");
    }
    const { count, error = null } = /** @type {Batch} */ (batch);
    shown ??= count
      ? await loadCase(ask, Math.min(state.index, count - 1))
      : { solved: null, span: null };
    isRead = true;
    return { batch, error, ...shown };
  });
}

/** @param {number} index */
export function pickCase(index) {
  update({ index });
  const canPick = isRead && solver.isReady;
  return canPick ? newest("case", (ask) => loadCase(ask, index)) : solve("case");
}

/** Drop whatever answer is on its way. */
export function abandon() {
  turn++;
  isRead = false;
  update({ isBusy: false, progress: null });
}

/** A long text crosses to Python several times faster as bytes than as a string.
 * @param {string} text */
function utf8(text) {
  const room = new Uint8Array(3 * text.length); // `encode` would size it, but is far slower
  return room.subarray(0, new TextEncoder().encodeInto(text, room).written);
}

/** @param {Ask} ask @param {number} index */
async function loadCase(ask, index) {
  /** @type {Solved & {span: Span, isJumpGame: boolean}} */
  const solved = await ask("load_case", index);
  return { index, solved, puzzle: solved.puzzle, span: solved.span, isJumpGame: solved.isJumpGame };
}

/** @param {string | null} gesture @param {(ask: Ask) => Promise<Partial<typeof state>>} work */
async function newest(gesture, work) {
  const mine = ++turn;
  /** @template T @param {Promise<T>} reply */
  const unlessOvertaken = async (reply) => {
    const value = await reply;
    if (mine !== turn) throw new Error("overtaken");
    return value;
  };
  update({ isBusy: true, progress: null });
  /** @type {number | undefined} */
  let slow;
  try {
    if (!solver.isReady) await unlessOvertaken(solver.ready());
    slow = window.setTimeout(
      () => mine === turn && update({ progress: state.progress ?? { count: 0, fraction: 0 } }),
      300,
    );
    const result = await work((...call) => unlessOvertaken(solver.call(...call)));
    update({ ...result, isBusy: false, progress: null });
  } catch {
    // Unless overtaken, Python has failed, and `solver.fault` says how.
    if (mine === turn) update({ isBusy: false, progress: null, solved: null, batch: null });
    return false;
  } finally {
    clearTimeout(slow);
  }
  if (gesture !== null) follow(gesture);
  keepForOffline();
  return true;
}
