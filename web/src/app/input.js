// The ways that a puzzle gets in: typed, from a file, from a link, made, or edited on the building.
// Each ends as text for Python's reader, so there is one road to an answer.

import limits from "#generated/limits.json";
import { Refusal } from "../runtime/refusal.js";
import { isSecret, setChallenge } from "./challenge.js";
import { readText } from "./files.js";
import { recallHeld, withText } from "./held.js";
import { beginStep, follow, saveDraft, stopFollowing } from "./history.js";
import { decodeLink, textOf, tooManyBytes, viewOf } from "./link.js";
import { makeWay, solve } from "./solving.js";
import { state, update } from "./state.js";

/** @import { Puzzle } from "#generated/page" */
/** @import { Draft } from "./history.js" */
/** @import { ViewName } from "./state.js" */

const SAMPLE = state.puzzle;

/** For Watch: its queue fills, and a depth-first search of it arrives the long way round.
 * @type {Puzzle} */
export const LESSON = {
  k: Int32Array.of(4, 1, 3, 1, 4, 4, 4, 4, 1, 1, 2, 1, 1, 1),
  start: 7,
  goal: 14,
};

/** The input is one that the page put there. */
export const isSample = () => [SAMPLE, LESSON].some((puzzle) => state.text === textOf(puzzle));

/** @param {ViewName} view */
export function openView(view) {
  if (view === state.view) return;
  const hasNoPuzzleYet = isSample() && !/[#&]a=/.test(location.hash);
  if (view === "watch" && hasNoPuzzleYet) return void openPuzzle(LESSON, view);
  beginStep();
  update({ view });
  follow();
}

/** A keystroke: it keeps the chosen case on screen, and waits for the next.
 * @param {string} text */
export function typed(text) {
  if (text === state.text) return; // a keyboard that inserts several lines reports each of them
  beginStep("typing");
  const signal = makeWay();
  update({ ...withText(text), fileName: "", edits: null, warning: null });
  update({ isStale: true, isBusy: true });
  saveDraft();
  setTimeout(() => signal.aborted || solve(), 400);
}

export function cancel() {
  makeWay();
  update({ solved: null, batch: null, error: null });
  follow();
}

/** @param {string} text @param {File} [file] that it was read from */
export function openText(text, file) {
  if (text !== state.text) beginStep();
  startOver(text, file);
  saveDraft();
  return solve();
}

/** @param {File} file */
export async function openFile(file) {
  openView("solve");
  const signal = makeWay();
  update({ isBusy: true });
  try {
    if (file.size > limits.MAX_INPUT_BYTES) throw tooManyBytes();
    const text = await readText(file);
    return !signal.aborted && openText(text, file);
  } catch (error) {
    if (!signal.aborted) refuse(error);
    return false;
  }
}

/** @param {Puzzle} puzzle @param {ViewName} view */
export function openPuzzle(puzzle, view = state.view) {
  beginStep();
  draw(puzzle);
  update({ view });
  follow();
  return solve({ keepsAddress: true });
}

/** Show what the address asks for. @param {Draft | null} draft the input that went with it */
export async function openAddress(draft) {
  const signal = makeWay();
  stopFollowing();
  update({ view: viewOf(location.hash), dialog: null, isBusy: true });
  try {
    const puzzle = await decodeLink(location.hash);
    const text = draft?.held ? await recallHeld(draft.held) : draft?.text;
    if (signal.aborted) return;
    if (draft && text !== undefined) {
      startOver("");
      update(draft.held ? { text, held: draft.held } : withText(text));
      update({ fileName: draft.fileName ?? "", index: draft.index, puzzle: puzzle ?? SAMPLE });
      update({ isStale: text !== textOf(state.puzzle) });
    } else {
      draw(puzzle ?? (state.view === "watch" ? LESSON : SAMPLE));
      if (puzzle && !draft && state.view === "play") setChallenge(puzzle);
      else if (!draft && isSecret()) setChallenge(null);
      if (draft) update({ warning: { code: "input.lost", values: {} } });
    }
    saveDraft();
    solve({ keepsAddress: true });
  } catch (error) {
    if (!signal.aborted) refuse(error);
  }
}

/** @param {number} index */
export function pickCase(index) {
  if (state.edits) return;
  beginStep("case");
  update({ index });
  solve();
}

/** Change the case on screen. It is drawn at once, and Python then changes the text.
 * @param {Partial<Puzzle>} changes @param {unknown} [gesture] see `beginStep` */
export function edit(changes, gesture) {
  if (state.isStale) return;
  beginStep(gesture);
  const puzzle = { ...state.puzzle, ...changes };
  update({ puzzle, edits: { ...state.edits, ...changes, k: puzzle.k } });
  solve();
}

/** @param {string} text @param {File} [file] */
function startOver(text, file) {
  update({
    ...withText(text, file),
    fileName: file?.name ?? "",
    index: 0,
    isStale: true,
    edits: null,
  });
  update({ solved: null, batch: null, error: null, warning: null });
}

/** The building is drawn at once; its answer needs Python. @param {Puzzle} puzzle */
function draw(puzzle) {
  startOver(textOf(puzzle));
  update({ puzzle, isStale: false });
}

/** @param {unknown} error */
function refuse(error) {
  if (!(error instanceof Refusal)) throw error;
  update({ error, isBusy: false, isStale: true, solved: null, batch: null });
}
