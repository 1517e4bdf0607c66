// What a judge expects the program to print.

import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import limits from "../../generated/limits.json";
import { copy, saveFile } from "../sharing.js";
import { isOutdated, state } from "../state.js";
import { t } from "../words.js";

export function judgeOutput() {
  const { output = "", count = 0 } = state.batch ?? {};
  const most = limits.MAX_OUTPUT_LINES;
  const shown = () => (count > most ? output.split("\n", most).join("\n") : output);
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
      <pre class="output" data-testid="judge-output" role="group" aria-labelledby="output-heading"
        tabindex="0">${guard([output], shown)}</pre>
      ${count > most ? html`<p class="hint">${t("output.cut", { most })}</p>` : nothing}
    </div>
  `;
}
