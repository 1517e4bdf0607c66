// The controls under the editor.

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { t } from "../../app/words.js";
import { detect } from "../../languages/detect.js";
import { singleTap } from "../../ui/second-tap.js";
import { checkProgram, editor, stop } from "./checking.js";
import { change, check, languages } from "./state.js";

const fieldOf = (/** @type {Event} */ event) => /** @type {HTMLInputElement} */ (event.target);

/** @param {string} value @param {string} chosen @param {string} label */
const option = (value, chosen, label) =>
  html`<option value=${value} .selected=${live(value === chosen)}>${label}</option>`;

/** @param {boolean} isBusy @param {unknown} chooser of files */
export function toolbar(isBusy, chooser) {
  return html`<div class="toolbar">
    <button class="primary" data-testid="check" aria-disabled=${isBusy} @click=${singleTap(() => isBusy || checkProgram())}>${t("check.run")}</button>
    ${isBusy ? html`<button @click=${singleTap(stop)}>${t("check.stop")}</button>` : nothing}
    <span ?hidden=${isBusy}>${chooser}</span>
    ${languageChoice()}
  </div>`;
}

function languageChoice() {
  const choose = (/** @type {Event} */ event) => change({ language: fieldOf(event).value });
  return html`<select aria-label=${t("language")} @change=${choose}>
    ${option("", check.language, detectedLabel())}
    ${Object.keys(languages).map((name) => option(name, check.language, t(`language.${name}`)))}
  </select>`;
}

function detectedLabel() {
  const detected = detect(editor.source);
  if (!editor.source.trim() || detected === "other") return t("check.language");
  return t("check.detected", { name: t(`language.${detected}`) });
}

export function options() {
  return html`<details>
    <summary>${t("check.options")}</summary>
    <div class="row">${formChoice()} ${strictChoice()}</div>
    <div class="row">${filesChoice()}</div>
  </details>`;
}

function formChoice() {
  const choose = (/** @type {Event} */ event) => change({ form: fieldOf(event).value });
  const label = (/** @type {string} */ form) => t(`check.form.${form || "probe"}`);
  return html`<select aria-label=${t("check.form")} @change=${choose}>
    ${["", "hdu", "single"].map((form) => option(form, check.form, label(form)))}
  </select>`;
}

function strictChoice() {
  const choose = (/** @type {Event} */ event) => change({ isStrict: fieldOf(event).checked });
  return html`<label class="inline">
    <input type="checkbox" .checked=${live(check.isStrict)} @change=${choose} /> ${t("check.strict")}
  </label>`;
}

function filesChoice() {
  const choose = (/** @type {Event} */ event) => change({ needsFiles: fieldOf(event).checked });
  const rename = (/** @type {Event} */ event) =>
    change({ fileName: fieldOf(event).value, needsFiles: true });
  return html`<label class="inline">
      <input type="checkbox" .checked=${live(check.needsFiles)} @change=${choose} /> ${t("check.files")}
    </label>
    <input class="file-name" aria-label=${t("check.file-name")} placeholder="lift" autocapitalize="off" spellcheck="false"
      .value=${live(check.fileName)} @input=${rename} />`;
}
