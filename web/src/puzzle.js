/** @import { Puzzle } from "./types" */

/** The puzzle as the two lines that judges use. @param {Puzzle} puzzle */
export const caseText = ({ k, start, goal }) => `${k.length} ${start} ${goal}\n${k.join(" ")}`;

/** @param {Puzzle} a @param {Puzzle} b */
export function isSamePuzzle(a, b) {
  if (a.start !== b.start || a.goal !== b.goal || a.k.length !== b.k.length) return false;
  return a.k === b.k || a.k.every((jump, index) => jump === b.k[index]);
}
