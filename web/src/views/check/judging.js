// Checks one source. The solver's Python thinks up the inputs and judges the runs; it never runs
// the program.

import limits from "#generated/limits.json";
import { readText } from "../../app/files.js";
import { python, solver } from "../../app/solver.js";
import { c, cpp } from "../../languages/cpp/cpp.js";
import { detect } from "../../languages/detect.js";
import { python as pythonLanguage } from "../../languages/python/python.js";
import { Refusal } from "../../runtime/refusal.js";
import { Player } from "../../ui/player.js";

/** @import { Finding, Report, Run, Solved } from "#generated/page" */
/** @import { Service } from "../../runtime/service.js" */
/** An empty `language` or `form` is for the checker to find.
 * @typedef {{source: string, language: string, form: string, isStrict: boolean}} Job */
/** `solved` is the building to draw: the ride's if there is one, else the failing one.
 * @typedef {{job: Job, report: Report, warnings: Finding[], solved?: Solved, player?: Player}} Result */
/** @typedef {{stage: string, fraction: number, services: Service[]}} Progress */

export const LANGUAGES = { cpp, c, python: pythonLanguage };

/** @param {Pick<Job, "source" | "language">} job */
export const languageOf = ({ source, language }) =>
  /** @type {ReturnType<typeof detect>} */ (language || detect(source));

const tooLong = () =>
  new Refusal("error.long-source", { kilobytes: limits.MAX_SOURCE_BYTES / 1000 });

/** @param {File} file @param {string} [encoding] */
export async function readSource(file, encoding) {
  if (file.size > limits.MAX_SOURCE_BYTES) throw tooLong();
  const source = await readText(file, encoding);
  if (!source.trim()) throw new Refusal("check.empty-file");
  // Whatever is no other language passes for Python, but a test's data or a note prints nothing.
  const mayBeProgram =
    /\.(c|cc|cpp|cxx|py)$/i.test(file.name) ||
    detect(source) !== "python" ||
    /\b(print|write)\s*[(（]/.test(source);
  if (source.includes("\0") || !mayBeProgram) throw new Refusal("check.not-source");
  return source.replace(/\r\n?/g, "\n");
}

/** Throws a Refusal: its own, or a service's fault.
 * @param {Job} job @param {AbortSignal} signal @param {(progress: Progress) => void} onProgress
 * @returns {Promise<Result>} */
export async function judge(job, signal, onProgress) {
  const { source } = job;
  const name = languageOf(job);
  if (!source.trim()) throw new Refusal("check.no-program");
  if (source.length > limits.MAX_SOURCE_BYTES) throw tooLong();
  if (name === "other") throw new Refusal("check.other-language");
  const form = /** @type {Report["form"]} */ (job.form || undefined);
  const services = [solver, ...LANGUAGES[name].services];
  onProgress({ stage: "compile", fraction: 0, services });
  await solver.ready(); // first, so that the two downloads do not compete

  const [{ said, program }, checking] = await Promise.all([
    prepare(source, name, !job.language, signal),
    python.check(form, job.isStrict), // it makes its tests meanwhile
  ]);
  try {
    if (!program) return { job, report: await python.refused(source, said, form), warnings: [] };
    let turn = await checking.advance([]);
    while (!turn.report) {
      signal.throwIfAborted();
      onProgress({ ...turn, services });
      /** @type {Run[]} */
      const runs = [];
      for (const order of turn.orders) {
        const run = await program.run(order);
        runs.push(run);
        if (run.effort > 0.1 || !["finished", "crashed"].includes(run.ending)) break;
      }
      turn = await checking.advance(runs);
    }
    const { failure } = turn.report;
    const solved = failure && (await python.solve(failure.ride?.puzzle ?? failure.case));
    const player = failure?.ride && new Player(failure.ride.floors.length, failure.ride.astray);
    return { job, report: turn.report, warnings: await python.warnings(said), solved, player };
  } finally {
    checking.close().catch(() => {});
  }
}

/** What looks like C may be C++ that has only C's headers.
 * @param {string} source @param {keyof typeof LANGUAGES} name @param {boolean} isGuess
 * @param {AbortSignal} signal */
async function prepare(source, name, isGuess, signal) {
  const first = await LANGUAGES[name].prepare(source, signal);
  if (first.program || name !== "c" || !isGuess) return first;
  const second = await cpp.prepare(source, signal);
  return second.said.split("error:").length < first.said.split("error:").length ? second : first;
}
