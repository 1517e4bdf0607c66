// The class's table: a row for each source, and for each student with none. And the same as a CSV.

import { html, nothing } from "lit-html";
import { python } from "../../../app/solver.js";
import { say, t } from "../../../app/words.js";
import { frame } from "../../../ui/dialogs/frame.js";
import { saveFile } from "../../../ui/export.js";
import { singleTap } from "../../../ui/second-tap.js";
import { arrange, openChanges, openReport } from "./places.js";
import { remove, rename } from "./roll.js";
import { byName, changeClass, classroom, read } from "./state.js";

/** @import { Mark, Row } from "#generated/page" */
/** @typedef {NonNullable<typeof classroom.table>} Table */

const SIGNS = { passed: "✓ ", doubtful: "⚠ ", failed: "✗ ", plain: "" };

/** The places of the rows, in the order that the user chose. @param {Table} table */
function inOrder({ rows, marks }) {
  const scoreAt = (/** @type {number} */ at) => marks[at]?.score?.points ?? -1;
  const places = [...rows.keys()];
  places.sort((a, b) => byName(read(rows[a].student), read(rows[b].student)));
  if (classroom.order === "score") places.sort((a, b) => scoreAt(b) - scoreAt(a));
  return classroom.isReversed ? places.reverse() : places;
}

/** @param {Table} table */
export function tableView(table) {
  return html`<table class="card" data-testid="class">
      <thead><tr>${sortingHead("student")} ${sortingHead("score")} <th>${t("class.verdict")}</th><td class="more"></td></tr></thead>
      <tbody>${inOrder(table).map((at) => rowView(table.rows[at], table.marks[at], at))}</tbody>
    </table>
    ${classroom.changing ? changeDialog(classroom.changing, table.rows) : nothing}`;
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

/** @param {Row} row @param {Mark | undefined} mark @param {number} at */
function rowView(row, mark, at) {
  const name = read(row.student);
  const [, ...inFolder] = read(row.file).split("/");
  return html`<tr class=${mark?.tone ?? "plain"} data-student=${name} data-file=${read(row.file)}
    data-verdict=${mark?.verdict ?? nothing} data-score=${mark?.score?.points ?? nothing}
    @click=${singleTap(() => openReport(row))}>
    <td>
      ${row.program ? html`<button class="quiet" data-row=${at}>${name}</button>` : html`<b>${name}</b>`}
      <span class="file">${inFolder.join("/") || read(row.file).replace(name, "")}</span>
    </td>
    <td class="score">${mark?.score?.points ?? ""}</td>
    <td><div>
      <span class="outcome-name">${mark ? SIGNS[mark.tone] + t(mark.heading) : t("class.waiting")}</span>
      <span>${mark?.reason.map(say).join(" · ")}</span>
    </div></td>
    <td class="more" @click=${(/** @type {Event} */ event) => event.stopPropagation()}>
      <button class="quiet" aria-label=${t("class.change", { name })} @click=${singleTap(() => openChanges(row))}>⋯</button>
    </td>
  </tr>`;
}

/** @param {Row} row @param {Row[]} rows */
function changeDialog(row, rows) {
  const theirs = rows.filter(({ student }) => student.asGbk === row.student.asGbk);
  /** @param {SubmitEvent} event */
  function submit(event) {
    const fields = new FormData(/** @type {HTMLFormElement} */ (event.target));
    const chosen = fields.has("only") ? [row] : theirs;
    if (event.submitter?.hasAttribute("formnovalidate")) remove(chosen);
    else rename(chosen, String(fields.get("name")).trim());
  }
  const students = new Set(rows.map(({ student }) => read(student)));
  const form = html`<form method="dialog" class="change-student" @submit=${submit}>
    <input name="name" value=${read(row.student)} aria-label=${t("class.name")} list="students" required pattern=".*\\S.*" autocomplete="off" />
    <datalist id="students">${[...students].map((name) => html`<option value=${name}></option>`)}</datalist>
    <p class="hint">${t("class.rename.hint")}</p>
    <label class="inline" ?hidden=${theirs.length === 1}><input type="checkbox" name="only" /> ${t("class.only-file", { name: read(row.file) })}</label>
    <div class="row">
      <button class="primary">${t("class.rename")}</button> <button formnovalidate>${t("own.remove")}</button>
    </div>
  </form>`;
  return frame(read(row.student), form, () => changeClass({ changing: null }));
}

/** If Python fails, the page's error box says so. @param {Table} table @param {string} name */
export async function saveTable(table, name) {
  const places = inOrder(table);
  const rows = places.map((at) => table.rows[at]);
  const marks = places.map((at) => table.marks[at]);
  const cells = await python.csv_cells(rows, marks, classroom.isGbk).catch(() => []);
  const lines = cells.map((line) =>
    line.map(({ sentences, text = "" }) => sentences.map(say).join(" ") || text),
  );
  const text = lines.length ? await python.csv_text(lines).catch(() => "") : "";
  if (text) saveFile(name, text, "text/csv");
}
