// Keeps the class on this device. Reports are many and may be long, so they are read one at a time.

import { clear, createStore, delMany, get, getMany, keys, set, setMany } from "idb-keyval";
import packs from "#generated/packs.json";
import { recall, store } from "../../../app/storage.js";
import { changeClass, idOf } from "./state.js";

/** @import { Count, Mark, Report, Row } from "#generated/page" */
/** @import { Class, classroom, Terms } from "./state.js" */

const database = createStore("strange-lift:class", "class");
const otherTabs = new BroadcastChannel("strange-lift:class");

/** A result holds for the checker that gave it, whose sentences it names.
 * @param {"mark" | "report" | "tally"} kind @param {Terms} terms */
const resultKey = (kind, terms, program = "") => [kind, packs.rest.hash, terms.id, program].join();

/** Not in IndexedDB, whose writes may still be under way at a reload.
 * @returns {Record<string, string | undefined>} by each row's id */
const storedEdits = () => ({ ...recall("localStorage", "class-edits") });

/** The page goes on without storage, and says so. @param {() => Promise<unknown>} write */
async function attempt(write) {
  try {
    await write();
  } catch {
    changeClass({ isUnkept: true });
  }
}

/** @param {Class} roll */
export async function keepClass(roll) {
  await attempt(() => set("class", roll, database));
  otherTabs.postMessage("changed");
}

export async function forgetClass() {
  await attempt(() => clear(database));
  store("localStorage", "class-edits", {});
  otherTabs.postMessage("changed");
}

/** @param {() => void} listener */
export const onChangeInOtherTab = (listener) => otherTabs.addEventListener("message", listener);

/** @param {Terms} terms @param {string} program its key @param {Mark} mark @param {Report} report */
export function keepResult(terms, program, mark, report) {
  /** @type {[string, unknown][]} */
  const entries = [
    [resultKey("mark", terms, program), mark],
    [resultKey("report", terms, program), report],
  ];
  return attempt(() => setMany(entries, database));
}

/** @param {Terms} terms @param {Count[]} tally */
export const keepTally = (terms, tally) =>
  attempt(() => set(resultKey("tally", terms), tally, database));

/** @param {Row} row @param {string | undefined} source */
export function keepEdit(row, source) {
  store("localStorage", "class-edits", { ...storedEdits(), [idOf(row)]: source });
}

/** @param {Terms} terms @param {string} program @returns {Promise<Report | undefined>} */
export async function recallReport(terms, program) {
  try {
    return await get(resultKey("report", terms, program), database);
  } catch {
    return undefined;
  }
}

/** @returns {Promise<Pick<typeof classroom, "roll" | "marks" | "edits" | "tally">>} */
export async function recallClass() {
  const none = { roll: null, marks: new Map(), edits: new Map(), tally: [] };
  try {
    /** @type {Class | undefined} */
    const roll = await get("class", database);
    if (!roll) return none;
    const { rows, terms } = roll;
    const edits = storedEdits();
    const programs = rows.flatMap((row) => row.program?.key ?? []);
    const markKeys = programs.map((program) => resultKey("mark", terms, program));
    return {
      roll,
      marks: found(programs, await getMany(markKeys, database)),
      edits: found(Object.keys(edits), Object.values(edits)),
      tally: (await get(resultKey("tally", terms), database)) ?? [],
    };
  } catch {
    return none;
  }
}

/** @template Value @param {string[]} names @param {(Value | undefined)[]} values */
function found(names, values) {
  /** @type {Map<string, Value>} */
  const byName = new Map();
  for (const [at, value] of values.entries()) {
    if (value !== undefined) byName.set(names[at], value);
  }
  return byName;
}

/** What belongs to rows that were replaced, or to an earlier marking. @param {Class} roll */
export function dropLeftovers({ rows, terms }) {
  const wanted = new Set(["class", resultKey("tally", terms)]);
  for (const { program } of rows) {
    wanted.add(resultKey("mark", terms, program?.key));
    wanted.add(resultKey("report", terms, program?.key));
  }
  return attempt(async () => {
    const leftovers = (await keys(database)).filter((key) => !wanted.has(String(key)));
    await delMany(leftovers, database);
  });
}
