// The state of the Check view.

import { update } from "../../app/state.js";
import { newLanguages } from "../../languages/languages.js";

/** @import { Checking, Message, NextLine, Repair, Report, Solved, TestFile } from "#generated/page" */
/** @import { Submission, CheckProgress } from "./judging.js" */
/** `solved` is the building to draw. `checking` is Python's memory of the check, for the repair.
 * @typedef {{submission: Submission, report: Report, solved?: Solved, checking?: Checking}} CheckResult */

export const check = {
  language: "",
  form: "",
  isStrict: false,
  /** A contest's name for its .in and .out, and whether they are required. */
  fileName: "lift",
  needsFiles: false,
  /** What the program is run on. */
  tests: /** @type {"ours" | "puzzle" | "typed"} */ ("ours"),
  typedInput: "",
  /** They take the place of `typedInput`. */
  testFiles: /** @type {TestFile[]} */ ([]),
  /** The editor's program came from this, and has not been edited since. */
  file: /** @type {File | null} */ (null),
  progress: /** @type {CheckProgress | null} */ (null),
  result: /** @type {CheckResult | null} */ (null),
  error: /** @type {Message | null} */ (null),
  /** The user ended the last check. */
  isStopped: false,

  /** The search for the result's repair, while it is under way. */
  searching: /** @type {CheckProgress | null} */ (null),
  repair: /** @type {Repair | null} */ (null),
  searchError: /** @type {Message | null} */ (null),
  helpShown: /** @type {"nothing" | "line" | "edit"} */ ("nothing"),
  /** The editor has a fresh start, with lines still to write. */
  hasBlanks: false,
  givenLine: /** @type {NextLine | null} */ (null),

  /** Of the compiler, still to download. */
  bytesWanted: 0,
};

/** They check the program in the editor. */
export const languages = newLanguages();
export const [clang] = languages.cpp.services;

/** @param {Partial<typeof check>} changes */
export function change(changes) {
  Object.assign(check, changes);
  update();
}
