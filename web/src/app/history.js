// The address and the history entry follow the state, as a view does. An action only says where a
// step begins, and waits for nothing: so the three cannot disagree, however slow Python is.
// A browser cannot delete an entry. So a step that changes nothing, such as a dialog or a K that was
// refused, gives its entry to the next step, and Back passes over it.

import { newest } from "../runtime/newest.js";
import { hasWrittenMuch, noteOpened, setAside, writeEntry } from "./entries.js";
import { bareLink, encodeLink, placeOf, plainLink } from "./link.js";
import { isSamePuzzle } from "./puzzle.js";
import { state, update } from "./state.js";

/** @import { Puzzle } from "#generated/page" */
/** @import { Draft } from "./entries.js" */
/** @import { Place } from "./link.js" */

const PAUSE = 500; // milliseconds without a change

const nextWrite = newest();
const log = {
  gesture: /** @type {unknown} */ (null),
  isNewStep: false,
  /** The user has gone to another entry, and the state is still that of the one they left. */
  isArriving: true,
  /** What the current entry holds, or will once its write goes through. */
  draft: /** @type {Draft} */ ({ text: "", index: 0 }),
  puzzle: /** @type {Puzzle | null} */ (null),
  place: /** @type {Place} */ ({ view: "solve" }),
  /** Of that puzzle and place; null until it has been made. */
  address: /** @type {string | null} */ (null),
  isWritten: true,
  /** The entry before, if it is known. @type {{draft: Draft, place: Place} | null} */
  before: null,
};

const undoing = { isUnderWay: false, steps: 0 };

/** Call it before a change that Back should undo. A run of one `gesture`, such as typing, is
 * one step. @param {unknown} [gesture] */
export function beginStep(gesture = Symbol()) {
  if (gesture === log.gesture) return;
  follow();
  if (!log.isArriving && !log.isWritten) write("replaceState");
  Object.assign(log, { gesture, isNewStep: true, isArriving: false });
  Object.assign(undoing, { isUnderWay: false, steps: 0 });
  update();
}

/** For a change that the entry does not hold, such as opening a student's report. Back does not
 * pass over it. Gives the entry's id. @param {unknown} gesture */
export function beginUnrecordedStep(gesture) {
  beginStep(gesture);
  follow();
  log.before = null;
  log.draft.sameAs = undefined;
  write("replaceState");
  return log.draft.id;
}

/** Runs after each change of the state. */
export function follow() {
  if (log.isArriving) return;
  const draft = { ...log.draft, ...input() };
  const isSameDraft = isSame(draft, log.draft);
  // While an unchanged input is read again, its puzzle is still the one that the address has.
  const unread = isSameDraft && state.isBusy ? log.puzzle : null;
  const puzzle = state.isStale ? unread : state.puzzle;
  const isSameLink = isSameOrNone(puzzle, log.puzzle) && isSame(place(), log.place);
  const { isNewStep } = log;
  log.puzzle = puzzle;
  if (isSameDraft && isSameLink && !isNewStep) return;

  const needsEntry = isNewStep && !log.draft.sameAs;
  if (needsEntry) {
    log.before = { draft: log.draft, place: log.place };
    draft.id = newId();
  }
  if (log.before) Object.assign(draft, relationTo(log.before));
  if (!isSameLink) log.address = null;
  Object.assign(log, { draft, place: place(), isNewStep: false });
  if (needsEntry) write("pushState");
  else if (history.state?.id && hasWrittenMuch()) writeLater();
  else write("replaceState");
}

/** @param {{draft: Draft, place: Place}} before */
function relationTo(before) {
  const { isDefault: _, ...shown } = input();
  if (isSame(shown, before.draft) && isSame(place(), before.place))
    return { sameAs: before.draft.id, canUndo: before.draft.canUndo };
  return { sameAs: undefined, canUndo: state.view === before.place.view };
}

/** Has the user gone Back over a step that changed nothing? Then that closes the dialog, or if
 * there is none, goes on to the step before. */
export function passEmptyStep() {
  const { before, draft, isArriving } = log;
  if (isArriving || !before || !draft.sameAs || draft.sameAs !== history.state?.id) return false;
  nextWrite();
  Object.assign(log, { draft: before.draft, before: null, gesture: null, isWritten: true });
  if (state.dialog || state.unsaved) update({ dialog: null, unsaved: null });
  else history.back();
  return true;
}

/** The user has gone elsewhere in the history: what was about to be written is void. */
export function leave() {
  nextWrite();
  Object.assign(log, { gesture: null, isNewStep: false, isArriving: true, before: null });
  if (!undoing.isUnderWay) undoing.steps = 0;
  undoing.isUnderWay = false;
}

/** The state is now that of the current entry, whose address stays as it is until that changes.
 * @param {Draft | null} draft @param {Puzzle | null} puzzle that the address stands for */
export function arrive(draft, puzzle) {
  if (!log.isArriving) return;
  const { id, canUndo, sameAs } = draft ?? {};
  log.draft = { ...input(), id, canUndo, sameAs };
  Object.assign(log, { puzzle, place: placeOf(location.hash) });
  log.before = sameAs ? { draft: { ...input(), id: sameAs, canUndo }, place: log.place } : null;
  Object.assign(log, { isArriving: false, isWritten: Boolean(id) });
  const wasSetAside = id && draft !== history.state;
  log.address = wasSetAside ? null : location.href;
  if (wasSetAside) write("replaceState");
  if (!id) noteOpened(log.draft);
}

/** Back, but never out of the view. */
export function undo() {
  if (!log.draft.canUndo || log.isArriving || undoing.isUnderWay) return;
  Object.assign(undoing, { isUnderWay: true, steps: undoing.steps + 1 });
  history.back();
}

/** Forward, but only over what `undo` took back. */
export function redo() {
  if (!undoing.steps || undoing.isUnderWay) return;
  Object.assign(undoing, { isUnderWay: true, steps: undoing.steps - 1 });
  history.forward();
}

/** Packing a long link takes a moment, in which the address has no puzzle, and not an old one.
 * @param {"pushState" | "replaceState"} how */
async function write(how) {
  const signal = nextWrite();
  const { draft, puzzle, place } = log;
  draft.id ??= newId();
  log.address ??= plainLink(puzzle, place);
  log.isWritten = writeEntry(how, draft, log.address ?? bareLink(place));
  if (!log.isWritten) {
    draft.id = history.state?.id; // a step that was refused joins the one before it
    return writeLater();
  }
  if (log.address) return;
  const packed = await encodeLink(puzzle, place);
  if (signal.aborted) return;
  log.address = packed ?? bareLink(place);
  if (packed) write("replaceState");
}

const newId = () => String(Math.random());

function writeLater() {
  const signal = nextWrite();
  log.isWritten = false;
  setAside(log.draft);
  setTimeout(() => signal.aborted || write("replaceState"), PAUSE);
}

function input() {
  const { text, index, fileName, textKey, edits, isDefault } = state;
  return { text: textKey ? "" : text, index, fileName, held: textKey, edits, isDefault };
}

/** @returns {Place} */
export function place({ view, search, hidesCode } = state) {
  return view === "watch" ? { view, search, hidesCode } : { view };
}

/** Field by field. @param {Record<string, unknown>} a @param {Record<string, unknown>} b */
const isSame = (a, b) => Object.keys(a).every((name) => a[name] === b[name]);

/** @param {Puzzle | null} a @param {Puzzle | null} b */
const isSameOrNone = (a, b) => (a && b ? isSamePuzzle(a, b) : a === b);
