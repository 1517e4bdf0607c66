// What a check found.

import { html, nothing } from "lit-html";
import limits from "#generated/limits.json";
import { openPuzzle } from "../../app/input.js";
import { t } from "../../app/words.js";
import { copy } from "../../ui/outlets.js";
import { editor } from "./checking.js";
import { languageOf } from "./judging.js";
import { buildings } from "./ride.js";

/** @import { Failure, Finding } from "#generated/page" */
/** @import { Remark } from "./editor.js" */
/** @import { Result } from "./judging.js" */

/** @param {Finding} finding */
export const sentence = ({ code, variant, values }) =>
  t(["finding", code, variant].filter(Boolean).join("."), values);

/** What to mark in the editor. @param {Result} result @returns {Remark[]} */
export function remarks({ report, warnings }) {
  const { line = 0, complaint = "", findings } = report;
  /** @type {Remark[]} */
  const all = [...findings, ...warnings].map((finding) => ({
    line: finding.line ?? 0,
    message: sentence(finding),
    severity: "warning",
  }));
  if (complaint) all.unshift({ line, message: complaint.split("\n")[0], severity: "error" });
  return all.filter((remark) => remark.line);
}

/** @param {number | undefined} line */
const lineButton = (line) =>
  line
    ? html`<button class="quiet line" @click=${() => editor.select(line)}>${t("check.line", { line })}</button>`
    : nothing;

/** @param {Result} result @param {boolean} isStale */
export function report(result, isStale) {
  const { verdict, form, cases = 0, failure, findings, complaint, line } = result.report;
  const isRight = verdict === "accepted";
  const faultLine = line || findings.find((finding) => finding.line)?.line;
  const current = (/** @type {unknown} */ value) => (isStale ? nothing : value || nothing);
  const about = [
    isRight && t("check.passed", { cases }),
    failure && howItEnded(failure, result),
    verdict !== "compile-error" && t(`check.form-was.${form}`),
  ];
  return html`
    ${isStale ? html`<p class="changed">${t("check.stale")}</p>` : nothing}
    <div class="report card ${isRight ? "passed" : "failed"} ${isStale ? "outdated" : ""}">
      <div data-testid="verdict" data-verdict=${current(verdict)} data-format=${current(form)} data-line=${current(faultLine)}>
        <p class="sentence">${isRight ? "✓" : "✗"} ${t(`verdict.${verdict}`)}</p>
        <p class="hint">${about.filter(Boolean).join(" ")}</p>
      </div>
      <ul class="findings" data-testid="findings" ?hidden=${!findings.length}>
        ${findings.map((x) => html`<li data-finding=${x.code} data-line=${x.line || nothing}><p>${sentence(x)}</p>${lineButton(x.line)}</li>`)}
      </ul>
      ${complaint ? html`<div class="complaint"><pre class="text ${verdict === "compile-error" ? "" : "wraps"}" tabindex="0">${complaint}</pre>${findings.some((x) => x.line === line) ? nothing : lineButton(line)}</div>` : nothing}
      ${warnings(result.warnings)} ${failure ? evidence(failure) : nothing} ${buildings(result)}
      ${failure ? html`<div class="row"><button @click=${() => openPuzzle(result.solved?.puzzle ?? failure.case, "watch")}>${t("check.watch")}</button></div>` : nothing}
    </div>`;
}

/** @param {Failure} failure @param {Result} result */
function howItEnded({ ending }, { job }) {
  if (ending === "finished" || ending === "crashed") return "";
  const hasSteps = ending === "timed-out" && languageOf(job) !== "python";
  return t(`check.ending.${hasSteps ? "steps" : ending}`, { seconds: limits.TIME_LIMIT });
}

/** @param {Finding[]} all */
const warnings = (all) =>
  all.length
    ? html`<div><h2>${t("check.warnings")}</h2><ul class="findings">${all.map((x) => html`<li><p>${sentence(x)}</p>${lineButton(x.line)}</li>`)}</ul></div>`
    : nothing;

/** @param {Failure} failure */
function evidence({ input, expected, got }) {
  /** @param {string} heading @param {string} text */
  const block = (heading, text) =>
    html`<div class="field"><h2>${t(heading)}</h2><pre class="text" tabindex="0">${text.trimEnd() || t("check.nothing")}</pre></div>`;
  return html`<div class="evidence">
    <div class="field">
      <h2>${t("check.input")}</h2>
      <div class="complaint">
        <pre class="text" tabindex="0" data-testid="failing-input">${input}</pre>
        <button aria-label=${t("check.copy-input")} @click=${() => copy(input)}>${t("copy")}</button>
      </div>
    </div>
    ${block("check.expected", expected)} ${block("check.got", got)}
  </div>`;
}
