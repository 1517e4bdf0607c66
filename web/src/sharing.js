// Getting things out of the page: the clipboard, files, and the dialogs that load on demand.

import { encodeLink } from "./link.js";
import { notify, state } from "./state.js";

/** @import { Scene } from "./types" */

/** Says whether it worked: a page on plain HTTP has no clipboard. @param {string} text */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    notify({ code: "copied" });
    return true;
  } catch {
    notify({ code: "not-copied" });
    return false;
  }
}

/** A link to the scene's puzzle. Check's own state is the user's code, so its links open Solve.
 * @param {Scene} scene */
export const linkTo = (scene) =>
  encodeLink(scene.puzzle, state.view === "check" ? "solve" : state.view);

/** The Share dialog has the ways out if this fails: the link as text, or a file.
 * @param {Scene} scene */
export async function copyLink(scene) {
  const link = await linkTo(scene);
  if (!link || !(await copy(link))) openDialog("share", scene);
}

/** @param {string} name @param {BlobPart} contents */
export function saveFile(name, contents, type = "text/plain") {
  const href = URL.createObjectURL(new Blob([contents], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {"new" | "share"} name @param {Scene} scene */
export function openDialog(name, scene) {
  const loading = name === "new" ? import("./dialogs/new-puzzle.js") : import("./dialogs/share.js");
  loading.then(
    (dialog) => dialog.open(scene),
    () => notify({ code: "error.part" }),
  );
}
