// The ways that a puzzle gets in: typed, from a file, from a link, made, or edited on the building.
// Each ends as text for Python's reader, so there is one road to an answer.

import limits from "../generated/limits.json";
import { follow, saveDraft, stopFollowing } from "./address.js";
import { decodeLink, viewOf } from "./link.js";
import { caseText } from "./puzzle.js";
import { messageOf, Refusal, tooManyBytes } from "./refusal.js";
import { abandon, solve } from "./solving.js";
import { state, update } from "./state.js";

/** @import { Draft } from "./address.js" */
/** @import { Puzzle, ViewName } from "./types" */

/** @type {Puzzle} */
export const SAMPLE = { k: Int32Array.of(3, 3, 1, 2, 5), start: 1, goal: 5 };

const LONGEST_POURED_TEXT = 100_000;

let typingPause = 0;
let arrivals = 0;

/** @param {string} text */
export function typed(text) {
  makeWay();
  // A keystroke keeps the chosen case on screen. A paste starts again from the first.
  const isKeystroke = state.held === null && Math.abs(text.length - state.text.length) <= 1;
  const index = isKeystroke ? state.index : 0;
  update({ text, index, held: null, fileName: "", span: null, isBusy: true });
  saveDraft();
  typingPause = window.setTimeout(() => solve("typing"), 400);
}

/** Solve what the text area holds. */
export function submit() {
  makeWay();
  if (state.held !== null && state.text) update({ held: null, fileName: "", span: null, index: 0 });
  return solve();
}

export function cancel() {
  makeWay();
  update({ solved: null, batch: null, error: null });
}

/** @param {string} text */
export function openText(text, fileName = "") {
  startOver(text);
  update({ fileName });
  return solve();
}

/** @param {File} file */
export async function openFile(file) {
  const isLatest = makeWay();
  update({ view: "solve", isBusy: true });
  try {
    if (file.size > limits.MAX_INPUT_BYTES) throw tooManyBytes();
    const text = await readText(file);
    return isLatest() && openText(text, file.name);
  } catch (error) {
    if (isLatest()) refuse(error);
    return false;
  }
}

/** @param {Puzzle} puzzle @param {ViewName} view */
export function openPuzzle(puzzle, view = state.view) {
  draw(puzzle);
  update({ view });
  follow();
  return solve(null);
}

/** Show what the address asks for. @param {Draft | null} draft the text that went with it */
export async function openAddress(draft) {
  const isLatest = makeWay();
  stopFollowing();
  update({ view: viewOf(location.hash) });
  try {
    const puzzle = await decodeLink(location.hash);
    if (!isLatest()) return;
    draw(puzzle ?? SAMPLE);
    if (draft) update({ text: draft.text, index: draft.index, held: null, span: null });
    saveDraft();
    solve(null);
  } catch (error) {
    if (isLatest()) refuse(error);
  }
}

/** Change the case on screen, and only its part of the text. @param {Partial<Puzzle>} changes */
export function edit(changes) {
  if (!state.span) return;
  const [from, to] = state.span;
  const puzzle = { ...state.puzzle, ...changes };
  const source = state.held ?? state.text;
  // A Jump Game chooses its own goal, so it stays one only until the user chooses.
  const isJumpGame = state.isJumpGame && !changes.goal;
  let written = caseText(puzzle);
  if (isJumpGame) written = `arr = [${puzzle.k.join(",")}], start = ${puzzle.start - 1}`;
  else if (!state.isJumpGame && !source.slice(from, to).includes("\n")) {
    written = written.replace("\n", " ");
  }
  const text = source.slice(0, from) + written + source.slice(to);
  makeWay();
  update({ puzzle, isJumpGame, span: [from, from + written.length] });
  update(state.held === null ? { text } : { held: text });
  saveDraft();
  solve("editing");
}

/** Void whatever input is still on its way. The result tells if a later one has voided this. */
function makeWay() {
  clearTimeout(typingPause);
  abandon();
  const mine = ++arrivals;
  return () => mine === arrivals;
}

/** @param {string} text */
function startOver(text) {
  makeWay();
  update({ index: 0, span: null, solved: null, batch: null, error: null, fileName: "" });
  // A text area knows only \n, and offsets into the text must hold there too.
  if (text.length > LONGEST_POURED_TEXT) update({ held: text });
  else update({ text: text.replace(/\r\n?/g, "\n"), held: null });
}

/** The building is drawn at once; its answer needs Python. @param {Puzzle} puzzle */
function draw(puzzle) {
  const text = caseText(puzzle);
  startOver(`${text}\n0\n`);
  update({ puzzle, isJumpGame: false, span: [0, text.length] });
  if (state.held !== null) update({ text: "" });
}

/** @param {unknown} error */
function refuse(error) {
  update({ error: messageOf(error), isBusy: false, span: null, solved: null, batch: null });
}

/** @param {File} file @returns {Promise<string>} */
function readText(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(new Refusal("error.file", { name: file.name }));
    reader.readAsText(file);
  });
}
