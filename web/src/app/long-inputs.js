// Long inputs. They stay out of the text area and the history entries, and are kept in IndexedDB.

import { createStore, delMany, get, keys, set } from "idb-keyval";
import { readText } from "./files.js";
import { state, update } from "./state.js";

export const LONGEST_SHOWN = 100_000;

const [MOST_KEPT, MOST_CHARACTERS] = [20, 200e6];

const store = createStore("strange-lift:inputs", "texts");

/** The state for a new input. @param {string} text
 * @param {Blob} [file] that it was read from, which the browser stores with less work */
export function withText(text, file) {
  // A text area knows only \n, and offsets into the text must hold there too.
  if (text.length <= LONGEST_SHOWN) return { text: text.replace(/\r\n?/g, "\n"), textKey: "" };
  const textKey = `${Date.now()}:${text.length}:${Math.random()}`;
  keep(textKey, file ?? new Blob([text])).catch(() => {
    if (state.textKey === textKey) update({ warning: { code: "input.not-kept", values: {} } });
  });
  return { text, textKey };
}

/** Undefined if it is gone. @param {string} textKey @returns {Promise<string | undefined>} */
export const recallText = async (textKey) => {
  try {
    const file = await get(textKey, store);
    return file && (await readText(file));
  } catch {
    return undefined;
  }
};

/** The oldest make room. @param {string} textKey @param {Blob} file */
async function keep(textKey, file) {
  await set(textKey, file, store);
  let characters = 0;
  const surplus = (await keys(store)).reverse().filter((key, place) => {
    characters += Number(String(key).split(":")[1]);
    return place >= MOST_KEPT || characters > MOST_CHARACTERS;
  });
  await delMany(surplus, store);
}
