// All that the views share. Actions change it through `update`, and the page is drawn again.

/** @import { Batch, Changes, Message, Puzzle, Solved, Watched } from "#generated/page" */
/** @typedef {"solve" | "watch" | "play" | "check"} ViewName */

export const state = {
  view: /** @type {ViewName} */ ("solve"),
  dialog: /** @type {"new" | "share" | null} */ (null),
  /** A file that this browser cannot save, in a form that it can keep.
   * @type {{name: string, text?: string, picture?: string} | null} */
  unsaved: null,
  /** What Watch shows. */
  search: /** @type {Watched["search"]} */ ("breadth"),
  hidesCode: false,
  /** A program that was given in place of a puzzle, until Check has taken it. */
  program: /** @type {File | null} */ (null),
  /** The puzzles whose answers must stay hidden. */
  challenges: /** @type {Puzzle[]} */ ([]),
  /** The input. */
  text: "",
  fileName: "",
  /** Where a text too long for the text area is stored. Empty for any other. */
  textKey: "",
  /** The page chose the input, and the user has not touched it. */
  isDefault: false,
  /** The case on screen. */
  index: 0,
  puzzle: /** @type {Puzzle} */ ({ k: Int32Array.of(3, 3, 1, 2, 5), start: 1, goal: 5 }),
  /** `puzzle` is left over from an earlier input. */
  isStale: false,
  /** Edits of the building that Python has still to write into `text`. */
  edits: /** @type {Changes | null} */ (null),
  solved: /** @type {Solved | null} */ (null),
  batch: /** @type {Batch | null} */ (null),
  /** An answer is on its way, so `solved` and `batch` are out of date. */
  isBusy: false,
  /** How far the reading is, once it has proved to be slow. */
  progress: /** @type {{cases: number, fraction: number} | null} */ (null),
  error: /** @type {Message | null} */ (null),
  /** Why a reload would lose, or has lost, a long input. */
  warning: /** @type {Message | null} */ (null),
  /** A word of feedback that goes away by itself. */
  notice: /** @type {Message | null} */ (null),
};

const changes = new EventTarget();
const pending = new Set();

/** Listeners run in order, once after each burst of changes. @param {() => void} listener */
export const onUpdate = (listener) => changes.addEventListener("change", listener);

/** With no argument, it tells of a change in a view's own state.
 * @param {Partial<typeof state>} [changed] */
export function update(changed) {
  Object.assign(state, changed);
  if (pending.size) return;
  pending.add(changed);
  queueMicrotask(() => {
    pending.clear();
    changes.dispatchEvent(new Event("change"));
  });
}

/** @param {string} code @param {Message["values"]} values */
export function notify(code, values = {}) {
  const notice = { code, values };
  update({ notice });
  setTimeout(() => state.notice === notice && update({ notice: null }), 4000);
}

/** The answer to the puzzle on screen, if it is up to date. */
export const currentAnswer = () => (state.isBusy ? null : state.solved);

/** The answer on screen is an earlier one, and will be for long enough to say so. */
export const isOutdated = () => state.isBusy && (state.isStale || state.progress !== null);
