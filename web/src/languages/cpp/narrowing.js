// In { }, g++ forgives a variable that does not fit, but refuses a constant, as in `int d[2] = {1e9}`.
// Clang has one flag for both.

/** @import { Outcome } from "./retries.js" */

const NARROWING = /^main\.cpp:(\d+):(\d+): warning: (.*cannot be narrowed.*)/gm;
// A size_t is narrower here than on a judge.
const OF_WHOLE_CONSTANT = /^constant expression (?!.*'(size_t|unsigned long)')/;
const LONE_FRACTION = /^-?\d+[.e][\d.e+-]*\s*[,}]/i;

/** @param {Outcome} outcome of compiling the `source` @param {string} source @returns {Outcome} */
export function unlessNarrowing(outcome, source) {
  const lines = source.split("\n");
  for (const [warning, line, column, words] of outcome.compilerOutput.matchAll(NARROWING)) {
    const value = (lines[Number(line) - 1] ?? "").slice(Number(column) - 1);
    if (OF_WHOLE_CONSTANT.test(words) || LONE_FRACTION.test(value)) {
      return {
        compilerOutput: outcome.compilerOutput.replace(
          warning,
          warning.replace("warning", "error"),
        ),
      };
    }
  }
  return outcome;
}
