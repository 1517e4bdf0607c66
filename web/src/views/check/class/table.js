// The class's table: a row for each source, and for each student with none. And the same as a CSV.

import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { python } from "../../../app/solver.js";
import { isChinese, say, t } from "../../../app/words.js";
import { saveFile } from "../../../ui/export.js";
import { singleTap } from "../../../ui/second-tap.js";
import { arrange, openReport } from "./places.js";
import { byName, classroom, markOf, read, shortName } from "./state.js";

/** @import { Line, Mark, Row } from "#generated/page" */
/** @import { Class } from "./state.js" */

/** The places of the rows, in the order that the user chose. @param {Row[]} rows */
function inOrder(rows) {
  const scoreAt = (/** @type {number} */ at) => markOf(rows[at])?.score ?? -1;
  const places = [...rows.keys()];
  places.sort((a, b) => byName(read(rows[a].student), read(rows[b].student)));
  if (classroom.order === "score") places.sort((a, b) => scoreAt(b) - scoreAt(a));
  return classroom.isReversed ? places.reverse() : places;
}

/** @param {Class} roll */
export function table({ rows }) {
  const { isGbk, isMarking } = classroom;
  const drawn = (/** @type {number} */ at) =>
    guard([rows[at], at, markOf(rows[at]), isGbk, isMarking, isChinese()], () => row(rows[at], at));
  return html`<table class="card" data-testid="class">
    <thead><tr>${sortingHead("student")} ${sortingHead("score")} <th>${t("class.verdict")}</th></tr></thead>
    <tbody>${inOrder(rows).map(drawn)}</tbody>
  </table>`;
}

/** @param {typeof classroom.order} order */
function sortingHead(order) {
  const isChosen = order === classroom.order;
  const isRising = (order === "student") !== classroom.isReversed;
  const [way, sign] = isRising ? ["ascending", "↑"] : ["descending", "↓"];
  const sort = () => arrange({ order, isReversed: isChosen && !classroom.isReversed });
  return html`<th class=${order} aria-sort=${isChosen ? way : nothing}>
    <button class="quiet" @click=${sort}>${t(`class.${order}`)}<span aria-hidden="true">${isChosen ? sign : "↕"}</span></button>
  </th>`;
}

/** @param {Row} one @param {number} at */
function row(one, at) {
  const mark = markOf(one);
  const [, ...inFolder] = read(one.file).split("/");
  const name = shortName(one.student);
  return html`<tr class=${toneOf(mark)} data-student=${read(one.student)} data-file=${read(one.file)}
    data-verdict=${mark?.verdict ?? nothing} data-score=${mark?.score ?? nothing}
    @click=${singleTap(() => openReport(one))}>
    <td>
      ${one.program ? html`<button class="quiet" data-row=${at}>${name}</button>` : html`<b>${name}</b>`}
      <span class="file">${inFolder.join("/") || read(one.file).replace(read(one.student), "")}</span>
    </td>
    <td class="score">${mark?.score ?? ""}</td>
    <td><div><span class="outcome-name">${signOf(mark)}${verdictOf(mark)}</span> <span>${mark && reasonOf(mark)}</span></div></td>
  </tr>`;
}

const hasNotRun = (/** @type {Mark} */ { verdict }) =>
  verdict === "no-program" || verdict === "not-checked";

/** @param {Mark | undefined} mark */
function toneOf(mark) {
  if (!mark || hasNotRun(mark)) return "";
  return mark.verdict === "accepted" ? "passed" : "failed";
}

const signOf = (/** @type {Mark | undefined} */ mark) =>
  ({ passed: "✓ ", failed: "✗ ", "": "" })[toneOf(mark)];

/** @param {Mark | undefined} mark */
function verdictOf(mark) {
  if (mark) return t(`verdict.${mark.verdict}`);
  return t(classroom.isMarking ? "class.waiting" : "verdict.not-checked");
}

/** @param {Mark} mark */
function reasonOf(mark) {
  const { label, line, details } = mark;
  if (hasNotRun(mark)) return say(details[0]);
  return [label && t(label), line && t("check.line", { line })].filter(Boolean).join(" · ");
}

/** @param {Row} one @param {Row[]} alike @returns {Line} */
function lineOf(one, alike) {
  const {
    verdict = "not-checked",
    score,
    label,
    line,
    details = [],
    complaint,
  } = markOf(one) ?? {};
  const student = read(one.student);
  return {
    student,
    file: read(one.file),
    score: String(score ?? ""),
    verdict: t(`verdict.${verdict}`),
    finding: label ? t(label) : "",
    line: String(line || ""),
    alike: alike.map((other) => read(other.student)).filter((other) => other !== student),
    details: details.map(say).join(" ") || (complaint ?? ""),
  };
}

/** If Python fails, the page's error box says so. @param {Class} roll */
export async function saveTable({ rows, alike }) {
  const groups = new Map(alike.flatMap((group) => group.map((at) => [at, group])));
  const lines = rows.map((one, at) => lineOf(one, groups.get(at)?.map((x) => rows[x]) ?? []));
  const headings = Object.keys(lines[0]).map((field) => t(`class.${field}`));
  const text = await python.csv_text(headings, lines).catch(() => "");
  if (text) saveFile("strange-lift-class.csv", text, "text/csv");
}
