// The puzzle as a link, a QR code, a picture or a file.

import { html } from "lit-html";
import { encode } from "uqr";
import limits from "../../generated/limits.json";
import { pictureFile } from "../picture/export.js";
import { caseText } from "../puzzle.js";
import { linkTo, saveFile } from "../sharing.js";
import { t } from "../words.js";
import { modal } from "./dialog.js";

/** @import { Scene } from "../types" */

const QR_CAPACITY = 2953; // bytes, in the largest code with the least error correction

/** @param {Scene} scene */
export async function open(scene) {
  const link = await linkTo(scene);
  const savePicture = () => saveFile("strange-lift.svg", pictureFile(scene), "image/svg+xml");
  const savePuzzle = () => saveFile("lift.in", `${caseText(scene.puzzle)}\n0\n`);
  modal(t("share")).show(html`
    ${link ? linkParts(link) : html`<p>${t("share.too-big", { most: limits.MAX_LINK_LENGTH })}</p>`}
    <div class="row">
      <button @click=${savePicture}>${t("share.picture")}</button>
      <button @click=${savePuzzle}>${t("share.file")}</button>
    </div>
  `);
}

/** @param {string} link */
function linkParts(link) {
  const select = (/** @type {Event} */ event) =>
    /** @type {HTMLInputElement} */ (event.target).select();
  return html`
    ${link.length <= QR_CAPACITY ? qrCode(link) : html`<p class="hint">${t("share.no-qr")}</p>`}
    <label class="field">${t("share.link")}<input readonly .value=${link} @focus=${select} /></label>
  `;
}

/** @param {string} link */
function qrCode(link) {
  const { data, size } = encode(link, { ecc: "L", border: 4 });
  const squares = data.flatMap((row, y) =>
    row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return html`<svg class="qr" role="img" aria-label=${t("share.qr")} viewBox="0 0 ${size} ${size}">
    <path d=${squares.join("")} />
  </svg>`;
}
