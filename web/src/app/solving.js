// Asks Python about the input. Of several questions under way, only the newest gets its answer.

import { newest } from "../runtime/newest.js";
import { withText } from "./long-inputs.js";
import { python, solver } from "./solver.js";
import { state, update } from "./state.js";

/** @import { Progress, Reading } from "#generated/page" */
/** @typedef {{text: string, handle: Reading, progress: Progress}} Read */

const nextQuestion = newest();

/** What Python holds of the input. @type {{read: Read | null}} */
const latest = { read: null };

/** Drop whatever is on its way. The result aborts when something newer does the same. */
export function makeWay() {
  update({ isBusy: false, progress: null });
  return nextQuestion();
}

/** Read the input and show its case `state.index`. Says whether the answer was shown. */
export async function solve() {
  const signal = makeWay();
  update({ isBusy: true });
  let slow = 0;
  try {
    await solver.ready();
    signal.throwIfAborted();
    slow = window.setTimeout(() => {
      if (!signal.aborted) update({ progress: state.progress ?? { cases: 0, fraction: 0 } });
    }, 300);
    await writeEdits(signal);
    update({ ...(await answer(signal)), isBusy: false, progress: null });
  } catch {
    // Unless it was overtaken, Python has failed, and `solver.fault` says how.
    if (!signal.aborted) update({ isBusy: false, progress: null, solved: null, batch: null });
    return false;
  } finally {
    clearTimeout(slow);
  }
  return true;
}

/** @param {AbortSignal} signal */
async function writeEdits(signal) {
  if (!state.edits) return;
  const { handle, text } = await readPast(state.index, signal);
  const { span, text: written } = await handle.edit(state.index, state.edits);
  signal.throwIfAborted();
  // Drawn with the answer, so that an edit costs one redraw less.
  Object.assign(state, withText(text.slice(0, span[0]) + written + text.slice(span[1])), {
    edits: null,
  });
}

/** @param {AbortSignal} signal */
async function answer(signal) {
  const read = await readPast(state.index, signal);
  const index = Math.max(0, Math.min(state.index, read.progress.cases - 1));
  const solved = read.progress.cases ? await read.handle.case(index) : null;
  signal.throwIfAborted();
  const shown = { index, solved, puzzle: solved?.puzzle ?? state.puzzle, isStale: !solved };
  // The case is drawn as soon as it is read, while Python goes on with the rest.
  if (!read.progress.batch) setTimeout(() => signal.aborted || update(shown));
  const { batch } = (await readPast(Number.POSITIVE_INFINITY, signal)).progress;
  return { ...shown, batch, error: batch?.error ?? null };
}

/** Read on, until the case `index` is answered or the text ends.
 * @param {number} index @param {AbortSignal} signal */
async function readPast(index, signal) {
  const read = await currentRead(signal);
  while (!read.progress.batch && read.progress.cases <= index) {
    read.progress = await read.handle.advance(read.progress.cases ? 0.25 : 0.03);
    signal.throwIfAborted();
    if (!read.progress.batch) update({ progress: read.progress });
  }
  signal.throwIfAborted();
  return read;
}

/** @param {AbortSignal} signal */
async function currentRead(signal) {
  const { text } = state;
  if (latest.read?.text === text && latest.read.handle.isAlive) return latest.read;
  latest.read?.handle.close().catch(() => {});
  latest.read = null;
  const handle = await python.read(utf8(text));
  if (signal.aborted) await handle.close();
  signal.throwIfAborted();
  latest.read = { text, handle, progress: { cases: 0, fraction: 0, batch: undefined } };
  return latest.read;
}

/** A long text crosses to Python several times faster as bytes than as a string.
 * @param {string} text */
function utf8(text) {
  const room = new Uint8Array(3 * text.length); // `encode` would size it, but is far slower
  return room.subarray(0, new TextEncoder().encodeInto(text, room).written);
}
