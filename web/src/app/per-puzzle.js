import { isSamePuzzle } from "./puzzle.js";
import { currentAnswer, update } from "./state.js";

/** @import { Solved } from "#generated/page" */

/** For a view that needs more from Python about the puzzle on screen. `prepare` asks, once for
 * each puzzle. `current` gives the result, or null until it has come.
 * @template T @param {(solved: Solved) => Promise<T | null>} ask */
export function perPuzzle(ask) {
  /** @type {{solved: Solved, result: T | null} | null} */
  let asked = null;
  /** @param {Solved} solved */
  const isAsked = (solved) => asked && isSamePuzzle(asked.solved.puzzle, solved.puzzle);
  return {
    async prepare() {
      const solved = currentAnswer();
      if (!solved || isAsked(solved)) return;
      /** @type {NonNullable<typeof asked>} */
      const question = { solved, result: null };
      asked = question;
      try {
        question.result = await ask(solved);
        update();
      } catch {
        // `solver.fault` tells of it, and its Retry brings a new answer.
        asked = null;
        update({ solved: null });
      }
    },
    current() {
      const solved = currentAnswer();
      return (solved && isAsked(solved) && asked?.result) || null;
    },
  };
}
