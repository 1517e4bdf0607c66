// Keeps the address, the history and the reload draft in step with what is on screen.

import { encodeLink } from "./link.js";
import { state } from "./state.js";
import { recall, store } from "./storage.js";

/** What a link leaves out: the text as the user wrote it, and which of its cases is shown.
 * @typedef {{text: string, index: number}} Draft */

const LONGEST_HISTORY_TEXT = 100_000;

let lastGesture = "";
let needsEntry = false;
let turn = 0;
/** Safari throws after 100 history writes in 30 s. */
let recentWrites = 0;

/** Write the address. A run of the same `gesture`, such as typing, makes one history entry. */
export async function follow(gesture = "") {
  needsEntry ||= !gesture || gesture !== lastGesture;
  lastGesture = gesture;
  const mine = ++turn;
  if (recentWrites >= 60) await new Promise((resolve) => setTimeout(resolve, 1000));
  if (mine !== turn) return;
  const link = await encodeLink(state.span && state.puzzle, state.view);
  const address = link ?? (await encodeLink(null, state.view));
  if (mine !== turn) return;

  const isNew = address !== location.href;
  const entry = state.text.length <= LONGEST_HISTORY_TEXT ? draft() : null;
  history[needsEntry && isNew ? "pushState" : "replaceState"](entry, "", address);
  needsEntry &&= !isNew && Boolean(gesture);
  recentWrites++;
  setTimeout(() => recentWrites--, 30_000);
  saveDraft();
}

/** The user has gone elsewhere in the history: what was about to be written is void. */
export function stopFollowing() {
  turn++;
  lastGesture = "";
  needsEntry = false;
}

export function saveDraft() {
  store("sessionStorage", "draft", { hash: location.hash, draft: draft() });
}

/** The draft that was on screen at this address before a reload. @returns {Draft | null} */
export function draftAfterReload() {
  const saved = recall("sessionStorage", "draft");
  return saved?.hash === location.hash ? saved.draft : history.state;
}

/** @returns {Draft | null} */
const draft = () => (state.held === null ? { text: state.text, index: state.index } : null);
