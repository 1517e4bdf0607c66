// Getting things out of the page: the clipboard and files.

import { notify } from "../app/state.js";

/** Call it in the click itself, with the text at hand: Safari refuses it any later.
 * A page on plain HTTP has no clipboard. @param {string} text */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    notify("copied");
  } catch {
    notify("not-copied");
  }
}

/** @param {string} name @param {BlobPart} contents */
export function saveFile(name, contents, type = "text/plain") {
  const href = URL.createObjectURL(new Blob([contents], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
