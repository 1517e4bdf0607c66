// The state of the class.

import { update } from "../../../app/state.js";

/** @import { RollChange, Mark, Message, FileName, Roll, Row, Table, Vetted } from "#generated/page" */
/** @import { Service } from "../../../runtime/service.js" */
/** @import { check } from "../state.js" */
/** The controls under the editor. @typedef {Pick<typeof check, typeof SETTINGS[number]>} Settings */
/** What a class is marked with. Marks hold for one `id`. @typedef {{id: string, settings: Settings}} Terms */
/** What the last change did, and the roll from before it. @typedef {RollChange} Undo */
/** @typedef {{roll: Roll, terms: Terms, undo?: Undo}} Class */

export const SETTINGS = /** @type {const} */ ([
  "form",
  "isStrict",
  "needsFiles",
  "fileName",
  "tests",
  "typedInput",
  "testFiles",
]);

export const classroom = {
  current: /** @type {Class | null} */ (null),
  /** By each program's key. @type {Map<string, Mark>} */
  marks: new Map(),
  /** Why a program could not be checked, by its key. @type {Map<string, Message>} */
  troubles: new Map(),
  /** The teacher's edits, by each row's id. @type {Map<string, string>} */
  edits: new Map(),
  /** What Python has last made of the rows and their marks. */
  table: /** @type {(Table & {rows: Row[]}) | null} */ (null),
  /** The rows whose programs are the same but for layout. @type {Row[][]} */
  alike: [],
  /** The teacher's own tests. @type {Vetted} */
  vetted: { tests: 0, notes: [] },

  /** What Check shows: the user's own program, the table, or another program in the editor. */
  place: /** @type {"own" | "table" | "report"} */ ("own"),
  /** Whose report that is. Null for a file from outside the class. */
  row: /** @type {Row | null} */ (null),
  isGbk: false,
  order: /** @type {"student" | "score"} */ ("student"),
  isReversed: false,

  isReading: false,
  isMarking: false,
  /** Those that the marking has waited for. @type {Set<Service>} */
  services: new Set(),
  /** Why the marking has stopped. */
  error: /** @type {Message | null} */ (null),
  /** What late work did, where there is nothing to undo. @type {RollChange["news"] | null} */
  news: null,
  /** The row whose student is being renamed or removed. */
  changing: /** @type {Row | null} */ (null),
  isClearing: false,
  /** The catalogue's code, if the browser may lose the class. */
  storageWarning: "",
};

/** @param {Partial<typeof classroom>} changes */
export function changeClass(changes) {
  Object.assign(classroom, changes);
  update();
}

/** Chinese names go by pinyin. */
export const byName = new Intl.Collator("zh", { numeric: true }).compare;

/** As the user wants it read. @param {FileName} name */
export const read = (name) => (classroom.isGbk ? name.asGbk : name.text);

/** The teacher's edits are stored under this. @param {Row} row */
export const idOf = ({ handedAs, file, program }) => [handedAs, file.asGbk, program?.key].join("/");

/** Undefined while it waits. @param {Row} row */
export const markOf = (row) => classroom.table?.marks[classroom.table.rows.indexOf(row)];
