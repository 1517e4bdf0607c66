// The text area, the file chooser and the examples.

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { createRef, ref } from "lit-html/directives/ref.js";
import { openFile, openText, submit, typed } from "../input.js";
import { state } from "../state.js";
import { t } from "../words.js";

const EXAMPLES = {
  sample: "5 1 5\n3 3 1 2 5\n0\n",
  detour: "12 6 7\n3 5 4 6 2 4 1 3 5 2 8 7\n0\n",
  "no-route": "8 1 6\n2 3 4 1 2 2 2 5\n0\n",
  several: "5 1 5\n3 3 1 2 5\n4 3 1\n1 1 1 2\n2 1 2\n0 0\n0\n",
  "jump-game": "arr = [4,2,3,0,3,1,2], start = 5\n",
};

/** @type {import("lit-html/directives/ref.js").Ref<HTMLTextAreaElement>} */
const textArea = createRef();

/** Once the answer is in, take the cursor to the fault, or the eye to the answer.
 * @param {Promise<boolean>} solving */
async function thenPoint(solving) {
  const field = textArea.value;
  if (!(await solving) || !field) return;
  const span = state.held === null && state.error?.span;
  if (span) {
    field.blur(); // a browser scrolls to the cursor on focus, but not to a selection
    field.setSelectionRange(span[0], span[0]);
    field.focus();
    field.setSelectionRange(...span);
  } else {
    document.querySelector(".answer")?.scrollIntoView({ block: "nearest" });
  }
}

/** @param {KeyboardEvent} event */
function solveOnControlEnter(event) {
  if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) thenPoint(submit());
}

/** @param {Event} event */
function chooseFile(event) {
  const chooser = /** @type {HTMLInputElement} */ (event.target);
  const file = chooser.files?.[0];
  if (file) thenPoint(openFile(file));
  chooser.value = ""; // so that the same file can be chosen again
}

/** @param {Event} event */
function chooseExample(event) {
  const menu = /** @type {HTMLSelectElement} */ (event.target);
  if (menu.value) openText(menu.value);
}

export function judgeInput() {
  const { text, held, fileName } = state;
  return html`
    <div class="field">
      <label for="judge-input">${t("input")}</label>
      <textarea id="judge-input" data-testid="judge-input" rows="4" spellcheck="false"
        autocapitalize="off" autocomplete="off" class=${held === null ? "" : "set-aside"}
        placeholder=${t("input.placeholder")} .value=${live(text)} ${ref(textArea)}
        @input=${() => typed(textArea.value?.value ?? "")} @keydown=${solveOnControlEnter}></textarea>
      ${fileName || held !== null ? html`<p class="hint">${source(fileName, held)}</p>` : nothing}
    </div>
    <div class="row">
      <button class="primary" data-testid="solve" @click=${() => thenPoint(submit())}>${t("solve")}</button>
      <label class="button">
        ${t("open-file")}<input type="file" class="unseen-input" data-testid="file-input" @change=${chooseFile} />
      </label>
      <select class="examples" aria-label=${t("examples")} @change=${chooseExample}>
        <option value="" .selected=${live(true)}>${t("examples")}</option>
        ${Object.entries(EXAMPLES).map(
          ([name, example]) =>
            html`<option value=${example} .selected=${live(example === text && name !== "sample")}>${t(`example.${name}`)}</option>`,
        )}
      </select>
    </div>
  `;
}

/** @param {string} name @param {string | null} held */
function source(name, held) {
  if (held === null) return t("input.from-file", { name });
  return t(name ? "input.held-file" : "input.held", { name, size: (held.length / 1e6).toFixed(1) });
}
