// What a judge expects the program to print.

import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { ref } from "lit-html/directives/ref.js";
import limits from "#generated/limits.json";
import { isOutdated, state } from "../../app/state.js";
import { t } from "../../app/words.js";
import { copy, saveFile } from "../../ui/export.js";

const BLOCK = 500; // lines

/** Only the blocks in view are laid out, so 100,000 lines cost no more than 1,000.
 * @param {Element} box */
function showBlocksInView(box) {
  for (const block of box.querySelectorAll("span[style]")) {
    const { offsetTop, offsetHeight, firstElementChild } = /** @type {HTMLElement} */ (block);
    const isFar = offsetTop > box.scrollTop + 400 || offsetTop + offsetHeight < box.scrollTop;
    firstElementChild?.toggleAttribute("hidden", isFar);
  }
}

/** @param {Element | undefined} mark */
function scrollToMark(mark) {
  queueMicrotask(() => {
    const box = mark?.closest("output");
    if (!box) return;
    mark?.parentElement?.removeAttribute("hidden");
    box.scrollTop = /** @type {HTMLElement} */ (mark).offsetTop - box.clientHeight / 2;
    showBlocksInView(box);
  });
}

/** @param {string} output @param {number} chosen the line to mark */
function inBlocks(output, chosen) {
  const blocks = output.match(new RegExp(`(?:.+\\n?){1,${BLOCK}}`, "g")) ?? [];
  return blocks.slice(0, limits.MAX_OUTPUT_LINES / BLOCK).map((block, place) => {
    const lines = block.split(/^/m);
    const at = chosen - place * BLOCK;
    const marked = () =>
      html`${lines.slice(0, at).join("")}<mark ${ref((x) => scrollToMark(x))}>${lines[at]}</mark>${lines.slice(at + 1).join("")}`;
    return html`<span style="height: ${1.5 * lines.length}em"><span .hidden=${place > 0}>${lines[at] ? marked() : block}</span></span>`;
  });
}

export function judgeOutput() {
  const { output = "", cases = 0, error } = state.batch ?? {};
  const most = limits.MAX_OUTPUT_LINES;
  const isOff = !cases || isOutdated();
  const chosen = cases > 1 ? state.index : -1;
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
      ${error && cases ? html`<p class="partial">${t("output.partial", { cases })}</p>` : nothing}
      <output class="output" data-testid="judge-output" role="group" aria-labelledby="output-heading" aria-live="off" tabindex="0"
        @scroll=${(/** @type {Event} */ e) => showBlocksInView(/** @type {Element} */ (e.target))}
        >${guard([output, chosen], () => inBlocks(output, chosen))}</output>
      ${cases > most ? html`<p class="hint">${t("output.cut", { most })}</p>` : nothing}
    </div>
  `;
}
