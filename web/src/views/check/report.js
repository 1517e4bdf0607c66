// What a check found. Python has chosen every sentence.

import { html, nothing } from "lit-html";
import { openPuzzle } from "../../app/input.js";
import { say, t } from "../../app/words.js";
import { copy } from "../../ui/export.js";
import { editor } from "./checking.js";
import { help } from "./help.js";
import { buildings } from "./ride.js";

/** @import { Finding, Report, Sample } from "#generated/page" */
/** @import { Remark } from "./editor.js" */
/** @import { Result } from "./state.js" */

const LONGEST_SHOWN = 20_000; // characters of an input or its answers

/** What to mark in the editor. @param {Report} report @returns {Remark[]} */
export function remarks({ verdict, line = 0, complaint = "", findings, warnings }) {
  /** @type {Remark[]} */
  const all = [...findings, ...warnings].map((finding) => ({
    line: finding.line,
    message: say(finding.sentence),
    severity: finding.line === line && verdict !== "accepted" ? "error" : "warning",
  }));
  if (verdict === "compile-error" && complaint) {
    all.unshift({ line, message: complaint.split("\n")[0], severity: "error" });
  }
  return all.filter((remark) => remark.line);
}

/** @param {number | undefined} line */
function lineButton(line) {
  if (!line) return nothing;
  return html`<button class="quiet line" @click=${() => editor.select(line)}>${t("check.line", { line })}</button>`;
}

/** @param {Result} result @param {boolean} isStale */
export function report(result, isStale) {
  const { verdict, findings, warnings, notes } = result.report;
  const isRight = verdict === "accepted";
  return html`
    ${isStale ? html`<p class="changed">${t("check.stale")}</p>` : nothing}
    <div class="report card ${isRight ? "passed" : "failed"} ${isStale ? "outdated" : ""}">
      ${heading(result.report, isStale)}
      <ul class="findings" data-testid="findings" ?hidden=${!findings.length}>${findings.map(findingItem)}</ul>
      ${notes.map((note) => html`<p class="hint" data-testid="test-note">${say(note)}</p>`)}
      ${complaint(result.report)} ${warningList(warnings)}
      ${isRight || isStale ? nothing : help()}
      ${samples(result.report)} ${buildings(result)} ${watchButton(result)}
    </div>`;
}

/** @param {Report} report @param {boolean} isStale */
function heading({ verdict, form, line, about }, isStale) {
  const current = (/** @type {unknown} */ value) => (isStale || !value ? nothing : value);
  return html`<div data-testid="verdict" data-verdict=${current(verdict)} data-format=${current(form)} data-line=${current(line)}>
    <p class="sentence">${verdict === "accepted" ? "✓" : "✗"} ${t(`verdict.${verdict}`)}</p>
    <p class="hint">${about.map(say).join(" ")}</p>
  </div>`;
}

/** @param {Finding} finding */
const findingItem = ({ code, line, sentence }) =>
  html`<li data-finding=${code} data-line=${line || nothing}><p>${say(sentence)}</p>${lineButton(line)}</li>`;

/** @param {Report} report */
function complaint({ verdict, complaint, line, findings }) {
  if (!complaint) return nothing;
  const hasButton = findings.some((finding) => finding.line === line);
  return html`<div class="complaint">
    <pre class="text ${verdict === "compile-error" ? "" : "wraps"}" tabindex="0">${complaint}</pre>
    ${hasButton ? nothing : lineButton(line)}
  </div>`;
}

/** @param {Finding[]} warnings */
function warningList(warnings) {
  if (!warnings.length) return nothing;
  const item = (/** @type {Finding} */ { sentence, line }) =>
    html`<li><p>${say(sentence)}</p>${lineButton(line)}</li>`;
  return html`<div><h2>${t("check.warnings")}</h2><ul class="findings">${warnings.map(item)}</ul></div>`;
}

/** The user's own tests, and then the smallest failure. @param {Report} report */
function samples({ ownRuns, failure }) {
  const [own] = ownRuns;
  const isOwnShown = ownRuns.length === 1 && own.input !== failure?.input;
  return html`${ownRuns.length > 1 ? html`<div class="own-runs">${ownRuns.map(ownRun)}</div>` : nothing}
    ${isOwnShown ? sample(own, "own-run") : nothing}
    ${failure ? sample(failure, "failing-input") : nothing}`;
}

/** @param {Sample} run */
function ownRun(run) {
  const isRight = run.verdict === "accepted";
  return html`<details class=${isRight ? "passed" : "failed"} data-test-verdict=${run.verdict}>
    <summary><b>${isRight ? "✓" : "✗"} ${t(`verdict.${run.verdict}`)}</b> ${run.heading.values.name}</summary>
    ${sample(run, "own-run")}
  </details>`;
}

/** @param {string} text */
const cut = (text) => (text.length > LONGEST_SHOWN ? `${text.slice(0, LONGEST_SHOWN)}…` : text);

/** @param {string} heading @param {string} text @param {string} name */
const block = (heading, text, name) =>
  html`<div class="field ${name}"><h2>${t(heading)}</h2><pre class="text" tabindex="0" data-testid=${name}>${cut(text.trimEnd()) || t("check.nothing")}</pre></div>`;

/** @param {Sample} sample @param {string} name */
function sample({ heading, input, expected, got, errors }, name) {
  return html`<div class="evidence">
    <div class="field">
      <h2>${say(heading)}</h2>
      <div class="complaint">
        <pre class="text" tabindex="0" data-testid=${name}>${cut(input)}</pre>
        <button aria-label=${t("check.copy-input")} @click=${() => copy(input)}>${t("copy")}</button>
      </div>
    </div>
    ${block("check.expected", expected, "expected")} ${block("check.got", got, "got")}
    ${errors.trim() ? block("check.errors", errors, "errors") : nothing}
  </div>`;
}

/** @param {Result} result */
function watchButton({ solved, report }) {
  if (!solved || !report.failure) return nothing;
  const watch = () => openPuzzle(solved.puzzle, "watch");
  return html`<div class="row"><button @click=${watch}>${t("check.watch")}</button></div>`;
}
