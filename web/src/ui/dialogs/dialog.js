// New puzzle and Share. Each loads when it is first opened.

import { nothing } from "lit-html";
import { beginStep } from "../../app/history.js";
import { notify, state, update } from "../../app/state.js";
import { t } from "../../app/words.js";
import { frame } from "./frame.js";

/** @import { Scene } from "../../picture/scene" */
/** @typedef {{open(scene: Scene | null): unknown, draw(): unknown}} Contents */

const LOADERS = { new: () => import("./new-puzzle.js"), share: () => import("./share.js") };

const modal = { contents: /** @type {Contents | null} */ (null) };

/** @param {keyof typeof LOADERS} name @param {() => Scene | null} [scene] */
export async function openDialog(name, scene) {
  try {
    modal.contents = await LOADERS[name]();
  } catch {
    return notify("error.part");
  }
  await modal.contents.open(scene?.() ?? null);
  beginStep(); // for Back to close it
  update({ dialog: name });
}

export const closeDialog = () => update({ dialog: null });

export function dialog() {
  if (!state.dialog) return nothing;
  return frame(t(state.dialog), modal.contents?.draw(), closeDialog, !state.unsaved);
}
