// History entries: what one holds, and how it is written and read back whole.

import { recall, store } from "./storage.js";

/** @import { Changes } from "#generated/page" */

/** What a link leaves out: the input as the user gave it, which of its cases is shown, and any
 * edits that Python has still to write into it. Earlier releases wrote fewer fields.
 * @typedef {object} Draft
 * @property {string} text
 * @property {number} index
 * @property {string} [fileName]
 * @property {string} [held] the key of a long input, whose `text` is left out
 * @property {Changes | null} [edits]
 * @property {boolean} [isDefault] see state.js
 * @property {string} [id] of its entry
 * @property {string} [sameAs] the id of the entry before it, if this one changes nothing
 * @property {boolean} [canUndo] the entry before it is the same view, before one change */

// Safari refuses more than 100 writes in 30 s. Some are kept in hand for new steps.
const [MOST_WRITES, PERIOD] = [60, 30_000];

/** When the latest writes were. @type {number[]} */
let writeTimes = [];

export function hasWrittenMuch() {
  writeTimes = writeTimes.filter((time) => Date.now() - time < PERIOD);
  return writeTimes.length >= MOST_WRITES;
}

/** Says whether the browser took it.
 * @param {"pushState" | "replaceState"} how @param {Draft} draft @param {string} address */
export function writeEntry(how, draft, address) {
  writeTimes.push(Date.now());
  try {
    history[how](draft, "", address);
  } catch {
    return false;
  }
  if (how === "pushState") store("sessionStorage", "draft", null);
  if (draft.id && draft.id in unwritten()) setUnwritten(draft.id, undefined);
  return true;
}

/** Keep a draft whose entry cannot be written yet. The user may leave that entry at any moment.
 * @param {Draft} draft */
export function setAside(draft) {
  const edits = draft.edits && { ...draft.edits, k: [...draft.edits.k] };
  if (draft.id) setUnwritten(draft.id, { ...draft, edits });
}

/** @returns {Record<string, Draft>} */
const unwritten = () => recall("sessionStorage", "unwritten") ?? {};

/** @param {string} id @param {unknown} draft as JSON can hold it */
const setUnwritten = (id, draft) =>
  store("sessionStorage", "unwritten", { ...unwritten(), [id]: draft });

/** The current entry's draft. Null for a link that has just been opened.
 * @returns {Draft | null} */
export function currentDraft() {
  const aside = unwritten()[history.state?.id];
  if (!aside) return history.state;
  return { ...aside, edits: aside.edits && { ...aside.edits, k: Int32Array.from(aside.edits.k) } };
}

/** A link's entry holds nothing, but a reload must not open it afresh. @param {Draft} draft */
export function noteOpened(draft) {
  store("sessionStorage", "draft", { hash: location.hash, draft });
}

/** @returns {Draft | null} */
export function draftAfterReload() {
  const opened = recall("sessionStorage", "draft");
  return !history.state?.id && opened?.hash === location.hash ? opened.draft : currentDraft();
}
