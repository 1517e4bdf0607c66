// Getting things out of the page: the clipboard and files.

import { beginStep } from "../app/history.js";
import { notify, update } from "../app/state.js";
import { asPng } from "../picture/png.js";

/** The browsers inside WeChat and QQ drop a `blob:` download, and give no sign of it. */
const SAVES_NOTHING = /MicroMessenger|\bQQ\//;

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
  const file = new File([contents], name, { type });
  if (SAVES_NOTHING.test(navigator.userAgent)) return void offerInstead(file);
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {File} file */
async function offerInstead(file) {
  const { name, type } = file;
  const text = type.startsWith("text/") ? await file.text() : undefined;
  const picture = type === "image/svg+xml" ? await asPng(await file.text()) : undefined;
  beginStep(); // for Back to close it
  update({ unsaved: { name, text, picture } });
}
