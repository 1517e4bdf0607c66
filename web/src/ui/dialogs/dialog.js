// The one modal dialog. What it holds loads when it is first opened.

import "./dialog.css";
import { html, nothing } from "lit-html";
import { ref } from "lit-html/directives/ref.js";
import { notify, state, update } from "../../app/state.js";
import { t } from "../../app/words.js";

/** @import { Scene } from "../../picture/scene" */
/** @typedef {{open(scene: Scene | null): unknown, draw(): unknown}} Contents */

const LOADERS = { new: () => import("./new-puzzle.js"), share: () => import("./share.js") };

const modal = {
  contents: /** @type {Contents | null} */ (null),
  isPressedOutside: false,
};

/** @param {keyof typeof LOADERS} name @param {() => Scene | null} [scene] */
export async function openDialog(name, scene) {
  try {
    modal.contents = await LOADERS[name]();
  } catch {
    return notify("error.part");
  }
  await modal.contents.open(scene?.() ?? null);
  update({ dialog: name });
}

export const closeDialog = () => update({ dialog: null });

/** @param {Element | undefined} element */
function showModal(element) {
  queueMicrotask(() => /** @type {HTMLDialogElement | undefined} */ (element)?.showModal());
}

export function dialog() {
  if (!state.dialog) return nothing;
  // The backdrop closes it, but not at the end of a drag that began inside.
  const press = (/** @type {Event} */ event) => {
    modal.isPressedOutside = event.target === event.currentTarget;
  };
  /** @param {Event} event */
  const close = (event) => /** @type {Element} */ (event.target).closest("dialog")?.close();
  return html`
    <dialog aria-label=${t(state.dialog)} ${ref(showModal)} @close=${closeDialog} @pointerdown=${press}
      @click=${(/** @type {Event} */ e) => modal.isPressedOutside && e.target === e.currentTarget && close(e)}>
      <div class="dialog-body">
        <div class="heading-row"><h2>${t(state.dialog)}</h2><button class="quiet" @click=${close}>${t("close")}</button></div>
        ${modal.contents?.draw()}
      </div>
    </dialog>`;
}
