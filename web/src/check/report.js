// What a check found.

import { html, nothing } from "lit-html";
import limits from "../../generated/limits.json";
import { openPuzzle } from "../input.js";
import { solvedScene } from "../picture/solved-scene.js";
import { copyLink } from "../sharing.js";
import { sentence } from "../solve/answer.js";
import { t } from "../words.js";
import { selectLine } from "./editor.js";

/** @import { Solved } from "../types" */
/** @import { Report } from "./checking.js" */

/** @param {Report} report */
export function verdict(report) {
  const { solved, mistake, ending, number } = report;
  const remarks = [
    solved ? "" : t("check.passed", { cases: report.cases }),
    number ? t(ending === "crashed" ? "check.stopped-at" : "check.wrong-at", { number }) : "",
    ["timed-out", "flooded"].includes(ending) &&
      t(`check.ending.${ending}`, { seconds: limits.TIME_LIMIT }),
    (number ?? 0) > 1 && report.format === "hdu" && t("check.try-alone"),
    report.testCases > 1 && t("check.leftover"),
    mistake && t(`mistake.${mistake}`),
  ];
  return html`<div class="verdict ${solved ? "failed" : "passed"}" data-verdict=${report.verdict}>
    <p class="sentence">${solved ? "✗" : "✓"} ${t(`verdict.${report.verdict}`)}</p>
    ${remarks.filter(Boolean).map((remark) => html`<p>${remark}</p>`)}
    ${complaint(report)}
    <p class="hint">${t(`check.form-was.${report.format}`)}</p>
  </div>`;
}

/** @param {Report} report */
function complaint({ complaint, line }) {
  return html`${complaint ? html`<pre class="text" tabindex="0">${complaint}</pre>` : nothing}
    ${line ? html`<button @click=${() => selectLine(line)}>${t("check.line", { line })}</button>` : nothing}`;
}

/** It stands under the building that it describes. @param {Report} report @param {Solved} solved */
export function evidence(report, solved) {
  /** @param {string} heading @param {string} text */
  const block = (heading, text) =>
    html`<div class="field"><h2>${t(heading)}</h2><pre class="text" tabindex="0">${text.trimEnd() || t("check.nothing")}</pre></div>`;
  return html`<div class="evidence">
    ${block("check.input", report.input)} ${block("check.expected", report.expected)}
    ${block("check.got", report.got)}
    <div class="field"><h2>${t("check.right-route")}</h2><p>${sentence(solved)}</p></div>
    <div class="row">
      <button class="primary" @click=${() => openPuzzle(solved.puzzle, "watch")}>${t("check.watch")}</button>
      <button @click=${() => copyLink(solvedScene(solved))}>${t("check.copy-link")}</button>
    </div>
  </div>`;
}
