// The text area, the file chooser and the examples.

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { openFile, openIfProgram, openText, typed } from "../../app/input.js";
import { LONGEST_SHOWN } from "../../app/long-inputs.js";
import { solve } from "../../app/solving.js";
import { state } from "../../app/state.js";
import { t } from "../../app/words.js";
import { fileButton } from "../../ui/fields.js";
import { undoOnKey, undoOnRequest } from "./undo.js";

const EXAMPLES = {
  sample: "5 1 5\n3 3 1 2 5\n0\n",
  detour: "12 6 7\n3 5 4 6 2 4 1 3 5 2 8 7\n0\n",
  "no-route": "8 1 6\n2 3 4 1 2 2 2 5\n0\n",
  several: "5 1 5\n3 3 1 2 5\n4 3 1\n1 1 1 2\n2 1 2\n0 0\n0\n",
  "jump-game": "arr = [4,2,3,0,3,1,2], start = 5\n",
};

const textArea = () => /** @type {HTMLTextAreaElement} */ (document.getElementById("judge-input"));

/** Once the answer is in, take the cursor to the fault, or the eye to the answer.
 * @param {Promise<boolean>} solving */
async function thenPoint(solving) {
  const field = (await solving) && textArea();
  if (!field) return;
  const span = !state.textKey && state.batch?.fault;
  if (span) {
    field.blur(); // a browser scrolls to the cursor on focus, but not to a selection
    field.setSelectionRange(span[0], span[0]);
    field.focus();
    field.setSelectionRange(...span);
  } else {
    document.querySelector(".answer")?.scrollIntoView({ block: "nearest" });
  }
}

/** A paste replaces the untouched sample. A huge one stays out of the box, which it would freeze.
 * @param {InputEvent | ClipboardEvent} event */
function takePaste(event) {
  const pasted =
    ("clipboardData" in event ? event.clipboardData?.getData("text") : event.data) ?? "";
  if (event.cancelable && openIfProgram(pasted)) return event.preventDefault();
  const { value, selectionStart, selectionEnd } = textArea();
  const isPuzzle = /\d\D+\d+\D+\d/.test(pasted.slice(0, LONGEST_SHOWN).normalize("NFKC"));
  const replaces = state.isDefault && isPuzzle && selectionStart === selectionEnd;
  if (!event.cancelable || !(replaces || pasted.length > LONGEST_SHOWN)) return;
  event.preventDefault();
  openText(replaces ? pasted : value.slice(0, selectionStart) + pasted + value.slice(selectionEnd));
}

/** @param {InputEvent} event */
function takeText({ inputType = "", data }) {
  const { value } = textArea();
  const isKeystroke = /^delete|Composition|LineBreak/.test(inputType) || data?.length === 1;
  if (isKeystroke) typed(value);
  else openText(value);
}

/** @param {KeyboardEvent} event */
function solveOnControlEnter(event) {
  if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) thenPoint(solve());
}

/** @param {Event} event */
function chooseExample(event) {
  const menu = /** @type {HTMLSelectElement} */ (event.target);
  if (menu.value) openText(menu.value);
}

export function judgeInput() {
  const { text, textKey, fileName } = state;
  const size = (text.length / 1e6).toFixed(1);
  return html`
    <div class="field" @keydown=${undoOnKey} @beforeinput=${undoOnRequest}>
      <label for="judge-input">${t("input")}</label>
      <textarea id="judge-input" data-testid="judge-input" rows="3" spellcheck="false"
        autocapitalize="off" autocomplete="off" class=${textKey ? "set-aside" : ""}
        placeholder=${textKey ? t("input.too-long", { size }) : t("input.placeholder")} .value=${live(textKey ? "" : text)}
        @paste=${takePaste} @beforeinput=${takePaste} @input=${takeText} @keydown=${solveOnControlEnter}></textarea>
    </div>
    <div class="row">
      <button class="primary" data-testid="solve" @click=${() => thenPoint(solve())}>${t("solve")}</button>
      ${fileButton(t("open-file"), "file-input", ([file]) => thenPoint(openFile(file)))}
      <select class="examples" aria-label=${t("examples")} @change=${chooseExample}>
        <option value="" .selected=${live(true)}>${t("examples")}</option>
        ${Object.entries(EXAMPLES).map(
          ([name, example]) =>
            html`<option value=${example} .selected=${live(example === text && name !== "sample")}>${t(`example.${name}`)}</option>`,
        )}
      </select>
    </div>
    ${fileName ? html`<p class="hint">${t("input.from-file", { name: fileName })}</p>` : nothing}
  `;
}
