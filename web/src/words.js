// The page's language, and its sentences. The catalogues are in solver/strange_lift/wording/.

import english from "../../solver/strange_lift/wording/en.json";
import { notify, update } from "./state.js";
import { recall, store } from "./storage.js";

/** @import { Message, Values } from "./types" */

/** @type {Record<string, string>} */
let catalogue = english;

/** In a catalogue, `{name}` is a value, and `{name|press|presses}` is a count with its noun.
 * @param {string} code @param {Values} values @returns {string} */
export function t(code, values = {}) {
  const sentence = catalogue[code].replace(/\{([^}]+)\}/g, (_, /** @type {string} */ slot) => {
    const [name, ...nouns] = slot.split("|");
    const value = values[name];
    const isGrouped = typeof value === "number" && value > 9999 && name !== "line";
    const shown = isGrouped ? value.toLocaleString("en") : String(value);
    return nouns.length ? `${shown} ${nouns[value === 1 ? 0 : 1]}` : shown;
  });
  const { times = 1 } = values;
  return times === 1 ? sentence : `${sentence} ${t("note.times", { count: times })}`;
}

/** @param {Message} message */
export const say = (message) => t(message.code, message.values);

export const isChinese = () => catalogue !== english;

/** @param {string} language */
async function use(language) {
  try {
    catalogue = language.startsWith("zh")
      ? (await import("../../solver/strange_lift/wording/zh.json")).default
      : english;
  } catch {
    notify({ code: "error.part" });
  }
  document.documentElement.lang = isChinese() ? "zh-Hans" : "en";
  document.title = t("name");
  update();
}

export function startInUsersLanguage() {
  return use(String(recall("localStorage", "language") ?? navigator.language));
}

export function switchLanguage() {
  const language = isChinese() ? "en" : "zh";
  store("localStorage", "language", language);
  return use(language);
}
