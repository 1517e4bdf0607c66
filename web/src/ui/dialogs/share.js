// The puzzle, solved or as a challenge, or the way to Check: as a link, a QR code, a picture or a file.

import { html, nothing } from "lit-html";
import { encode } from "uqr";
import limits from "#generated/limits.json";
import { isSecret } from "../../app/challenge.js";
import { place } from "../../app/history.js";
import { bareLink, encodeLink, textOf } from "../../app/link.js";
import { currentAnswer, state, update } from "../../app/state.js";
import { t } from "../../app/words.js";
import { pictureFile } from "../../picture/export.js";
import { bareScene, solvedScene } from "../../picture/scenes.js";
import { copy, saveFile } from "../export.js";
import { choice } from "../fields.js";
import { forgetPackError, testPack } from "./test-pack.js";

/** @import { Puzzle } from "#generated/page" */
/** @import { Scene } from "../../picture/scene" */
/** @typedef {{link: string | null, puzzle?: Puzzle, scene?: () => Scene | null}} Offer */

const QR_CAPACITY = 2953; // bytes, in the largest code with the least error correction

const share = { offers: /** @type {Record<string, Offer>} */ ({}), chosen: "" };

/** The links are made now, as Safari lets a click copy only what is at hand.
 * @param {Scene | null} scene */
export async function open(scene) {
  const { view } = state;
  share.offers = view === "check" ? { check: { link: bareLink({ view }) } } : {};
  share.chosen = "check";
  forgetPackError();
  if (!scene) return;
  const { puzzle } = scene;
  if (view === "check" || !isSecret()) {
    const link = await encodeLink(puzzle, view === "watch" ? place() : { view: "solve" });
    share.offers.solution = { link, puzzle, scene: view === "check" ? () => scene : answerScene };
  }
  const link = await encodeLink(puzzle, { view: "play" });
  share.offers.challenge = { link, puzzle, scene: () => bareScene(puzzle) };
  if (view === "check") return;
  share.chosen = view === "play" || !share.offers.solution ? "challenge" : "solution";
}

/** Whatever the view has on screen. Null until Python has answered. */
function answerScene() {
  const solved = currentAnswer();
  return solved && solvedScene(solved);
}

/** @param {string} chosen */
function choose(chosen) {
  share.chosen = chosen;
  update();
}

export function draw() {
  const { offers, chosen } = share;
  return html`${offers[chosen] ? offerParts(offers[chosen]) : nothing} ${testPack(!offers[chosen])}`;
}

/** @param {Offer} offer */
function offerParts({ link, puzzle, scene }) {
  const names = Object.keys(share.offers);
  return html`
    ${names.length > 1 ? choice("share", names, share.chosen, choose) : nothing}
    <p class="hint">${t(`share.${share.chosen}.hint`)}</p>
    ${link ? linkParts(link) : html`<p>${t("share.too-big", { most: limits.MAX_LINK_LENGTH })}</p>`}
    ${puzzle && scene ? saveButtons(puzzle, scene()) : nothing}
  `;
}

/** @param {Puzzle} puzzle @param {Scene | null} shown */
function saveButtons(puzzle, shown) {
  const savePicture = () =>
    shown && saveFile(`strange-lift-${share.chosen}.svg`, pictureFile(shown), "image/svg+xml");
  return html`
    <div class="row">
      <button ?disabled=${!shown} @click=${savePicture}>${t("share.picture")}</button>
      <button @click=${() => saveFile("lift.in", textOf(puzzle))}>${t("share.file")}</button>
    </div>
  `;
}

/** @param {string} link */
function linkParts(link) {
  const select = (/** @type {Event} */ event) =>
    /** @type {HTMLInputElement} */ (event.target).select();
  return html`
    ${link.length <= QR_CAPACITY ? qrCode(link) : html`<p class="hint">${t("share.no-qr")}</p>`}
    <div class="link-row">
      <input readonly aria-label=${t("share.link")} .value=${link} @focus=${select} />
      <button class="primary" @click=${() => copy(link)}>${t("copy-link")}</button>
    </div>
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
