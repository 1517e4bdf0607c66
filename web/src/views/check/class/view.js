// The class on screen: how it did, its table, and what the teacher can do with it.

import "./class.css";
import { html, nothing } from "lit-html";
import { openPuzzle, openSearch } from "../../../app/input.js";
import { solver } from "../../../app/solver.js";
import { say, t } from "../../../app/words.js";
import { fileButton } from "../../../ui/fields.js";
import { errorBox, loading, progress } from "../../../ui/messages.js";
import { singleTap } from "../../../ui/second-tap.js";
import { chosenFiles } from "../files.js";
import { options } from "../options.js";
import { ownInput, testsChoice } from "../own-tests.js";
import { check } from "../state.js";
import { markTheRest, stopMarking, unfinished } from "./marking.js";
import { restoreOriginal, showOwnProgram, showTable, switchGbk } from "./places.js";
import { bringBack, clearClass, markAgain, receive, receiveTests, undo } from "./roll.js";
import { changeClass, classroom, idOf, markOf, read, SETTINGS } from "./state.js";
import { saveTable, tableView } from "./table.js";

/** @import { Count, News, Roll, Row } from "#generated/page" */
/** @import { Terms } from "./state.js" */
/** @import { Table } from "./table.js" */

const MOST_NAMED = 5;

const addFiles = (/** @type {File[]} */ files) => receive(chosenFiles(files));

/** @param {string[]} names */
function some(names) {
  const all = [...new Set(names)];
  return (all.length > MOST_NAMED ? [...all.slice(0, MOST_NAMED), "…"] : all).join(", ");
}

/** @param {unknown} chooser of any other file */
export function classView(chooser) {
  const { current, table, vetted, storageWarning } = classroom;
  if (!current || !table) return html`<div class="say">${errorBox(check.error)} ${loading()}</div>`;
  const isLost = storageWarning === "class.not-kept";
  return html`<section class="class" aria-label=${t("class")}>
    <div class="heading">
      ${headline(table)}
      <div class="row">
        ${csvButton(table)} ${fileButton(t("class.add"), "class-add", addFiles, true)} ${folderButton("class.add-folder")}
      </div>
    </div>
    <div class="messages">
      ${problem()} ${isLost ? note(t(storageWarning)) : nothing} ${news()} ${doubts(table.rows)} ${gbkSwitch(table.rows)}
    </div>
    <ul class="tally" aria-busy=${isBusy()}>${table.tally.counts.map((count) => tallied(count, table))}</ul>
    ${tableView(table)}
    <div class="afterword">
      ${setAside(current.roll)} ${alikeGroups()} ${leftOut(current.roll)}
      <div class="settings">${testsChoice()} ${options()}</div>
      ${ownInput(receiveTests)} ${optionsChanged(current.terms)}
      ${vetted.notes.slice(0, MOST_NAMED).map((one) => note(say(one)))}
      <div class="row">
        <button @click=${singleTap(showOwnProgram)}>${t("check.restore")}</button> ${chooser}
      </div>
      ${clearing()} ${storageWarning && !isLost ? html`<p class="hint">${t(storageWarning)}</p>` : nothing}
    </div>
  </section>`;
}

const isBusy = () => classroom.isMarking || classroom.isReading;

/** @param {Table} table */
function csvButton(table) {
  const isFinal = isBusy() || !unfinished().length;
  const save = () => saveTable(table, `strange-lift-class${isFinal ? "" : "-unfinished"}.csv`);
  return html`<button class="primary" ?disabled=${isBusy()} @click=${singleTap(save)}>${t(isFinal ? "class.csv" : "class.csv.unfinished")}</button>`;
}

/** @param {string} label */
export const folderButton = (label) => fileButton(t(label), "class-folder", addFiles, true, true);

/** @param {Table} table */
function headline(table) {
  const { isMarking, isReading, troubles, vetted } = classroom;
  const { accepted, students } = table.tally;
  const isLeft = unfinished().length || troubles.size;
  const count = vetted.tests;
  const basis = html`<p class="hint">${t(count ? "class.own-tests" : "class.our-tests", { count })}</p>`;
  const act = singleTap(isMarking ? stopMarking : markTheRest);
  return html`<div class="headline">
    <div>
      <p class="sentence" role="status" aria-busy=${isBusy()}>${t("class.passed", { passed: accepted, count: students })}</p>
      ${isReading ? reading() : nothing}
      ${isMarking && !isReading ? marking(table) : nothing}
      ${isBusy() ? nothing : basis}
    </div>
    <button ?hidden=${!isMarking && (isReading || !isLeft)} @click=${act}>${t(isMarking ? "check.stop" : "class.resume")}</button>
  </div>`;
}

export const reading = () => (solver.isReady ? progress(t("class.reading")) : loading());

/** @param {Table} table */
function marking({ marks }) {
  const downloading = [...classroom.services].find(({ percent }) => percent && percent < 100);
  if (downloading) return loading(downloading);
  const count = marks.length;
  const done = marks.filter(Boolean).length;
  const early = marks.filter((mark) => mark?.isEarly).length;
  if (done < count || !early) return progress(t("class.progress", { done, count }), done / count);
  return progress(t("class.explaining", { count: early }), 1 - early / count);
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

/** @param {News[]} news */
const told = (news) =>
  news.map(({ code, students }) => t(code, { names: some(students.map(read)) })).join(" ");

function news() {
  const last = classroom.current?.undo;
  const button = html`<button @click=${singleTap(undo)}>${t("class.undo")}</button>`;
  return html`${last ? note(told(last.news), button) : nothing}
    ${classroom.news ? note(told(classroom.news) || t("class.unchanged")) : nothing}`;
}

/** Where the files could be read in two ways. @param {Row[]} rows */
function doubts(rows) {
  const codes = new Set(rows.map((row) => row.doubt).filter(Boolean));
  const news = [...codes].map((code) => ({
    code,
    students: rows.filter((row) => row.doubt === code).map((row) => row.student),
  }));
  return news.length ? note(`${told(news)} ${t("class.doubt.hint")}`) : nothing;
}

/** @param {Row[]} rows */
function gbkSwitch(rows) {
  const names = rows.flatMap(({ student, file }) => [student, file]);
  return names.some(({ text, asGbk }) => text !== asGbk) ? gbkButton() : nothing;
}

const gbkButton = () =>
  html`<button class="quiet gbk" @click=${switchGbk}>${t(classroom.isGbk ? "class.utf-8" : "class.gbk")}</button>`;

/** @param {Terms} terms */
function optionsChanged({ settings }) {
  if (SETTINGS.every((name) => check[name] === settings[name])) return nothing;
  return note(
    t("class.changed"),
    html`<button @click=${singleTap(markAgain)}>${t("class.again")}</button>`,
  );
}

/** @param {Count} count @param {Table} table */
function tallied({ label, tone, students, example }, { marks, tally }) {
  const name = t(label);
  const { building, search } = (example !== undefined && marks[example]) || {};
  const show =
    building &&
    html`<button class="quiet line" aria-label=${t("class.show.label", { name })}
    @click=${singleTap(() => (search ? openSearch(search, building) : openPuzzle(building, "watch")))}>${t("class.show")}</button>`;
  return html`<li class=${tone} style="--share: ${(100 * students) / tally.students}%">
    <b>${students}</b> <span>${name}</span> ${show}
  </li>`;
}

/** @param {Roll} roll */
function setAside({ aside }) {
  if (!aside.length) return nothing;
  const item = (/** @type {Row[]} */ work) => html`<li>
    <p>${read(work[0].student)} <span class="hint">${some(work.map((row) => read(row.file).replace(/.*\//, "")))}</span></p>
    <button class="quiet line" @click=${singleTap(() => bringBack(work))}>${t("class.bring-back")}</button>
  </li>`;
  return html`<div class="earlier-work"><h2>${t("class.aside")}</h2><ul>${aside.map(item)}</ul></div>`;
}

function alikeGroups() {
  if (!classroom.alike.length) return nothing;
  const names = (/** @type {Row[]} */ rows) =>
    [...new Set(rows.map((row) => read(row.student)))].join(", ");
  return html`<div class="alike">
    <h2>${t("class.alike")}</h2>
    <ul>${classroom.alike.map((rows) => html`<li>${names(rows)}</li>`)}</ul>
    <p class="hint">${t("class.alike.caution")}</p>
  </div>`;
}

/** @param {Roll} roll */
function leftOut({ skipped, others }) {
  const lines = skipped.map(({ place, why }) =>
    t("class.about", { name: read(place), why: say(why) }),
  );
  const names = others.map((path) => read(path).replace(/.*\//, ""));
  if (names.length) lines.push(t("class.others", { count: names.length, names: some(names) }));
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
  const { current, row } = classroom;
  if (!current) return nothing;
  const score = row && markOf(row)?.score;
  return html`<div class="row way-back">
      <button @click=${singleTap(showTable)}>← ${t("class.back")}</button>
      <b>${row && read(row.student)}</b>
      <span>${score ? t("class.points", { score: score.points }) : nothing}</span>
    </div>
    ${score?.failed.length ? html`<p class="hint">${t("class.failed-tests", { numbers: score.failed.join(", ") })}</p>` : nothing}`;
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
