/** @import { Puzzle } from "#generated/page" */

/** @param {Puzzle} a @param {Puzzle} b */
export function isSamePuzzle(a, b) {
  if (a.start !== b.start || a.goal !== b.goal || a.k.length !== b.k.length) return false;
  return a.k === b.k || a.k.every((jump, index) => jump === b.k[index]);
}
