// Marks the class's programs from one queue: every score first, and then the reasons.
// Each lane has a compiler and runners of its own. The first borrows the editor's.

import { python } from "../../../app/solver.js";
import { onUpdate } from "../../../app/state.js";
import { newLanguages } from "../../../languages/languages.js";
import { bytesWanted } from "../../../runtime/packs.js";
import { currentSubmission } from "../checking.js";
import { judge, messageOf } from "../judging.js";
import { check, languages } from "../state.js";
import { changeClass, classroom } from "./state.js";
import { keepResult } from "./store.js";

/** @import { HandedProgram } from "#generated/page" */
/** @import { Languages } from "../../../languages/languages.js" */
/** @import { Terms } from "./state.js" */

const MOST_LANES = 4;
const GIGABYTES_A_LANE = 2;
const USUAL_GIGABYTES = 4; // for a browser that does not tell

/** These would befall every program. */
const FOR_THE_WHOLE_CLASS = /^download/;
/** A worker has ended, and another program may be the cause: the lanes share the solver, and the
 * browser's room for wasm. */
const WORKER_ENDED = /^error\.(failed|died|compiler-died)$/;

function laneCount() {
  const gigabytes = Number(Reflect.get(navigator, "deviceMemory") ?? USUAL_GIGABYTES);
  const most = Math.min(navigator.hardwareConcurrency, gigabytes / GIGABYTES_A_LANE, MOST_LANES);
  return Math.max(1, Math.floor(most));
}

const lanes = [languages, ...Array.from({ length: laneCount() - 1 }, newLanguages)];

/** @param {Languages} lane @param {HandedProgram} program */
const hasStarted = (lane, { language }) => lane[language].services[0].isReady;

const isEditorBusy = () => Boolean(check.progress ?? check.searching);

/** @type {((nothing: null) => void)[]} */
const waitingForEditor = [];
onUpdate(() => {
  if (!isEditorBusy()) for (const goOn of waitingForEditor.splice(0)) goOn(null);
});

/** Those that still lack their score, or its reason. */
export function unfinished() {
  const { current, marks, troubles } = classroom;
  const programs = (current?.roll.rows ?? []).flatMap((row) => row.program ?? []);
  return programs.filter(({ key }) => !troubles.has(key) && (marks.get(key)?.isEarly ?? true));
}

/** From a start until all are marked, or until it is stopped. */
class Marking {
  #life = new AbortController();
  #terms;
  /** The keys of the programs that are in a lane, or among the suspects. @type {Set<string>} */
  #taken = new Set();
  /** Under way when a worker ended. Each is tried again, alone. @type {HandedProgram[]} */
  #suspects = [];
  /** @type {Set<Languages>} */
  #working = new Set();

  /** @param {Terms} terms */
  constructor(terms) {
    this.#terms = terms;
  }

  fillLanes() {
    for (const lane of lanes) if (!this.#working.has(lane)) this.#work(lane);
  }

  stop() {
    this.#life.abort();
    for (const lane of this.#working) rest(lane);
  }

  /** @param {Languages} lane */
  async #work(lane) {
    this.#working.add(lane);
    for (;;) {
      if (lane === languages && isEditorBusy()) {
        await new Promise((goOn) => waitingForEditor.push(goOn));
      }
      if (this.#life.signal.aborted) return;
      const next = this.#next(lane);
      const program = next ?? (this.#working.size === 1 ? this.#suspects.pop() : undefined);
      if (!program) break;
      this.#taken.add(program.key);
      await this.#mark(program, lane, !next);
    }
    this.#working.delete(lane);
    rest(lane);
    await recount();
    if (!this.#working.size && !this.#life.signal.aborted) stopMarking();
  }

  /** A language is slow to start and takes memory, so each lane keeps to its own while it can.
   * @param {Languages} lane @returns {HandedProgram | undefined} */
  #next(lane) {
    const free = unfinished().filter(({ key }) => !this.#taken.has(key));
    const unscored = free.filter(({ key }) => !classroom.marks.has(key));
    const queue = unscored.length ? unscored : free;
    return (
      queue.find((one) => hasStarted(lane, one)) ??
      queue.find((one) => !lanes.some((other) => hasStarted(other, one))) ??
      queue[0]
    );
  }

  /** @param {HandedProgram} program @param {Languages} lane @param {boolean} isAlone */
  async #mark(program, lane, isAlone) {
    try {
      await this.#judge(program, lane);
    } catch (error) {
      if (this.#life.signal.aborted) return;
      const { code, values } = messageOf(error);
      if (FOR_THE_WHOLE_CLASS.test(code)) {
        stopMarking();
        return changeClass({ error: { code, values } });
      }
      if (WORKER_ENDED.test(code) && !isAlone) return void this.#suspects.push(program);
      classroom.troubles.set(program.key, { code, values });
    }
    this.#taken.delete(program.key);
    recount();
  }

  /** A failing program is left once it has its score. Its turn comes again, for the reason.
   * @param {HandedProgram} program @param {Languages} lane */
  async #judge({ source, language, key }, lane) {
    const { signal } = this.#life;
    const score = classroom.marks.get(key)?.score;
    await downloadOnce(lane, language);
    const options = currentSubmission(this.#terms.settings);
    const submission = { ...options, source, language, isGuess: true, wantsScore: !score };
    const { report, checking } = await judge(submission, {
      languages: lane,
      signal,
      onProgress() {},
    });
    const mark = await checking.mark(score).finally(checking.close);
    signal.throwIfAborted();
    classroom.marks.set(key, mark);
    await keepResult(this.#terms, key, mark, report);
  }
}

/** The first lane downloads a language, and the others find it kept.
 * @param {Languages} lane @param {HandedProgram["language"]} language */
async function downloadOnce(lane, language) {
  const [first] = languages[language].services;
  const [own] = lane[language].services;
  if (own.isReady) return;
  changeClass({ services: new Set([...classroom.services, own]) });
  if (own !== first && (await bytesWanted(Object.values(first.packs)))) await first.ready();
}

/** Free its memory. The editor keeps its own workers, but for a download that it does not need.
 * @param {Languages} lane */
function rest(lane) {
  for (const service of Object.values(lane).flatMap((language) => language.services)) {
    if (lane !== languages || (!service.isReady && !isEditorBusy())) service.stop();
  }
}

/** @type {Marking | null} */
let marking = null;

/** All that are unfinished. Late work joins a marking that is under way. */
export function markClass() {
  if (!classroom.current || !unfinished().length) return;
  marking ??= new Marking(classroom.current.terms);
  changeClass({ isMarking: true, error: null });
  marking.fillLanes();
}

export function stopMarking() {
  marking?.stop();
  marking = null;
  changeClass({ isMarking: false, services: new Set() });
}

/** Those too that could not be checked. */
export function markTheRest() {
  classroom.troubles.clear();
  markClass();
  recount();
}

/** @type {Promise<unknown>} */
let lastCount = Promise.resolve();
let isCountDue = false;

/** Python draws up the table anew. Marks that come close together share one count, and a big class
 * waits longer between counts. If Python fails, the page's error box says so. */
export function recount() {
  if (isCountDue) return lastCount;
  isCountDue = true;
  const milliseconds = classroom.table?.rows.length ?? 0;
  const pause = () => new Promise((goOn) => setTimeout(goOn, milliseconds));
  lastCount = lastCount.then(pause).then(count);
  return lastCount;
}

async function count() {
  isCountDue = false;
  const { current, marks, troubles } = classroom;
  if (!current) return;
  const { rows } = current.roll;
  const standings = rows.map(({ student, program, trouble }) => ({
    student: student.asGbk,
    mark: program && marks.get(program.key),
    trouble: program ? troubles.get(program.key) : trouble,
  }));
  const table = await python.tabulate(standings).catch(() => null);
  if (table && current === classroom.current) changeClass({ table: { ...table, rows } });
}
