// The shape in which a class is stored, and the way from each earlier version's.
// A change to what is stored needs a new VERSION, and a migration.

import { Refusal } from "../../../runtime/refusal.js";
import { fromStoredTest } from "../own-tests.js";

/** @import { Class } from "./state.js" */
/** @typedef {{text: string, asGbk: string}} StoredName */
/** The codes that a release has stored stay in the catalogues.
 * @typedef {{code: string, values: Record<string, string | number>}} StoredMessage */
/** @typedef {{source: string, asGbk: string, language: "c" | "cpp" | "python", key: string,
 *   likeness: string}} StoredProgram */
/** @typedef {{student: StoredName, handedAs: string, file: StoredName, place: StoredName,
 *   doubt: string, program?: StoredProgram, trouble?: StoredMessage}} StoredRow */
/** @typedef {{rows: StoredRow[], aside: StoredRow[][], others: StoredName[],
 *   skipped: {place: StoredName, why: StoredMessage}[]}} StoredRoll */
/** @typedef {{form: string, isStrict: boolean, needsFiles: boolean, fileName: string,
 *   tests: "ours" | "puzzle" | "typed", typedInput: string,
 *   testFiles: {name: string, text: string, isPuzzle?: boolean}[]}} StoredSettings */
/** @typedef {{version: number, id: string, settings: StoredSettings, roll: StoredRoll,
 *   undo?: {roll: StoredRoll, news: {code: string, students: StoredName[]}[]}}} StoredClass */

const VERSION = 2;

/** @param {Class} current @returns {StoredClass} */
export const toStored = ({ roll, terms, undo }) => ({ version: VERSION, ...terms, roll, undo });

/** @param {StoredClass} stored @returns {Class} */
export function fromStored(stored) {
  if (stored.version > VERSION) throw new Refusal("class.too-new");
  const { id, settings, roll, undo } = stored.version ? stored : fromVersion1(stored);
  return { roll, terms: { id, settings }, undo };
}

/** It had no `version`. It made a student of each of Moodle's folders, and stored a mark with a
 * row that has no program. @param {any} stored @returns {StoredClass} */
function fromVersion1({ rows: oldRows, skipped, others, terms }) {
  const person = (/** @type {string} */ name) => name.replace(/_assignsubmission_[a-z]+_?$/, "");
  /** @type {StoredRow[]} */
  const all = oldRows.map((/** @type {any} */ { student, file, place, program, mark }) => ({
    student: { text: person(student.text), asGbk: person(student.asGbk) },
    handedAs: student.asGbk,
    file,
    place,
    doubt: "",
    program,
    trouble: mark?.details[0],
  }));
  const withFile = all.filter((row) => row.file.text);
  const rows = all.filter((row) => {
    const theirs = [...withFile, ...all].find((one) => one.student.asGbk === row.student.asGbk);
    return row.file.text || row === theirs;
  });
  const settings = { ...terms.settings, testFiles: terms.settings.testFiles.map(fromStoredTest) };
  return { version: VERSION, id: terms.id, settings, roll: { rows, aside: [], skipped, others } };
}
