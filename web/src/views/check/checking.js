// The actions on the program in the editor: check it, look for its repair, and apply that.

import { python, solver } from "../../app/solver.js";
import { newest } from "../../runtime/newest.js";
import { bytesWanted } from "../../runtime/packs.js";
import { Editor } from "./editor.js";
import { findRepair, judge, languageOf, makeSuite, messageOf, readSource } from "./judging.js";
import {
  areSameTests,
  keepTests,
  ownTests,
  readTests,
  refuseIfNoTests,
  withTests,
} from "./own-tests.js";
import { change, check, clang, languages } from "./state.js";

/** @import { Checking, Report } from "#generated/page" */
/** @import { Submission, CheckProgress } from "./judging.js" */
/** @import { CheckResult } from "./state.js" */

const WARM_UP_AFTER = 300; // milliseconds

/** Call it to end the check or the search under way, if there is one. */
const nextCheck = newest();
const nextWarmUp = newest();

export const editor = new Editor((isByUser) => {
  change({ file: null, error: null, isStopped: false });
  if (check.searching) stop();
  if (isByUser) warmUp();
});

/** @param {import("./class/state.js").Settings} settings @returns {Submission} */
export function currentSubmission(settings = check) {
  const { form, isStrict, needsFiles, fileName } = settings;
  const { language } = check;
  const files = needsFiles ? fileName.trim() || "lift" : "";
  return { source: editor.source, language, form, isStrict, files, ...ownTests(settings) };
}

/** The result describes another program, or other options, than those on screen. */
export function isStale() {
  const [then, now] = [check.result?.submission, currentSubmission()];
  if (!then || !areSameTests(then, now)) return true;
  const keys = /** @type {const} */ (["source", "language", "form", "isStrict", "files"]);
  return keys.some((key) => then[key] !== now[key]);
}

/** Start the language and the checker while the user is still pasting, once the first answer's
 * download is done. */
function warmUp() {
  const signal = nextWarmUp();
  setTimeout(async () => {
    await solver.ready().catch(() => {});
    const name = languageOf(currentSubmission());
    const isBegun = editor.source.trim().includes("\n") && !check.progress;
    if (signal.aborted || !isBegun || name === "other") return;
    languages[name].warmUp(editor.source);
    makeSuite(check);
  }, WARM_UP_AFTER);
}

/** With what is needed to draw it.
 * @param {Submission} submission @param {Report} report @returns {Promise<CheckResult>} */
export async function resultOf(submission, report) {
  const solved = report.building && (await python.solve(report.building));
  return { submission, report, solved };
}

/** Put it on screen in place of the last, and look for its repair. @param {CheckResult | null} result */
export function showResult(result) {
  check.result?.checking?.close().catch(() => {});
  change({ result, isStopped: false, repair: null, searching: null, searchError: null });
  change({ helpShown: "nothing", givenLine: null });
  if (result && !result.report.passed && !check.hasBlanks) searchForRepair();
}

export async function checkProgram() {
  const signal = nextCheck();
  showResult(null);
  change({ error: null });
  const submission = currentSubmission();
  const onProgress = (/** @type {CheckProgress} */ progress) =>
    signal.aborted || change({ progress });
  /** @type {Checking | undefined} */
  let checking;
  try {
    refuseIfNoTests();
    const judged = await judge(submission, { languages, signal, onProgress });
    checking = judged.checking;
    const result = await resultOf(submission, judged.report);
    signal.throwIfAborted();
    change({ progress: null });
    showResult({ ...result, checking });
  } catch (error) {
    checking?.close().catch(() => {});
    if (signal.aborted) return;
    change({ error: messageOf(error), progress: null });
  }
  bringIntoView(".outcome", ".report");
}

/** Once it has been drawn. Where they do not all fit, the last wins. @param {string[]} selectors */
export function bringIntoView(...selectors) {
  requestAnimationFrame(() => {
    for (const one of selectors) document.querySelector(one)?.scrollIntoView({ block: "nearest" });
  });
}

export async function searchForRepair() {
  const { result } = check;
  if (!result || isStale()) return;
  const signal = nextCheck();
  const onProgress = (/** @type {CheckProgress} */ searching) =>
    signal.aborted || change({ searching });
  change({ searching: { stage: "repair", fraction: 0, services: [] }, searchError: null });
  try {
    const context = { languages, signal, onProgress };
    const { repair, report } = await findRepair(result.submission, result.checking, context);
    result.report = report; // the repair may know the cause better
    change({ repair, searching: null });
  } catch (error) {
    if (!signal.aborted) change({ searchError: messageOf(error), searching: null });
  }
}

/** @param {string} source */
export function replaceProgram(source) {
  editor.replace(source);
  checkProgram();
}

export function bringBackEarlier() {
  editor.bringBackEarlier();
  change({ language: "" });
  checkProgram();
}

export function checkOnSuite() {
  keepTests({ tests: "ours" });
  checkProgram();
}

export function stop() {
  nextCheck();
  for (const service of check.progress?.services ?? []) {
    if (service !== solver && !service.isReady) service.stop(); // its download too
  }
  change({ isStopped: Boolean(check.progress), progress: null, searching: null });
}

/** A program, tests for it, or both.
 * @param {File | undefined} file @param {File[]} tests @param {string} [encoding] */
export async function openFiles(file, tests, encoding) {
  const signal = nextCheck();
  change({ progress: null, searching: null });
  try {
    const source = file && (await readSource(file, encoding));
    if (tests.length) keepTests(withTests(await readTests(tests)));
    if (signal.aborted) return;
    if (source) {
      editor.replace(source);
      change({ file, language: "" });
    }
    if (editor.source.trim()) await checkProgram();
  } catch (error) {
    change({ error: messageOf(error) });
  }
}

// Clang takes seconds to start. Where it is on the device, and the last program needs it, it starts now.
bytesWanted(Object.values(clang.packs)).then((bytes) => {
  change({ bytesWanted: bytes });
  if (!bytes && languageOf(currentSubmission()) !== "python") warmUp();
});
