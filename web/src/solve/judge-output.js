// What a judge expects the program to print.

import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import limits from "../../generated/limits.json";
import { copy, saveFile } from "../sharing.js";
import { isOutdated, state } from "../state.js";
import { t } from "../words.js";

/** The browser lays out only the blocks in view, so 100,000 lines cost no more than 500.
 * @param {string} output */
function inBlocks(output) {
  const blocks = output.match(/(?:.+\n?){1,500}/g) ?? [];
  return blocks.slice(0, limits.MAX_OUTPUT_LINES / 500).map((block) => html`<span>${block}</span>`);
}

export function judgeOutput() {
  const { output = "", count = 0 } = state.batch ?? {};
  const most = limits.MAX_OUTPUT_LINES;
  const isOff = !count || isOutdated();
  return html`
    <div class="field">
      <div class="heading-row">
        <h2 id="output-heading">${t("output")}</h2>
        <button class="quiet" ?disabled=${isOff} aria-label=${t("output.copy")} @click=${() => copy(`${output}\n`)}>
          ${t("copy")}
        </button>
        <button class="quiet" ?disabled=${isOff} @click=${() => saveFile("lift.out", `${output}\n`)}>
          ${t("download")}
        </button>
      </div>
      <output class="output" data-testid="judge-output" role="group" aria-labelledby="output-heading"
        aria-live="off" tabindex="0">${guard([output], () => inBlocks(output))}</output>
      ${count > most ? html`<p class="hint">${t("output.cut", { most })}</p>` : nothing}
    </div>
  `;
}
