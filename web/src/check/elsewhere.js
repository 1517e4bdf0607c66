// Checking a program in any language: the user runs it, and pastes what it printed.

import { strToU8, zipSync } from "fflate";
import { html } from "lit-html";
import { solver } from "../python/solver.js";
import { copy, saveFile } from "../sharing.js";
import { t } from "../words.js";
import { carriedForm, checkOutput } from "./checking.js";

/** @typedef {{input: string, output: string}} Test */

const SHELLS = ["Linux, macOS", "Windows cmd"];
const COMMANDS = {
  hdu: ["./a.out < tests.in", "a.exe < tests.in"],
  single: [
    'for f in *.in; do echo $(./a.out < "$f"); done',
    `for %f in (*.in) do @for /f "delims=" %a in ('a.exe ^< %f') do @echo %a`,
  ],
};

let pasted = "";

/** @param {(tests: Test[]) => unknown} use */
const withTests = (use) => () => solver.call("tests_to_carry", carriedForm()).then(use, () => {});

/** @param {Test[]} tests */
function saveZip(tests) {
  const entries = tests.flatMap(({ input, output }, index) => {
    const name = String(index + 1).padStart(String(tests.length).length, "0");
    return [
      [`${name}.in`, strToU8(input)],
      [`${name}.out`, strToU8(output)],
    ];
  });
  const zip = /** @type {BlobPart} */ (zipSync(Object.fromEntries(entries)));
  saveFile("strange-lift-tests.zip", zip, "application/zip");
}

/** @param {Event} event */
function remember(event) {
  pasted = /** @type {HTMLTextAreaElement} */ (event.target).value;
}

export function elsewhere() {
  const form = carriedForm() === "hdu" ? "hdu" : "single";
  const oneInput = html`
    <button @click=${withTests(([test]) => copy(test.input))}>${t("check.copy-input")}</button>
    <button @click=${withTests(([test]) => saveFile("tests.in", test.input))}>${t("check.save-input")}</button>`;
  return html`
    <div class="field">
      <h2>${t("check.get-tests")}</h2>
      <div class="row">
        ${form === "hdu" ? oneInput : ""}
        <button @click=${withTests(saveZip)}>${t("check.save-zip")}</button>
      </div>
    </div>
    <div class="field">
      <h2>${t(`check.run-them.${form}`)}</h2>
      ${COMMANDS[form].map((command, i) => html`<span class="hint">${SHELLS[i]}</span><pre class="text" tabindex="0">${command}</pre>`)}
    </div>
    <div class="field">
      <label for="pasted">${t("check.paste")}</label>
      <textarea id="pasted" rows="4" spellcheck="false" .value=${pasted} @input=${remember}></textarea>
    </div>
    <div class="row">
      <button class="primary" @click=${() => checkOutput(pasted)}>${t("check.judge")}</button>
    </div>
  `;
}
