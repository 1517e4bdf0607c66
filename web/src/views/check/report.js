// What a check found. Python has chosen every sentence.

import { html, nothing } from "lit-html";
import { openPuzzle, openSearch } from "../../app/input.js";
import { update } from "../../app/state.js";
import { say, sayAll, t } from "../../app/words.js";
import { singleTap } from "../../ui/second-tap.js";
import { checkOnSuite, editor } from "./checking.js";
import { help } from "./help.js";
import { buildings } from "./ride.js";
import { ownSamples, sample } from "./samples.js";

/** @import { Finding, Puzzle, Report } from "#generated/page" */
/** @import { LineNote } from "./editor.js" */
/** @import { CheckResult } from "./state.js" */

/** In a compiler's message. Its carets need such lines unbroken. */
const QUOTED_SOURCE = /^[ \d]+\|/;
const SIGNS = { passed: "✓", doubtful: "!", failed: "✗" };

/** @param {Report} report @returns {LineNote[]} */
export function reportNotes({ verdict, line = 0, complaint = "", findings, warnings, passed }) {
  /** @type {LineNote[]} */
  const all = [...findings, ...warnings].map((finding) => ({
    line: finding.line,
    message: say(finding.sentence),
    severity: finding.line === line && !passed ? "error" : "warning",
  }));
  if (verdict === "compile-error" && complaint) {
    all.unshift({ line, message: complaint.split("\n")[0], severity: "error" });
  }
  return all.filter((note) => note.line);
}

/** The findings and the help are about the failure, so no other input comes between them.
 * @param {CheckResult} result @param {boolean} isStale */
export function report(result, isStale) {
  const { passed, notes, ownRuns, failure, building } = result.report;
  const otherRuns = ownRuns.length === 1 && ownRuns[0].input === failure?.input ? [] : ownRuns;
  const failing = failure ? sample(failure, "failing-input") : nothing;
  const isFailureApart = Boolean(failure && otherRuns.length);
  return html`
    ${isStale ? html`<p class="changed">${t("check.stale")}</p>` : nothing}
    <div class="report card ${toneOf(result.report)} ${isStale ? "outdated" : ""}">
      ${heading(result.report, isStale)}
      ${notes.map((note) => html`<p class="hint" data-testid="test-note">${say(note)}</p>`)}
      ${isFailureApart ? html`${ownSamples(otherRuns)} <hr /> ${failing}` : nothing}
      ${explanation(result.report)}
      ${passed || isStale ? nothing : help()}
      ${passed && ownRuns.length ? suiteButton() : nothing}
      ${isFailureApart ? nothing : html`${ownSamples(otherRuns)} ${failing}`}
      ${buildings(result)} ${failure && building ? rightSearchButton(building) : nothing}
    </div>`;
}

/** @param {Report} report */
function toneOf({ passed }) {
  if (!passed) return "failed";
  return passed === "clean" ? "passed" : "doubtful";
}

/** @param {Report} report @param {boolean} isStale */
function heading(report, isStale) {
  const { verdict, form, line, about } = report;
  const current = (/** @type {unknown} */ value) => (isStale || !value ? nothing : value);
  return html`<div data-testid="verdict" data-verdict=${current(verdict)} data-format=${current(form)} data-line=${current(line)}>
    <p class="sentence">${SIGNS[toneOf(report)]} ${say(report.heading)}</p>
    <p class="hint">${sayAll(about)}</p>
  </div>`;
}

/** A cause leads, and the rest is folded under it. @param {Report} report */
function explanation(report) {
  const { cause, findings, warnings, building } = report;
  const shown = (/** @type {Finding} */ one) => finding(one, building);
  const others = [...findings.slice(cause ? 1 : 0).map(shown), ...warnings.map(warning)];
  const complaints = report.complaint ? [complaint(report)] : [];
  const isCauseOfComplaint = report.verdict === "compile-error" || cause?.line === report.line;
  const [open, folded] = isCauseOfComplaint
    ? [complaints, others]
    : [[], others.concat(complaints)];
  return html`<div class="findings" data-testid="findings" ?hidden=${!cause && !open.length && !folded.length}>
    ${cause ? shown(cause) : nothing} ${open} ${cause ? fold(folded) : folded}
  </div>`;
}

/** @param {unknown[]} parts */
function fold(parts) {
  if (!parts.length) return nothing;
  return html`<details>
    <summary>${t("check.also-seen", { count: parts.length })}</summary>
    <div class="findings">${parts}</div>
  </details>`;
}

/** @param {Finding} one @param {Puzzle | undefined} building */
function finding(one, building) {
  const { code, line, sentence, advice, search } = one;
  const watch = singleTap(() => openSearch(search ?? "", building));
  return html`<div class="finding with-button" data-finding=${code} data-line=${line || nothing}>
    <p>${say(sentence)}</p> ${lineButton(line)}
    ${advice ? html`<p class="advice">${say(advice)}</p>` : nothing}
    ${search ? html`<button class="quiet line watch" @click=${watch}>${t("watch.open")}</button>` : nothing}
  </div>`;
}

/** @param {Finding} warning */
const warning = ({ sentence, line }) =>
  html`<div class="finding with-button"><p>${t("check.warning", { words: say(sentence) })}</p>${lineButton(line)}</div>`;

/** @param {Report} report */
function complaint({ complaint = "", line, findings }) {
  const part = (/** @type {string} */ text) =>
    QUOTED_SOURCE.test(text) ? `${text}\n` : html`<span class="wraps">${text}\n</span>`;
  const hasButton = findings.some((one) => one.line === line);
  return html`<div class="with-button">
    <pre class="text complaint" tabindex="0">${complaint.trimEnd().split("\n").map(part)}</pre>
    ${hasButton ? nothing : lineButton(line)}
  </div>`;
}

/** @param {number | undefined} line */
function lineButton(line) {
  if (!line) return nothing;
  return html`<button class="quiet line" @click=${() => editor.select(line)}>${t("check.line", { line })}</button>`;
}

const suiteButton = () =>
  html`<div class="row"><button class="primary" @click=${singleTap(checkOnSuite)}>${t("check.suite")}</button></div>`;

/** @param {Puzzle} building */
function rightSearchButton(building) {
  const watch = singleTap(() => {
    openPuzzle(building, "watch");
    update({ search: "breadth" });
  });
  return html`<div class="row"><button @click=${watch}>${t("check.watch")}</button></div>`;
}
