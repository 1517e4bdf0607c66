// The test pack, for a school's own judge.

import { strToU8, zipSync } from "fflate";
import { html } from "lit-html";
import { python, solver } from "../../app/solver.js";
import { update } from "../../app/state.js";
import { say, t } from "../../app/words.js";
import { saveFile } from "../export.js";
import { parseWholeNumber } from "../fields.js";

/** @import { Message } from "#generated/page" */

const MOST_SEED = 999_999_999; // far greater ones would be rounded, and so give the same pack

const pack = { isMaking: false, error: /** @type {Message | null} */ (null) };

export function forgetPackError() {
  pack.error = null;
  update();
}

/** @param {SubmitEvent} event */
async function save(event) {
  event.preventDefault();
  if (pack.isMaking) return;
  const fields = new FormData(/** @type {HTMLFormElement} */ (event.target));
  const form = fields.get("form") === "hdu" ? "hdu" : "single";
  const seed = parseWholeNumber(String(fields.get("seed")));
  const isValid = seed !== null && seed <= MOST_SEED;
  pack.error = isValid ? null : { code: "pack.bad-seed", values: { most: MOST_SEED } };
  pack.isMaking = isValid;
  update();
  if (!isValid) return;
  try {
    const files = await python.pack_files(form, seed);
    const zip = zipSync(
      Object.fromEntries(Object.entries(files).map(([name, text]) => [name, strToU8(text)])),
    );
    const name = `strange-lift-tests-${form === "hdu" ? "hdu-" : ""}${seed}.zip`;
    saveFile(name, /** @type {BlobPart} */ (zip), "application/zip");
  } catch {
    pack.error = solver.fault;
  }
  pack.isMaking = false;
  update();
}

/** On a low screen, the form opens below the dialog's edge. @param {Event} event */
const bringIntoView = (event) =>
  /** @type {Element} */ (event.target).scrollIntoView({ block: "nearest" });

/** @param {boolean} isOpen */
export const testPack = (isOpen) => html`<details ?open=${isOpen} @toggle=${bringIntoView}>
  <summary>${t("pack")}</summary>
  <form class="pack" @submit=${save} @input=${forgetPackError}>
    ${pack.error ? html`<p class="error" role="alert">${say(pack.error)}</p>` : html`<p class="hint">${t("pack.hint")}</p>`}
    <label class="field">${t("check.form")}<select name="form">
      ${["single", "hdu"].map((form) => html`<option value=${form}>${t(`check.form.${form}`)}</option>`)}
    </select></label>
    <label class="field">${t("pack.seed")}<input name="seed" inputmode="numeric" value="1" /></label>
    <button aria-disabled=${pack.isMaking}>${t(pack.isMaking ? "loading" : "pack.save")}</button>
  </form>
</details>`;
