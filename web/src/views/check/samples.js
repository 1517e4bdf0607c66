// One run of the program: its input, the right output, and what it printed.

import { html, nothing } from "lit-html";
import { say, t } from "../../app/words.js";
import { copy } from "../../ui/export.js";

/** @import { Sample } from "#generated/page" */

const LONGEST_INPUT = 20_000; // characters shown; Copy has them all

/** @param {string} input */
const startOf = (input) =>
  input.length > LONGEST_INPUT ? `${input.slice(0, LONGEST_INPUT).replace(/\d+$/, "")}…` : input;

/** @param {Sample} sample @param {string} testId of its input */
export function sample({ heading, input, expected, got, errors, wholeGot, wholeErrors }, testId) {
  return html`<div class="evidence">
    <div class="field">
      <h2>${say(heading)}</h2>
      <div class="with-button">
        <pre class="text" tabindex="0" data-testid=${testId}>${startOf(input)}</pre>
        <button aria-label=${t("check.copy-input")} @click=${() => copy(input)}>${t("copy")}</button>
      </div>
    </div>
    ${output("expected", expected)} ${output("got", got, wholeGot)}
    ${errors.trim() ? output("errors", errors, wholeErrors) : nothing}
  </div>`;
}

/** @param {string} name @param {string} text @param {string} [whole] where `text` has a gap */
function output(name, text, whole) {
  return html`<div class="field ${name} ${whole ? "abridged" : ""}">
    <h2>${t(`check.${name}`)}</h2>
    <pre class="text wraps" tabindex="0" data-testid=${name}>${text.trimEnd() || t("check.nothing")}</pre>
    ${whole ? wholeOutput(name, whole) : nothing}
  </div>`;
}

/** @param {string} name @param {string} whole */
const wholeOutput = (name, whole) => html`<details>
  <summary>${t("check.whole")}</summary>
  <pre class="text wraps" tabindex="0" data-testid="whole-${name}">${whole}</pre>
</details>`;

/** The user's own tests. Each of several is folded. @param {Sample[]} runs */
export function ownSamples(runs) {
  if (runs.length > 1) return html`<div class="own-runs">${runs.map(foldedSample)}</div>`;
  return runs.map((run) => sample(run, "own-run"));
}

/** @param {Sample} run */
function foldedSample(run) {
  const isRight = run.verdict === "accepted";
  return html`<details class=${isRight ? "passed" : "failed"} data-test-verdict=${run.verdict}>
    <summary><b>${isRight ? "✓" : "✗"} ${t(`verdict.${run.verdict}`)}</b> ${run.heading.values.name}</summary>
    ${sample(run, "own-run")}
  </details>`;
}
