// The state of the class.

import { update } from "../../../app/state.js";

/** @import { Count, Mark, Message, Name, Roll, Row } from "#generated/page" */
/** @import { Service } from "../../../runtime/service.js" */
/** @import { Choice } from "../judging.js" */
/** @import { check } from "../state.js" */
/** The controls under the editor. @typedef {Pick<typeof check, typeof SETTINGS[number]>} Settings */
/** What a class is marked with. Marks hold for one `id`. `tests` counts the teacher's own.
 * @typedef {{id: string, settings: Settings, choice: Choice, tests: number, notes: Message[]}} Terms */
/** `alike` has groups of places among the rows.
 * @typedef {Roll & {terms: Terms, alike: number[][]}} Class */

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
  roll: /** @type {Class | null} */ (null),
  /** By each program's key. @type {Map<string, Mark>} */
  marks: new Map(),
  /** The teacher's edits, by each row's id. @type {Map<string, string>} */
  edits: new Map(),
  tally: /** @type {Count[]} */ ([]),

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
  /** What the last late work changed. */
  news: /** @type {{added: Name[], replaced: Name[], kept: Name[], before: Class} | null} */ (null),
  isClearing: false,
  isUnkept: false,
};

/** @param {Partial<typeof classroom>} changes */
export function changeClass(changes) {
  Object.assign(classroom, changes);
  update();
}

/** Chinese names go by pinyin. */
export const byName = new Intl.Collator("zh", { numeric: true }).compare;

/** As the user wants it read. @param {Name} name */
export const read = (name) => (classroom.isGbk ? name.asGbk : name.text);

/** Without the words that Moodle adds to every folder. @param {Name} name */
export const shortName = (name) => read(name).replace(/_assignsubmission_file_?$/, "");

/** @param {Row} row */
export const idOf = ({ student, file, program }) =>
  [student.asGbk, file.asGbk, program?.key].join("/");

/** Undefined while it waits. @param {Row} row */
export const markOf = ({ mark, program }) => (program ? classroom.marks.get(program.key) : mark);
