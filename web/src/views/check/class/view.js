// The class on screen: how it did, its table, and what the teacher can do with it.

import "./class.css";
import { html, nothing } from "lit-html";
import { openPuzzle } from "../../../app/input.js";
import { solver } from "../../../app/solver.js";
import { say, t } from "../../../app/words.js";
import { fileButton } from "../../../ui/fields.js";
import { errorBox, loading, progress } from "../../../ui/messages.js";
import { singleTap } from "../../../ui/second-tap.js";
import { options } from "../options.js";
import { ownInput, testsChoice } from "../own-tests.js";
import { check } from "../state.js";
import { chosenFiles } from "./files.js";
import { markTheRest, stopMarking } from "./marking.js";
import { restoreOriginal, showOwnProgram, showTable, switchGbk } from "./places.js";
import { clearClass, markAgain, receive, undoLateWork } from "./roll.js";
import { changeClass, classroom, idOf, markOf, read, SETTINGS, shortName } from "./state.js";
import { saveTable, table } from "./table.js";

/** @import { Count, Name, Row } from "#generated/page" */
/** @import { Class } from "./state.js" */

const MOST_NAMED = 5;

const addFiles = (/** @type {File[]} */ files) => receive(chosenFiles(files));

/** @param {string[]} names */
const some = (names) =>
  (names.length > MOST_NAMED ? [...names.slice(0, MOST_NAMED), "…"] : names).join(", ");

/** @param {unknown} chooser of any other file */
export function classView(chooser) {
  const { roll } = classroom;
  if (!roll) return progress(t("loading"));
  return html`<section class="class" aria-label=${t("class")}>
    <div class="heading">
      ${headline(roll)}
      <div class="row">
        <button class="primary" @click=${singleTap(() => saveTable(roll))}>${t("class.csv")}</button>
        ${fileButton(t("class.add"), "class-add", addFiles, true)} ${folderButton("class.add-folder")}
      </div>
    </div>
    <div class="messages">${problem()} ${news()} ${gbkSwitch(roll)}</div>
    <ul class="tally" aria-busy=${classroom.isMarking}>${classroom.tally.map((count) => tallied(count, roll))}</ul>
    ${table(roll)}
    <div class="afterword">
      ${alikeGroups(roll)} ${leftOut(roll)}
      <div class="settings">${testsChoice()} ${options()}</div>
      ${ownInput((tests) => receive([], tests))} ${optionsChanged(roll)}
      ${roll.terms.notes.slice(0, MOST_NAMED).map((one) => note(say(one)))}
      <div class="row">
        <button @click=${singleTap(showOwnProgram)}>${t("check.restore")}</button> ${chooser}
      </div>
      ${clearing()}
    </div>
  </section>`;
}

/** @param {string} label */
export const folderButton = (label) => fileButton(t(label), "class-folder", addFiles, true, true);

/** @param {Class} roll */
function headline({ rows, terms }) {
  const { isMarking, isReading } = classroom;
  const students = (/** @type {Row[]} */ some) => new Set(some.map((x) => x.student.asGbk)).size;
  const passed = students(rows.filter((row) => markOf(row)?.verdict === "accepted"));
  const isLeft = rows.some((row) => row.program && markOf(row)?.score === undefined);
  const count = terms.tests;
  const basis = html`<p class="hint">${t(count ? "class.own-tests" : "class.our-tests", { count })}</p>`;
  const act = singleTap(isMarking ? stopMarking : markTheRest);
  return html`<div class="headline">
    <div>
      <p class="sentence" role="status" aria-busy=${isMarking}>${t("class.passed", { passed, count: students(rows) })}</p>
      ${isReading ? reading() : nothing}
      ${isMarking && !isReading ? marking(rows) : nothing}
      ${isMarking || isReading ? nothing : basis}
    </div>
    <button ?hidden=${!isMarking && !isLeft} @click=${act}>${t(isMarking ? "check.stop" : "class.resume")}</button>
  </div>`;
}

export const reading = () => (solver.isReady ? progress(t("class.reading")) : loading());

/** @param {Row[]} rows */
function marking(rows) {
  const downloading = [...classroom.services].find(({ percent }) => percent && percent < 100);
  if (downloading) return loading(downloading);
  const done = rows.filter(markOf).length;
  return progress(t("class.progress", { done, count: rows.length }), done / rows.length);
}

function problem() {
  const stalled = [...classroom.services].find(({ fault }) => fault?.code === "download.stalled");
  const halt = stalled?.fault ?? classroom.error;
  if (check.error || !halt) return errorBox(check.error);
  const retry = () => {
    stopMarking();
    markTheRest();
  };
  return errorBox(halt, halt.code.startsWith("download") ? retry : undefined);
}

/** @param {unknown} words @param {unknown} [button] */
const note = (words, button) => html`<div class="changed"><p>${words}</p>${button}</div>`;

function news() {
  const unkept = classroom.isUnkept ? note(t("class.not-kept")) : nothing;
  if (!classroom.news) return unkept;
  const { added, replaced, kept } = classroom.news;
  const told = (/** @type {string} */ code, /** @type {Name[]} */ students) =>
    students.length ? t(code, { names: some(students.map(shortName)) }) : "";
  const words = `${told("class.added", added)} ${told("class.replaced", replaced)}`.trim();
  const undo = html`<button @click=${singleTap(undoLateWork)}>${t("class.undo")}</button>`;
  const isUnchanged = !words && !kept.length && !check.error;
  return html`${unkept} ${words ? note(words, undo) : nothing}
    ${kept.length ? note(told("class.kept", kept)) : nothing}
    ${isUnchanged ? note(t("class.unchanged")) : nothing}`;
}

/** @param {Class} roll */
function gbkSwitch({ rows }) {
  if (rows.every(({ student, file }) => student.text === student.asGbk && file.text === file.asGbk))
    return nothing;
  return gbkButton();
}

const gbkButton = () =>
  html`<button class="quiet gbk" @click=${switchGbk}>${t(classroom.isGbk ? "class.utf-8" : "class.gbk")}</button>`;

/** @param {Class} roll */
function optionsChanged({ terms }) {
  if (SETTINGS.every((name) => check[name] === terms.settings[name])) return nothing;
  return note(
    t("class.changed"),
    html`<button @click=${singleTap(markAgain)}>${t("class.again")}</button>`,
  );
}

/** @param {Count} count @param {Class} roll */
function tallied({ label, students, example }, { rows }) {
  const all = classroom.tally.reduce((sum, count) => sum + count.students, 0);
  const name = t(label === "verdict.not-checked" && classroom.isMarking ? "class.waiting" : label);
  const building = example === undefined ? undefined : markOf(rows[example])?.building;
  const show =
    building &&
    html`<button class="quiet line" aria-label=${t("class.show.label", { name })}
    @click=${singleTap(() => openPuzzle(building, "watch"))}>${t("class.show")}</button>`;
  return html`<li class=${toneOf(label)} style="--share: ${(100 * students) / all}%">
    <b>${students}</b> <span>${name}</span> ${show}
  </li>`;
}

/** @param {string} label */
function toneOf(label) {
  if (label === "verdict.accepted") return "passed";
  return label === "verdict.no-program" || label === "verdict.not-checked" ? "" : "failed";
}

/** @param {Class} roll */
function alikeGroups({ rows, alike }) {
  if (!alike.length) return nothing;
  const names = (/** @type {number[]} */ group) =>
    [...new Set(group.map((at) => shortName(rows[at].student)))].join(", ");
  return html`<div class="alike">
    <h2>${t("class.alike")}</h2>
    <ul>${alike.map((group) => html`<li>${names(group)}</li>`)}</ul>
    <p class="hint">${t("class.alike.caution")}</p>
  </div>`;
}

/** @param {Class} roll */
function leftOut({ skipped, others }) {
  const lines = skipped.map(({ place, why }) =>
    t("class.about", { name: read(place), why: say(why) }),
  );
  const names = new Set(others.map((path) => read(path).replace(/.*\//, "")));
  if (names.size) lines.push(t("class.others", { count: others.length, names: some([...names]) }));
  return lines.map((line) => html`<p class="hint">${line}</p>`);
}

function clearing() {
  const ask = (/** @type {boolean} */ isClearing) => singleTap(() => changeClass({ isClearing }));
  if (!classroom.isClearing) {
    return html`<div class="row"><button @click=${ask(true)}>${t("class.clear")}</button></div>`;
  }
  return html`<div class="row">
      <button @click=${ask(false)}>${t("cancel")}</button>
      <button class="primary" @click=${singleTap(clearClass)}>${t("class.clear.yes")}</button>
    </div>
    <p role="alert">${t("class.clear.sure")}</p>`;
}

/** Above the editor, while there is a class. */
export function wayBack() {
  const { roll, row } = classroom;
  if (!roll) return nothing;
  const score = row && markOf(row)?.score;
  return html`<div class="row way-back">
    <button @click=${singleTap(showTable)}>← ${t("class.back")}</button>
    <b>${row && shortName(row.student)}</b>
    <span>${typeof score === "number" ? t("class.points", { score }) : nothing}</span>
  </div>`;
}

/** Under the editor, in a student's report. */
export function aboutTheirFile() {
  const { row, edits } = classroom;
  if (!row) return nothing;
  if (!edits.has(idOf(row))) return row.program?.asGbk ? gbkButton() : nothing;
  return html`<p class="hint">${t("class.edited")}
    <button class="quiet line" @click=${singleTap(restoreOriginal)}>${t("class.original")}</button>
  </p>`;
}
