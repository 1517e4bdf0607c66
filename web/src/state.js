// All that the views share. Change it through `update`, and the page is drawn again.

/** @import { Batch, Message, Puzzle, Solved, Span, ViewName } from "./types" */

export const state = {
  view: /** @type {ViewName} */ ("solve"),
  /** What the text area holds. */
  text: "",
  /** Input too big for the text area. While there is one, it is solved in place of `text`. */
  held: /** @type {string | null} */ (null),
  fileName: "",
  /** The case on screen. */
  index: 0,
  puzzle: /** @type {Puzzle} */ ({ k: new Int32Array(1), start: 1, goal: 1 }),
  /** Where the input spells `puzzle`; null once it no longer does. */
  span: /** @type {Span | null} */ (null),
  isJumpGame: false,
  solved: /** @type {Solved | null} */ (null),
  batch: /** @type {Batch | null} */ (null),
  /** An answer is on its way, so `solved` and `batch` are out of date. */
  isBusy: false,
  /** How far the reading is, once it has proved to be slow. */
  progress: /** @type {{count: number, fraction: number} | null} */ (null),
  error: /** @type {Message | null} */ (null),
  /** A word of feedback that goes away by itself. */
  notice: /** @type {Message | null} */ (null),
};

let draw = () => {};
let isScheduled = false;

/** @param {() => void} drawPage */
export function onUpdate(drawPage) {
  draw = drawPage;
}

/** @param {Partial<typeof state>} [changes] */
export function update(changes) {
  Object.assign(state, changes);
  if (isScheduled) return;
  isScheduled = true;
  queueMicrotask(() => {
    isScheduled = false;
    draw();
  });
}

/** @param {Message} notice */
export function notify(notice) {
  update({ notice });
  setTimeout(() => state.notice === notice && update({ notice: null }), 4000);
}

/** The answer to the puzzle on screen, if it is up to date. */
export function currentAnswer() {
  return state.isBusy ? null : state.solved;
}

/** The answer on screen is an earlier one, and will be for long enough to say so. */
export const isOutdated = () => state.isBusy && (!state.span || state.progress !== null);
