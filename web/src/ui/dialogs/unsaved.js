// What is offered in place of a file, in a browser that saves none.

import { html, nothing } from "lit-html";
import { LONGEST_SHOWN } from "../../app/long-inputs.js";
import { state, update } from "../../app/state.js";
import { t } from "../../app/words.js";
import { copy } from "../export.js";
import { frame } from "./frame.js";

export function unsavedDialog() {
  if (!state.unsaved) return nothing;
  const { name, text, picture } = state.unsaved;
  const body = html`
    <p>${t("unsaved.why")}</p>
    ${text === undefined ? nothing : textParts(name, text)}
    ${picture ? html`<p>${t("unsaved.picture")}</p><img class="unsaved" src=${picture} alt=${name} />` : nothing}
    <p class="hint">${t("unsaved.browser")}</p>`;
  return frame(name, body, () => update({ unsaved: null }));
}

/** @param {string} name @param {string} text */
const textParts = (name, text) => html`
  ${text.length > LONGEST_SHOWN ? nothing : html`<textarea readonly rows="5" aria-label=${name} .value=${text}></textarea>`}
  <button class="primary" @click=${() => copy(text)}>${t("unsaved.copy")}</button>`;
