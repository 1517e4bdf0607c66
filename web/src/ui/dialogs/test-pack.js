// The test pack, for a school's own judge.

import { strToU8, zipSync } from "fflate";
import { html, nothing } from "lit-html";
import { python, solver } from "../../app/solver.js";
import { update } from "../../app/state.js";
import { say, t } from "../../app/words.js";
import { parseWholeNumber } from "../fields.js";
import { saveFile } from "../outlets.js";

/** @import { Message } from "#generated/page" */

const pack = { isMaking: false, error: /** @type {Message | null} */ (null) };

/** @param {SubmitEvent} event */
async function save(event) {
  event.preventDefault();
  if (pack.isMaking) return;
  const fields = new FormData(/** @type {HTMLFormElement} */ (event.target));
  const word = String(fields.get("seed"));
  const seed = parseWholeNumber(word);
  pack.error = seed === null ? { code: "new.not-whole", values: { word } } : null;
  pack.isMaking = seed !== null;
  update();
  if (seed === null) return;
  try {
    const files = await python.pack_files(fields.get("form") === "hdu" ? "hdu" : "single", seed);
    const zip = zipSync(
      Object.fromEntries(Object.entries(files).map(([name, text]) => [name, strToU8(text)])),
    );
    saveFile(`strange-lift-tests-${seed}.zip`, /** @type {BlobPart} */ (zip), "application/zip");
  } catch {
    pack.error = solver.fault;
  }
  pack.isMaking = false;
  update();
}

/** @param {boolean} isOpen */
export const testPack = (isOpen) => html`<details ?open=${isOpen}>
  <summary>${t("pack")}</summary>
  <form class="pack" @submit=${save}>
    <p class="hint">${t("pack.hint")}</p>
    <label class="field">${t("check.form")}<select name="form">
      ${["single", "hdu"].map((form) => html`<option value=${form}>${t(`check.form.${form}`)}</option>`)}
    </select></label>
    <label class="field">${t("pack.seed")}<input name="seed" inputmode="numeric" value="1" /></label>
    <button aria-disabled=${pack.isMaking}>${t(pack.isMaking ? "loading" : "pack.save")}</button>
    ${pack.error ? html`<p class="error" role="alert">${say(pack.error)}</p>` : nothing}
  </form>
</details>`;
