// The actions on the program in the editor: check it, look for its repair, and apply that.

import { python, solver } from "../../app/solver.js";
import { newest } from "../../runtime/newest.js";
import { bytesWanted } from "../../runtime/packs.js";
import { Player } from "../../ui/player.js";
import { Editor } from "./editor.js";
import { findRepair, judge, languageOf, messageOf, readSource } from "./judging.js";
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
/** @import { Choice, Progress } from "./judging.js" */
/** @import { Result } from "./state.js" */

const WARM_UP_AFTER = 300; // milliseconds

/** Call it to end the check or the search under way, if there is one. */
const nextCheck = newest();
const nextWarmUp = newest();

export const editor = new Editor((isByUser) => {
  change({ file: null, error: null });
  if (check.searching) stop();
  if (isByUser) warmUp();
});

/** @param {import("./class/state.js").Settings} settings @returns {Choice} */
export function currentChoice(settings = check) {
  const { form, isStrict, needsFiles, fileName } = settings;
  const { language } = check;
  const files = needsFiles ? fileName.trim() || "lift" : "";
  return { source: editor.source, language, form, isStrict, files, ...ownTests(settings) };
}

/** The result describes another program, or other options, than those on screen. */
export function isStale() {
  const [then, now] = [check.result?.choice, currentChoice()];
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
    const name = languageOf(currentChoice());
    const isBegun = editor.source.trim().includes("\n") && !check.progress;
    if (signal.aborted || !isBegun || name === "other") return;
    languages[name].warmUp(editor.source);
    python.make_suite(check.form === "hdu" ? "hdu" : "single", check.isStrict).catch(() => {});
  }, WARM_UP_AFTER);
}

/** With what is needed to draw it.
 * @param {Choice} choice @param {Report} report @returns {Promise<Result>} */
export async function resultOf(choice, report) {
  const { building, ride } = report;
  const solved = building && (await python.solve(building));
  const player = ride && new Player(ride.floors.length, ride.astray);
  return { choice, report, solved, player };
}

/** Put it on screen in place of the last, and look for its repair. @param {Result | null} result */
export function showResult(result) {
  check.result?.checking?.close().catch(() => {});
  change({ result, repair: null, searching: null, searchError: null, help: 0 });
  if (result && result.report.verdict !== "accepted") search();
}

export async function checkProgram() {
  const signal = nextCheck();
  showResult(null);
  change({ error: null });
  const choice = currentChoice();
  const onProgress = (/** @type {Progress} */ progress) => signal.aborted || change({ progress });
  /** @type {Checking | undefined} */
  let checking;
  try {
    refuseIfNoTests();
    const judged = await judge(choice, { languages, signal, onProgress });
    checking = judged.checking;
    const result = await resultOf(choice, judged.report);
    signal.throwIfAborted();
    change({ progress: null });
    showResult({ ...result, checking });
  } catch (error) {
    checking?.close().catch(() => {});
    if (signal.aborted) return;
    change({ error: messageOf(error), progress: null });
  }
  bringIntoView(".outcome");
}

/** @param {string} selector */
function bringIntoView(selector) {
  requestAnimationFrame(() =>
    document.querySelector(selector)?.scrollIntoView({ block: "nearest" }),
  );
}

async function search() {
  const { result } = check;
  if (!result || isStale()) return;
  const signal = nextCheck();
  const onProgress = (/** @type {Progress} */ searching) => signal.aborted || change({ searching });
  onProgress({ stage: "repair", fraction: 0, services: [] });
  try {
    const repair = await findRepair(result.choice, result.checking, {
      languages,
      signal,
      onProgress,
    });
    change({ repair, searching: null });
  } catch (error) {
    if (!signal.aborted) change({ searchError: messageOf(error), searching: null });
  }
  if (!signal.aborted && check.help) bringIntoView(".help");
}

/** The next step of help. A search that was stopped starts again. */
export function askForHelp() {
  const isWaiting = check.help && !check.repair;
  change({ help: isWaiting ? check.help : check.help + 1, searchError: null });
  if (!check.repair && !check.searching) search();
  bringIntoView(".help");
}

export function applyRepair() {
  const [before, after] = [editor.source, check.repair?.source];
  if (after) replaceProgram(after, { before, after });
}

export function undoRepair() {
  if (check.applied) replaceProgram(check.applied.before, null);
}

/** @param {string} source @param {typeof check.applied} applied */
function replaceProgram(source, applied) {
  editor.source = source;
  change({ applied });
  checkProgram();
}

export function stop() {
  nextCheck();
  for (const service of check.progress?.services ?? []) {
    if (service !== solver && !service.isReady) service.stop(); // its download too
  }
  change({ progress: null, searching: null });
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
      editor.source = source;
      change({ file, language: "" });
    }
    if (editor.source.trim()) await checkProgram();
  } catch (error) {
    change({ error: messageOf(error) });
  }
}

bytesWanted(Object.values(clang.packs)).then((bytes) => change({ bytesWanted: bytes }));
