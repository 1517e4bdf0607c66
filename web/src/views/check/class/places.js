// Going between the user's own program, the class's table, and one student's report.
// In the class, the editor and the controls under it are borrowed, and given back as they were.

import { beginUnrecordedStep } from "../../../app/history.js";
import { viewOf } from "../../../app/link.js";
import { onUpdate } from "../../../app/state.js";
import { recall, store } from "../../../app/storage.js";
import {
  checkProgram,
  currentSubmission,
  editor,
  resultOf,
  showResult,
  stop,
} from "../checking.js";
import { change, check } from "../state.js";
import { changeClass, classroom, idOf, SETTINGS } from "./state.js";
import { keepEdit, recallReport } from "./store.js";

/** @import { HandedProgram, Row } from "#generated/page" */
/** @import { Settings } from "./state.js" */

/** @type {Partial<typeof check> | null} */
let usersOwn = null;
/** Its id in the history. @type {unknown} */
let reportsEntry;

export const settingsOnScreen = () =>
  /** @type {Settings} */ (Object.fromEntries(SETTINGS.map((name) => [name, check[name]])));

/** How the class is shown outlives the tab, as the class does.
 * @param {Partial<typeof classroom>} changes */
export function arrange(changes) {
  changeClass(changes);
  const { place, isGbk, order, isReversed } = classroom;
  const shown = { place: place === "own" ? "own" : "table", isGbk, order, isReversed };
  store("localStorage", "class-shown", shown);
}

Object.assign(classroom, recall("localStorage", "class-shown"));

/** @param {typeof classroom.place} place @param {Row | null} row */
function goTo(place, row = null) {
  stop();
  showResult(null);
  const { language, file } = check;
  usersOwn ??= { ...settingsOnScreen(), language, file };
  arrange({ place, row, isClearing: false, changing: null });
  editor.giveBack();
  const settings = place === "own" ? usersOwn : classroom.current?.terms.settings;
  change({ language: "", file: null, error: null, ...settings });
  if (place === "own") usersOwn = null;
}

export const showOwnProgram = () => goTo("own");

export function showTable() {
  const { table, row } = classroom;
  goTo("table");
  if (!table || !row) return;
  const button = `[data-row="${table.rows.indexOf(row)}"]`;
  requestAnimationFrame(() => /** @type {HTMLElement} */ (document.querySelector(button))?.focus());
}

/** For a file from outside the class, which must not replace the user's own either. */
export function lendEditor() {
  goTo("report");
  editor.lend("");
}

/** @param {HandedProgram} program */
export const sourceOf = (program) => (classroom.isGbk && program.asGbk) || program.source;

/** With the teacher's edit, if there is one. @param {Row} row */
export async function openReport(row) {
  const { current } = classroom;
  const { program } = row;
  if (!current || !program) return;
  reportsEntry = beginUnrecordedStep("class");
  goTo("report", row);
  const source = classroom.edits.get(idOf(row)) ?? sourceOf(program);
  editor.lend(source);
  change({ language: program.language === "c" ? "" : program.language }); // it may be C++
  scrollTo(0, 0);
  const submission = currentSubmission();
  const report = source === sourceOf(program) && (await recallReport(current.terms, program.key));
  const result = report && (await resultOf(submission, report).catch(() => null));
  const isOvertaken = classroom.row !== row || editor.source !== source || check.progress;
  if (isOvertaken) return;
  if (result) showResult(result);
  else await checkProgram();
}

/** @param {Row} row @param {string | undefined} source */
function noteEdit(row, source) {
  if (source === classroom.edits.get(idOf(row))) return;
  if (source === undefined) classroom.edits.delete(idOf(row));
  else classroom.edits.set(idOf(row), source);
  keepEdit(row, source);
  changeClass({});
}

onUpdate(() => {
  const { row } = classroom;
  if (!row?.program) return;
  noteEdit(row, editor.source === sourceOf(row.program) ? undefined : editor.source);
});

/** Undo in the editor brings the edit back. */
export function restoreOriginal() {
  if (!classroom.row?.program) return;
  editor.source = sourceOf(classroom.row.program);
  checkProgram();
}

/** To rename or remove its student. @param {Row} row */
export function openChanges(row) {
  beginUnrecordedStep("class");
  changeClass({ changing: row });
}

export function switchGbk() {
  arrange({ isGbk: !classroom.isGbk });
  if (classroom.row) openReport(classroom.row);
}

// Back leads from a report to its class, but from another view to the report.
addEventListener("popstate", () => {
  const hasLeftReport = viewOf(location.hash) === "check" && history.state?.id !== reportsEntry;
  if (classroom.row && hasLeftReport) showTable();
  changeClass({ changing: null });
});
