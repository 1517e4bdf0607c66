// Help in steps, for it is homework: first the line, then the edit. Where there is no repair, a
// fresh start, and then its lines one by one.

import { html, nothing } from "lit-html";
import { say, sayAll, t } from "../../app/words.js";
import { progress } from "../../ui/messages.js";
import { singleTap } from "../../ui/second-tap.js";
import { bringIntoView, checkProgram, replaceProgram, searchForRepair, stop } from "./checking.js";
import { startAgain, writeNextLine } from "./fresh-start.js";
import { change, check } from "./state.js";

/** @import { DiffLine, Repair } from "#generated/page" */
/** @import { LineNote } from "./editor.js" */

/** @returns {LineNote[]} */
export function repairNotes() {
  const { repair, helpShown } = check;
  if (!repair?.hint || helpShown === "nothing") return [];
  const message = say(repair.hint);
  return repair.lines.map((line) => ({ line, message, severity: "hint" }));
}

/** @param {string} label @param {string} testId @param {() => unknown} act */
const mainButton = (label, testId, act) =>
  html`<button class="primary" data-testid=${testId || nothing} @click=${singleTap(act)}>${t(label)}</button>`;

const startAgainButton = () => mainButton("help.start-again", "start-again", startAgain);

export function help() {
  const { repair, hasBlanks } = check;
  if (hasBlanks) return nothing;
  if (!repair) return searchStatus();
  if (repair.source) return found(repair);
  return html`<div class="help" data-repair="none">
    <p>${sayAll(repair.reasons)}</p>
    <div class="row">${startAgainButton()} <p class="hint">${t("help.start-again.hint")}</p></div>
  </div>`;
}

/** Stop and its opposite are one button, which stays under the finger. */
function searchStatus() {
  const { searching, searchError } = check;
  const why = searchError ? say(searchError) : t("help.stopped");
  return html`<div class="help">
    <div class="row">
      ${searching ? progress(t("check.stage.repair"), searching.fraction) : html`<p class="hint">${why}</p>`}
      <button @click=${singleTap(searching ? stop : searchForRepair)}>${t(searching ? "check.stop" : "help.search-again")}</button>
    </div>
    ${searchError ? html`<div class="row">${startAgainButton()}</div>` : nothing}
  </div>`;
}

/** @param {Repair} repair */
function found(repair) {
  const { helpShown } = check;
  return html`<div class="help" data-repair="found">
    <div class="row">${nextStepButton(repair)} <p class="hint">${t("help.found")}</p></div>
    ${helpShown === "line" ? theLine(repair) : nothing}
    ${helpShown === "edit" ? theEdit(repair) : nothing}
  </div>`;
}

/** One button for every step, so that it keeps the focus. @param {Repair} repair */
function nextStepButton({ source }) {
  if (check.helpShown === "edit") {
    return mainButton("help.apply", "apply-repair", () => replaceProgram(source));
  }
  const helpShown = check.helpShown === "line" ? "edit" : "line";
  return mainButton(`help.${helpShown}`, "hint", () => {
    change({ helpShown });
    bringIntoView(".help");
  });
}

/** On a phone the editor is off screen, so the lines are shown here too. @param {Repair} repair */
function theLine({ hint, diff }) {
  const old = diff.filter((line) => line.sign !== "+");
  return html`<p>${hint && say(hint)}</p>
    ${listing(old.map((line) => ({ ...line, sign: /** @type {const} */ (" "), start: 0, end: 0 })))}`;
}

/** @param {Repair} repair */
const theEdit = ({ diff, reasons }) => html`${listing(diff)}<p>${sayAll(reasons)}</p>`;

export function freshStartHelp() {
  const { hasBlanks, givenLine } = check;
  if (!hasBlanks && !givenLine) return nothing;
  const button = hasBlanks
    ? mainButton("help.next-line", "hint", writeNextLine)
    : mainButton("check.run", "", checkProgram);
  return html`<div class="help say" role="status">
    <div class="row">${button} <p class="hint">${t(hasBlanks ? "help.blanks" : "help.no-blanks")}</p></div>
    ${givenLine ? html`<p>${t(givenLine.blank)}</p><pre class="text wraps">${givenLine.code}</pre>` : nothing}
  </div>`;
}

/** Without the indentation that all the lines share. @param {DiffLine[]} lines */
function listing(lines) {
  const indent = Math.min(...lines.map(({ text }) => text.search(/\S|$/)));
  return html`<div class="diff">${lines.map((line) => listed(line, indent))}</div>`;
}

/** @param {DiffLine} line @param {number} indent */
function listed({ sign, number, text, start = 0, end = 0 }, indent) {
  const characters = [...text]; // as Python counts them
  const [from, to] = [Math.max(start, indent), Math.max(end, indent)];
  const part = (/** @type {number[]} */ ...span) => characters.slice(...span).join("");
  const kind = { " ": "", "-": "removed", "+": "added" }[sign];
  return html`<div class=${kind}>
    <span>${number || ""}</span><span>${sign === "-" ? "−" : sign}</span>
    <code>${part(indent, from)}${to > from ? html`<mark>${part(from, to)}</mark>` : nothing}${part(Math.max(from, to))}</code>
  </div>`;
}
