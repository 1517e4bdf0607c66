// Checks one source, and finds its repair. The solver's Python thinks up the inputs and judges the
// runs; it never runs the program.

import limits from "#generated/limits.json";
import { readText } from "../../app/files.js";
import { python, solver } from "../../app/solver.js";
import { say } from "../../app/words.js";
import { detect, isProgram } from "../../languages/detect.js";
import { answering } from "../../languages/languages.js";
import { Refusal } from "../../runtime/refusal.js";
import { isNamedAs } from "./files.js";

/** @import { Checking, Job, Message, Repair, Report, Turn } from "#generated/page" */
/** @import { Languages } from "../../languages/languages.js" */
/** @import { Service } from "../../runtime/service.js" */
/** What the user chose. An empty `language` or `form` is for the checker to find.
 * @typedef {Pick<Job, "source" | "isStrict" | "files" | "testFiles" | "puzzles">
 *   & {language: string, form: string, wantsScore?: boolean, isGuess?: boolean}} Submission */
/** @typedef {{stage: string, fraction: number, services: Service[]}} CheckProgress */
/** Where a check is made, and who is told how it goes.
 * @typedef {{languages: Languages, signal: AbortSignal, onProgress: (progress: CheckProgress) => void}} Context */

/** @param {Pick<Submission, "source" | "language">} submission */
export const languageOf = ({ source, language }) =>
  /** @type {ReturnType<typeof detect>} */ (language || detect(source));

/** @param {Pick<Submission, "form">} submission */
const formOf = ({ form }) => /** @type {Job["form"]} */ (form || undefined);

const tooLong = () =>
  new Refusal("error.long-source", { kilobytes: limits.MAX_SOURCE_BYTES / 1000 });

/** @param {unknown} error @returns {Message} */
export function messageOf(error) {
  if (error instanceof Refusal) return error;
  return { code: "error.failed", values: { name: "Check", why: String(error) } };
}

/** A Python source that is not UTF-8 may name its encoding on one of its first two lines. */
const CODING_LINE = /^(?:.*\r?\n)?[ \t]*#.*?coding[:=][ \t]*([-\w.]+)/;

/** @param {File} file @param {string} [encoding] */
export async function readSource(file, encoding) {
  if (file.size > limits.MAX_SOURCE_BYTES) throw tooLong();
  let source = await readText(file, encoding);
  const named = source.includes("\ufffd") && CODING_LINE.exec(source)?.[1];
  if (named && !encoding) source = await readText(file, named.replace(/^cp936$/i, "gbk"));
  if (!source.trim()) throw new Refusal("check.empty-file");
  const isSource = isNamedAs("source", file) || isProgram(source);
  if (!isSource || source.includes("\0")) throw new Refusal("check.not-source");
  return source.replace(/\r\n?/g, "\n");
}

/** @param {Submission} submission @returns {Job} */
function jobOf(submission) {
  const { source, isStrict, files, testFiles, puzzles, wantsScore = false } = submission;
  const language = languageOf(submission);
  if (!source.trim()) throw new Refusal("check.no-program");
  if (source.length > limits.MAX_SOURCE_BYTES) throw tooLong();
  if (language === "other") throw new Refusal("check.other-language");
  const form = formOf(submission);
  const { isGuess = !submission.language } = submission;
  return { source, language, isGuess, form, isStrict, files, testFiles, puzzles, wantsScore };
}

/** Ahead of need. @param {Pick<Submission, "form" | "isStrict">} submission */
export function makeSuite(submission) {
  python.make_suite(formOf(submission), submission.isStrict).catch(() => {});
}

/** Throws a Refusal: its own, or a service's fault. The caller closes the `checking` that it gives.
 * @param {Submission} submission @param {Context} context @returns {Promise<{report: Report, checking: Checking}>} */
export async function judge(submission, context) {
  const job = jobOf(submission);
  const services = [solver, ...context.languages[job.language].services];
  context.onProgress({ stage: "compile", fraction: 0, services });
  await solver.ready(); // first, so that the two downloads do not compete
  context.languages[job.language].warmUp(job.source);
  const checking = await python.checking(job);
  try {
    const first = await checking.check();
    makeSuite(submission);
    const { report } = await drive(checking, first, context, services);
    return { report: /** @type {Report} */ (report), checking };
  } catch (error) {
    checking.close().catch(() => {});
    throw error;
  }
}

/** With no live `checking`, it checks the program again first.
 * @param {Submission} submission @param {Checking | undefined} checking @param {Context} context
 * @returns {Promise<{repair: Repair, report: Report}>} */
export async function findRepair(submission, checking, context) {
  const live = checking?.isAlive ? checking : (await judge(submission, context)).checking;
  try {
    const services = [solver, ...context.languages[jobOf(submission).language].services];
    const turn = await drive(live, await live.repair(), context, services);
    return /** @type {{repair: Repair, report: Report}} */ (turn);
  } finally {
    if (live !== checking) live.close().catch(() => {});
  }
}

/** Answer its asks, until a turn has none.
 * @param {Checking} checking @param {Turn} first @param {Context} context @param {Service[]} services */
async function drive(checking, first, { languages, signal, onProgress }, services) {
  const answer = answering(languages, signal);
  let turn = first;
  while (turn.ask) {
    signal.throwIfAborted();
    onProgress({ stage: turn.stage, fraction: turn.fraction, services });
    const reply = await answer(turn.ask);
    signal.throwIfAborted();
    turn = await checking.advance(reply);
  }
  signal.throwIfAborted();
  const { refusal, test } = turn;
  if (refusal && test) throw new Refusal("own.bad", { name: test, why: say(refusal) });
  if (refusal) throw new Refusal(refusal.code, refusal.values);
  return turn;
}
