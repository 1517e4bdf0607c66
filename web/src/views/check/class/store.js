// Keeps the class on this device. Reports are many and may be long, so they are read one at a time.

import { clear, createStore, delMany, get, getMany, keys, set, setMany } from "idb-keyval";
import packs from "#generated/packs.json";
import { recall, store } from "../../../app/storage.js";
import { changeClass, classroom, idOf } from "./state.js";
import { fromStored, toStored } from "./stored.js";

/** @import { Mark, Report, Row } from "#generated/page" */
/** @import { Class, Terms } from "./state.js" */

const database = createStore("strange-lift:class", "class");
const otherTabs = new BroadcastChannel("strange-lift:class");

/** A result holds for the checker that gave it, so it needs no migration.
 * @param {"mark" | "report"} kind @param {Terms} terms @param {string} program its key */
const resultKey = (kind, terms, program) => [kind, packs.rest.hash, terms.id, program].join();

const programsOf = (/** @type {Class} */ { roll }) =>
  roll.rows.flatMap((row) => row.program?.key ?? []);

/** Not in IndexedDB, whose writes may still be under way at a reload.
 * @returns {Record<string, string>} by each row's id */
const storedEdits = () => ({ ...recall("localStorage", "class-edits") });

/** The page goes on without storage, and says so. @param {() => Promise<unknown>} write */
async function attempt(write) {
  try {
    await write();
  } catch {
    changeClass({ storageWarning: "class.not-kept" });
  }
}

/** Firefox asks the user, who need never answer. */
export async function askToPersist() {
  const isPromised = await navigator.storage?.persist?.().catch(() => false);
  if (isPromised || classroom.storageWarning) return;
  changeClass({ storageWarning: "class.may-be-cleared" });
}

/** @param {Class} current */
export async function keepClass(current) {
  await attempt(() => set("class", toStored(current), database));
  otherTabs.postMessage("changed");
}

export async function forgetClass() {
  await attempt(() => clear(database));
  store("localStorage", "class-edits", {});
  otherTabs.postMessage("changed");
}

/** @param {() => void} listener */
export const onChangeInOtherTab = (listener) => otherTabs.addEventListener("message", listener);

/** @param {Terms} terms @param {string} program its key @param {Mark} mark @param {Report} [report] */
export function keepResult(terms, program, mark, report) {
  /** @type {[string, unknown][]} */
  const entries = [
    [resultKey("mark", terms, program), mark],
    [resultKey("report", terms, program), report],
  ];
  return attempt(() => setMany(entries, database));
}

/** @param {Row} row @param {string | undefined} source */
export function keepEdit(row, source) {
  store("localStorage", "class-edits", { ...storedEdits(), [idOf(row)]: source });
}

/** Undefined where there is no storage. @param {string} key */
const recalled = async (key) => {
  try {
    return await get(key, database);
  } catch {
    return undefined;
  }
};

/** @param {Terms} terms @param {string} program @returns {Promise<Report | undefined>} */
export const recallReport = (terms, program) => recalled(resultKey("report", terms, program));

/** @returns {Promise<Pick<typeof classroom, "current" | "marks" | "edits">>} */
export async function recallClass() {
  const stored = await recalled("class");
  if (!stored) return { current: null, marks: new Map(), edits: new Map() };
  const current = fromStored(stored);
  const programs = programsOf(current);
  const markKeys = programs.map((program) => resultKey("mark", current.terms, program));
  /** @type {Map<string, Mark>} */
  const marks = new Map();
  for (const [at, mark] of (await getMany(markKeys, database)).entries()) {
    if (mark) marks.set(programs[at], mark);
  }
  return { current, marks, edits: new Map(Object.entries(storedEdits())) };
}

/** The results of work that is set aside, or of an earlier marking. @param {Class} current */
export function dropLeftovers(current) {
  const wanted = new Set(["class"]);
  for (const program of programsOf(current)) {
    wanted.add(resultKey("mark", current.terms, program));
    wanted.add(resultKey("report", current.terms, program));
  }
  return attempt(async () => {
    const leftovers = (await keys(database)).filter((key) => !wanted.has(String(key)));
    await delMany(leftovers, database);
  });
}
