import { isSamePuzzle } from "../puzzle.js";
import { currentAnswer, update } from "../state.js";
import { solver } from "./solver.js";

/** @import { Solved } from "../types" */

/** For a view that needs more from Python about the puzzle on screen. The result gives what
 * `build` made of the reply, or null until it has come; it asks once for each new puzzle.
 * @template T @param {string} name a function of strange_lift.page
 * @param {(reply: any, solved: Solved) => T} build */
export function perAnswer(name, build) {
  /** @type {Solved | null} */
  let asked = null;
  /** @type {T | null} */
  let built = null;
  return () => {
    const solved = currentAnswer();
    if (solved && !(asked && isSamePuzzle(asked.puzzle, solved.puzzle))) {
      [asked, built] = [solved, null];
      solver.call(name, solved.puzzle).then(
        (reply) => {
          if (asked === solved) built = build(reply, solved);
          update();
        },
        () => {
          // `solver.fault` tells of it, and its Retry brings a new answer.
          asked = null;
          update({ solved: null });
        },
      );
    }
    return solved && built;
  };
}
