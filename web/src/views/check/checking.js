// The state of the Check view, and its actions on one program.

import { solver } from "../../app/solver.js";
import { update } from "../../app/state.js";
import { clang } from "../../languages/cpp/cpp.js";
import { newest } from "../../runtime/newest.js";
import { bytesWanted } from "../../runtime/packs.js";
import { Refusal } from "../../runtime/refusal.js";
import { Editor } from "./editor.js";
import { judge, LANGUAGES, languageOf, readSource } from "./judging.js";

/** @import { Message } from "#generated/page" */
/** @import { Job, Progress, Result } from "./judging.js" */
/** A pupil's program. With neither `result` nor `error`, it is still to check.
 * @typedef {{file: File, result?: Result, error?: Message}} Pupil */

export const check = {
  language: "",
  form: "",
  isStrict: false,
  /** The editor's program came from this, and has not been edited since. */
  file: /** @type {File | null} */ (null),
  progress: /** @type {Progress | null} */ (null),
  result: /** @type {Result | null} */ (null),
  error: /** @type {Message | null} */ (null),
  pupils: /** @type {Pupil[]} */ ([]),
  /** The class or one of its reports is on screen, in place of the user's own program. */
  isInClass: false,
  /** The pupil whose report is on screen, in place of the class. */
  pupil: /** @type {Pupil | null} */ (null),
  /** Of the compiler, still to download. */
  bytesWanted: 0,
};

/** Call it to end the check under way, if there is one. */
export const nextCheck = newest();
const nextWarmUp = newest();

/** @param {Partial<typeof check>} changes */
export function change(changes) {
  Object.assign(check, changes);
  update();
}

export const editor = new Editor((isByUser) => {
  change({ file: null, error: null });
  if (isByUser) warmUp();
});

/** @returns {Job} */
export const currentJob = () => {
  const { language, form, isStrict } = check;
  return { source: editor.source, language, form, isStrict };
};

/** The result describes another program, or other options, than those on screen. */
export const isStale = () => JSON.stringify(check.result?.job) !== JSON.stringify(currentJob());

/** Start the language while the user is still pasting, once the first answer's download is done. */
function warmUp() {
  const signal = nextWarmUp();
  setTimeout(async () => {
    await solver.ready().catch(() => {});
    const name = languageOf(currentJob());
    const isBegun = editor.source.trim().includes("\n") && !check.progress;
    if (!signal.aborted && isBegun && name !== "other") LANGUAGES[name].warmUp(editor.source);
  }, 300);
}

/** @param {unknown} error @returns {Message} */
export const messageOf = (error) =>
  error instanceof Refusal
    ? error
    : { code: "error.failed", values: { name: "Check", why: String(error) } };

export async function checkProgram() {
  const signal = nextCheck();
  change({ result: null, error: null });
  try {
    const result = await judge(
      currentJob(),
      signal,
      (progress) => signal.aborted || change({ progress }),
    );
    signal.throwIfAborted();
    change({ result, progress: null });
  } catch (error) {
    if (signal.aborted) return;
    change({ error: messageOf(error), progress: null });
  }
  requestAnimationFrame(() =>
    document.querySelector(".outcome")?.scrollIntoView({ block: "nearest" }),
  );
}

export function stop() {
  nextCheck();
  for (const service of check.progress?.services ?? []) {
    if (service !== solver && !service.isReady) service.stop(); // its download too
  }
  change({ progress: null });
}

/** @param {File} file @param {string} [encoding] */
export async function openProgram(file, encoding) {
  const signal = nextCheck();
  change({ progress: null });
  try {
    const source = await readSource(file, encoding);
    if (signal.aborted) return;
    if (!encoding) leaveClass();
    editor.source = source;
    change({ file, language: "" });
    await checkProgram();
  } catch (error) {
    change({ error: messageOf(error) });
  }
}

export function leaveClass() {
  if (!check.isInClass) return;
  stop();
  editor.giveBack();
  change({ isInClass: false, pupil: null, result: null, error: null });
}

bytesWanted(Object.values(clang.packs)).then((bytes) => change({ bytesWanted: bytes }));
