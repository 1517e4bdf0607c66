// Marks the class's programs, in several lanes at once. Each lane has a compiler and runners of its
// own. The first borrows the editor's, and gives way whenever the editor needs them.

import { python } from "../../../app/solver.js";
import { onUpdate, update } from "../../../app/state.js";
import { newLanguages } from "../../../languages/languages.js";
import { bytesWanted } from "../../../runtime/packs.js";
import { judge, messageOf } from "../judging.js";
import { check, languages } from "../state.js";
import { changeClass, classroom, markOf } from "./state.js";
import { keepResult, keepTally } from "./store.js";

/** @import { Mark, Program, Reply, Row, Standing } from "#generated/page" */
/** @import { Languages } from "../../../languages/languages.js" */
/** @import { Terms } from "./state.js" */

const MOST_LANES = 4;
const GIGABYTES_A_LANE = 2;
const USUAL_GIGABYTES = 4; // for a browser that does not tell
const PATIENCE = 2; // whole time limits that a program may use up before it counts as a runaway
const MOST_PAUSED = 8; // programs in one lane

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

const servicesOf = (/** @type {Languages} */ lane) =>
  Object.values(lane).flatMap((language) => language.services);

/** @param {Languages} lane @param {Program} program */
const hasStarted = (lane, { language }) => lane[language].services[0].isReady;

const isEditorBusy = () => Boolean(check.progress ?? check.searching);

/** @type {(() => void)[]} */
const waitingForEditor = [];
onUpdate(() => {
  if (!isEditorBusy()) for (const goOn of waitingForEditor.splice(0)) goOn();
});

/** From a start until all are marked, or until it is stopped. */
class Marking {
  #life = new AbortController();
  #terms;
  /** The keys of the programs that it has begun. @type {Set<string>} */
  #begun = new Set();
  /** Under way when a worker ended. Each is tried again, alone. @type {Program[]} */
  #suspects = [];
  /** @type {Set<Languages>} */
  #working = new Set();
  /** Those that are taken up by a runaway. @type {Set<Languages>} */
  #held = new Set();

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
    const { signal } = this.#life;
    this.#working.add(lane);
    await this.#markWaiting(lane);
    while (this.#working.size === 1 && this.#suspects.length && !signal.aborted) {
      await this.#mark(/** @type {Program} */ (this.#suspects.pop()), lane, MOST_PAUSED, true);
      await this.#markWaiting(lane);
    }
    if (signal.aborted) return;
    this.#working.delete(lane);
    rest(lane);
    if (!this.#working.size) stopMarking();
  }

  /** @param {Languages} lane */
  async #markWaiting(lane) {
    for (let program = this.#take(lane); program; program = this.#take(lane)) {
      await this.#mark(program, lane, 0, false);
    }
  }

  /** A runaway keeps its lane while another lane moves on. If none does, it pauses for the rest.
   * @param {Languages} lane @param {number} paused how many runaways that makes in this lane */
  async #letOthersPass(lane, paused) {
    const isMoving = (/** @type {Languages} */ other) => other !== lane && !this.#held.has(other);
    this.#held.delete(lane);
    while (paused <= MOST_PAUSED && ![...this.#working].some(isMoving)) {
      const program = this.#take(lane);
      if (!program) break;
      await this.#mark(program, lane, paused, false);
    }
    this.#held.add(lane);
  }

  /** A language is slow to start and takes memory, so each lane keeps to its own while it can.
   * @param {Languages} lane */
  #take(lane) {
    if (this.#life.signal.aborted) return undefined;
    const waiting = (classroom.roll?.rows ?? [])
      .flatMap((row) => (row.program && !markOf(row) ? [row.program] : []))
      .filter(({ key }) => !this.#begun.has(key));
    const program =
      waiting.find((one) => hasStarted(lane, one)) ??
      waiting.find((one) => !lanes.some((other) => hasStarted(other, one))) ??
      waiting[0];
    if (program) this.#begun.add(program.key);
    return program;
  }

  /** @param {Program} program @param {Languages} lane @param {number} paused @param {boolean} isAlone */
  async #mark(program, lane, paused, isAlone) {
    try {
      await this.#record(program, await this.#judge(program, lane, paused));
    } catch (error) {
      if (this.#life.signal.aborted) return;
      const why = messageOf(error);
      if (FOR_THE_WHOLE_CLASS.test(why.code)) {
        stopMarking();
        changeClass({ error: why });
      } else if (WORKER_ENDED.test(why.code) && !isAlone) {
        this.#suspects.push(program);
      } else {
        const details = [{ code: why.code, values: why.values }];
        await this.#record(program, { verdict: "not-checked", score: undefined, details });
      }
    } finally {
      this.#held.delete(lane);
    }
  }

  /** @param {Program} program @param {Languages} lane @param {number} paused */
  async #judge({ source, language, key }, lane, paused) {
    let wasted = 0;
    /** @param {Reply} reply */
    const giveWay = async ({ facts }) => {
      wasted += facts.find((fact) => fact.limitExceeded)?.effort ?? 0;
      if (wasted >= PATIENCE) await this.#letOthersPass(lane, paused + 1);
      if (lane === languages && isEditorBusy()) {
        await new Promise((goOn) => waitingForEditor.push(() => goOn(null)));
      }
    };
    await downloadOnce(lane, language);
    const choice = { ...this.#terms.choice, source, language, wantsScore: true };
    const bench = { languages: lane, signal: this.#life.signal, onProgress() {}, giveWay };
    const { report, checking } = await judge(choice, bench);
    const mark = await checking.mark();
    await checking.close();
    this.#life.signal.throwIfAborted();
    await keepResult(this.#terms, key, mark, report);
    return mark;
  }

  /** @param {Program} program @param {Mark} mark */
  async #record({ key }, mark) {
    if (classroom.roll?.terms.id !== this.#terms.id) return;
    classroom.marks.set(key, mark);
    await recount();
  }
}

/** The first lane downloads a language, and the others find it kept.
 * @param {Languages} lane @param {Program["language"]} language */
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
  for (const service of servicesOf(lane)) {
    if (lane !== languages || (!service.isReady && !isEditorBusy())) service.stop();
  }
}

/** @type {Marking | null} */
let marking = null;

/** All that have no mark. Late work joins a marking that is under way. */
export function markClass() {
  const { roll } = classroom;
  if (!roll || roll.rows.every(markOf)) return;
  marking ??= new Marking(roll.terms);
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
  for (const [key, mark] of classroom.marks) {
    if (mark.verdict === "not-checked") classroom.marks.delete(key);
  }
  markClass();
}

/** @param {Row} row @returns {Standing} */
function standingOf(row) {
  const { verdict = "not-checked", score, label = "", building } = markOf(row) ?? {};
  return { student: row.student.asGbk, verdict, score, label, floors: building?.k.length ?? 0 };
}

export async function recount() {
  const { roll } = classroom;
  if (!roll) return;
  const tally = await python.tally(roll.rows.map(standingOf)).catch(() => null);
  if (!tally || roll !== classroom.roll) return update();
  changeClass({ tally });
  await keepTally(roll.terms, tally);
}
