// Keeps the address, the history and the reload draft in step with what is on screen.

import { newest } from "../runtime/newest.js";
import { encodeLink } from "./link.js";
import { state } from "./state.js";
import { recall, store } from "./storage.js";

/** What a link leaves out: the input as the user gave it, and which of its cases is shown.
 * Entries of format version 1 have only `text` and `index`.
 * @typedef {{text: string, index: number, fileName?: string, held?: string}} Draft */

const nextWrite = newest();
const log = {
  gesture: /** @type {unknown} */ (null),
  /** In the current step. Safari allows 100 in 30 s, so a long one is written only in its pauses. */
  writes: 0,
};

/** Call it before a change that Back should undo. A run of one `gesture`, such as typing, is
 * one step. @param {unknown} [gesture] */
export function beginStep(gesture = Symbol()) {
  nextWrite();
  if (gesture === log.gesture) return;
  Object.assign(log, { gesture, writes: 0 });
  const entry = draft();
  if (JSON.stringify(entry) !== JSON.stringify(history.state)) write("replaceState", location.href);
  write("pushState", location.href);
}

/** Make the current step's address and draft those of the screen. */
export async function follow() {
  const signal = nextWrite();
  if (log.writes >= 20) await new Promise((resolve) => setTimeout(resolve, 500));
  if (signal.aborted) return;
  const link = await encodeLink(state.isStale ? null : state.puzzle, state.view);
  const address = link ?? (await encodeLink(null, state.view));
  if (signal.aborted) return;
  write("replaceState", address);
  saveDraft();
}

/** The user has gone elsewhere in the history: what was about to be written is void. */
export function stopFollowing() {
  nextWrite();
  log.gesture = null;
}

export function saveDraft() {
  store("sessionStorage", "draft", { hash: location.hash, draft: draft() });
}

/** The draft that was on screen at this address before a reload. @returns {Draft | null} */
export function draftAfterReload() {
  const saved = recall("sessionStorage", "draft");
  return saved?.hash === location.hash ? saved.draft : history.state;
}

/** @param {"pushState" | "replaceState"} how @param {string | null} address */
function write(how, address) {
  log.writes++;
  try {
    history[how](draft(), "", address);
  } catch {
    // Safari has had too many. The next write catches up.
  }
}

/** @returns {Draft} */
function draft() {
  const { text, index, fileName, held } = state;
  return { text: held ? "" : text, index, fileName, held };
}
