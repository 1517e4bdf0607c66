// The ways that a puzzle gets in: typed, from a file, from a link, made, or edited on the building.
// Each ends as text for Python's reader, so there is one road to an answer.

import limits from "#generated/limits.json";
import { isProgram } from "../languages/detect.js";
import { newest } from "../runtime/newest.js";
import { Refusal } from "../runtime/refusal.js";
import { endChallenge, startChallenge } from "./challenge.js";
import { readText } from "./files.js";
import { arrive, beginStep, leave } from "./history.js";
import { decodeLink, placeOf, textOf, tooManyBytes } from "./link.js";
import { recallText, withText } from "./long-inputs.js";
import { isSamePuzzle } from "./puzzle.js";
import { python } from "./solver.js";
import { makeWay, solve } from "./solving.js";
import { state, update } from "./state.js";

/** @import { Puzzle } from "#generated/page" */
/** @import { Draft } from "./entries.js" */
/** @import { ViewName } from "./state.js" */

const SAMPLE = state.puzzle;

const nextAddress = newest();

/** For Watch: its queue fills, depth-first arrives the long way round, and floors get visited
 * again if marks come late or go. @type {Puzzle} */
const LESSON = { k: Int32Array.of(5, 4, 4, 1, 4, 2, 5, 3, 4, 4, 2, 6, 2, 6), start: 10, goal: 12 };

/** The one thing that LESSON does not show: a late mark lets a count be overwritten.
 * @type {Puzzle} */
const OVERWRITING = { k: Int32Array.of(4, 1, 2, 4, 1), start: 2, goal: 5 };

/** @param {ViewName} view */
export function openView(view) {
  if (view === state.view) return;
  const hasNoPuzzleYet = state.isDefault && !/[#&]a=/.test(location.hash);
  if (view === "watch" && hasNoPuzzleYet) return void openPuzzle(LESSON, view);
  beginStep();
  update({ view });
}

/** A keystroke: it keeps the chosen case on screen, and waits for the next.
 * @param {string} text */
export function typed(text) {
  if (text === state.text) return; // a keyboard that inserts several lines reports each of them
  beginStep("typing");
  const signal = makeWay();
  update({ ...withText(text), fileName: "", edits: null, warning: null });
  update({ isDefault: false, isStale: true, isBusy: true });
  setTimeout(() => signal.aborted || solve(), 400);
}

export function cancel() {
  makeWay();
  update({ solved: null, batch: null, error: null });
}

/** Hands it to Check if it is a program, and says whether it is.
 * @param {string} text @param {File} [file] that it was read from */
export function openIfProgram(text, file) {
  if (text.length > limits.MAX_SOURCE_BYTES || !isProgram(text)) return false;
  openView("check");
  update({ program: file ?? new File([text], "") });
  return true;
}

/** @param {string} text @param {File} [file] that it was read from */
export function openText(text, file) {
  if (openIfProgram(text, file)) return solve(); // the puzzle stays as it was
  if (text !== state.text || state.edits) beginStep();
  startOver(text, file);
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
  return solve();
}

/** Watch a search on `puzzle` if it shows its mistake there, or else on a building where it does.
 * @param {string} name of a lesson in watch/lessons.py @param {Puzzle} [puzzle] */
export async function openSearch(name, puzzle = LESSON) {
  const { view } = state;
  // `solver.fault` tells of a failure.
  const lesson = await python.lesson(name, [puzzle, LESSON, OVERWRITING]).catch(() => null);
  if (!lesson || state.view !== view) return;
  openPuzzle(lesson.puzzle, "watch");
  update({ search: lesson.search });
}

/** Show what the address asks for. @param {Draft | null} draft the input that went with it */
export async function openAddress(draft) {
  const signal = nextAddress();
  const before = state.text;
  const isOvertaken = () => signal.aborted || state.text !== before;
  makeWay();
  leave();
  const place = placeOf(location.hash);
  // Back must not show a class the code that has been hidden since.
  if (draft && state.hidesCode) place.hidesCode = true;
  update({ ...place, dialog: null, unsaved: null, isStale: true, isBusy: true });
  try {
    // A draft that was set aside is newer than its address.
    const isOutdated = draft?.id && draft !== history.state;
    const puzzle = isOutdated ? null : await decodeLink(location.hash);
    const text = draft?.held ? await recallText(draft.held) : draft?.text;
    if (isOvertaken()) return;
    if (draft && text !== undefined) restore(draft, text, puzzle);
    else openLink(puzzle, draft);
    arrive(draft, state.isStale ? puzzle : state.puzzle);
    solve();
  } catch (error) {
    if (isOvertaken()) return;
    refuse(error);
    arrive(null, null);
  }
}

/** @param {Draft} draft @param {string} text @param {Puzzle | null} puzzle the address's */
function restore({ held: textKey, fileName = "", index, edits = null, isDefault }, text, puzzle) {
  startOver("");
  update(textKey ? { text, textKey } : withText(text));
  update({ fileName, index, edits, isDefault: Boolean(isDefault), puzzle: puzzle ?? SAMPLE });
  update({ isStale: edits !== null || text !== textOf(state.puzzle) });
}

/** @param {Puzzle | null} puzzle @param {Draft | null} lost a draft whose long input is gone */
function openLink(puzzle, lost) {
  draw(puzzle ?? (state.view === "watch" ? LESSON : SAMPLE));
  if (lost) update({ warning: { code: "input.lost", values: {} } });
  else if (puzzle && state.view === "play") startChallenge();
  else endChallenge();
}

/** @param {number} index */
export function pickCase(index) {
  if (state.edits) return;
  beginStep("case");
  update({ index, isStale: true });
  solve();
}

/** Change the case on screen. It is drawn at once, and Python then changes the text.
 * @param {Partial<Puzzle>} changes @param {unknown} [gesture] see `beginStep` */
export function edit(changes, gesture) {
  if (state.isStale) return;
  beginStep(gesture);
  const puzzle = { ...state.puzzle, ...changes };
  update({ puzzle, isDefault: false, edits: { ...state.edits, ...changes, k: puzzle.k } });
  solve();
}

/** @param {string} text @param {File} [file] */
function startOver(text, file) {
  update({
    ...withText(text, file),
    fileName: file?.name ?? "",
    isDefault: false,
    index: 0,
    isStale: true,
    edits: null,
  });
  update({ solved: null, batch: null, error: null, warning: null });
}

/** The building is drawn at once; its answer needs Python. @param {Puzzle} puzzle */
function draw(puzzle) {
  startOver(textOf(puzzle));
  const isDefault = isSamePuzzle(puzzle, SAMPLE) || isSamePuzzle(puzzle, LESSON);
  update({ puzzle, isDefault, isStale: false });
}

/** @param {unknown} error */
function refuse(error) {
  if (!(error instanceof Refusal)) throw error;
  update({ error, isBusy: false, isStale: true, solved: null, batch: null });
}
