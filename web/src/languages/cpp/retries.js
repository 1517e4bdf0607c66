// Clang refuses some sources that g++ accepts. Try what its error calls for, until none is left.

import { remediesFor } from "./dialect.js";
import { asOnLinux, withHabitsRewritten } from "./habits.js";
import { unlessNarrowing } from "./narrowing.js";

/** @import { Remedy } from "./dialect.js" */
/** @typedef {{compilerOutput: string, made?: Uint8Array<ArrayBuffer>}} Outcome */
/** @typedef {(source: string, remedies: Remedy[]) => Promise<Outcome>} Attempt */

const PLACE = /^main\.\w+:(\d+):(\d+)/;

const firstError = (/** @type {Outcome} */ { compilerOutput }) =>
  compilerOutput.match(/.*error: .*/)?.[0] ?? "";

/** A lost header is quick to try, and its error need not come first.
 * @param {Remedy} remedy @param {Outcome} outcome */
const isCalledFor = ({ sign, onlyAddsHeader }, outcome) =>
  sign.test(onlyAddsHeader ? outcome.compilerOutput : firstError(outcome));

/** Another error at the same place of the source, or at an earlier one, is none.
 * @param {Outcome} outcome @param {Outcome} earlier */
function isProgress(outcome, earlier) {
  if (outcome.compilerOutput.includes(firstError(earlier))) return false;
  const [now, before] = [outcome, earlier].map((one) => firstError(one).match(PLACE));
  if (!now || !before) return true; // in a header
  const [lines, columns] = [1, 2].map((part) => Number(now[part]) - Number(before[part]));
  return lines > 0 || (lines === 0 && columns > 0);
}

/** If all fails, what is said is of the attempt that got furthest.
 * @param {string} source @param {boolean} isC @param {Attempt} attempt */
export async function withRetries(source, isC, attempt) {
  const untried = new Set(remediesFor(source, isC));
  /** @type {Remedy[]} */
  const helpful = [];
  let text = asOnLinux(source, isC);
  let best = await attempt(text, helpful);
  while (!best.made) {
    const rewritten = withHabitsRewritten(text, best.compilerOutput, isC);
    if (rewritten !== text) {
      text = rewritten;
      best = await attempt(text, helpful);
      continue;
    }
    const remedy = [...untried].find((one) => isCalledFor(one, best));
    if (!remedy) break;
    untried.delete(remedy);
    const outcome = await attempt(text, [...helpful, remedy]);
    if (outcome.made || isProgress(outcome, best)) {
      helpful.push(remedy);
      best = outcome;
    }
  }
  return unlessNarrowing(best, text);
}
