// The page's language, and its sentences. The catalogues are in solver/strange_lift/wording/.

import english from "./catalogues/en.js";
import { notify, update } from "./state.js";
import { store } from "./storage.js";

/** @import { Message } from "#generated/page" */

const wording = { catalogue: /** @type {Record<string, string>} */ (english) };

/** In a catalogue, `{name}` is a value, and `{name|press|presses}` is a count with its noun.
 * @param {string} code @param {Message["values"]} values @returns {string} */
export function t(code, values = {}) {
  const sentence = wording.catalogue[code].replace(
    /\{([^}]+)\}/g,
    (_, /** @type {string} */ slot) => {
      const [name, ...nouns] = slot.split("|");
      const value = values[name];
      const isGrouped = typeof value === "number" && value > 9999 && name !== "line";
      const shown = isGrouped ? value.toLocaleString("en") : String(value);
      return nouns.length ? `${shown} ${nouns[value === 1 ? 0 : 1]}` : shown;
    },
  );
  const { times = 1 } = values;
  return times === 1 ? sentence : `${sentence} ${t("note.times", { count: times })}`;
}

/** @param {Message} message */
export const say = (message) => t(message.code, message.values);

/** As one paragraph. @param {Message[]} messages */
export const sayAll = (messages) => messages.map(say).join(isChinese() ? "" : " ");

export const isChinese = () => wording.catalogue !== english;

/** @param {string} language */
async function use(language) {
  try {
    wording.catalogue = language.startsWith("zh")
      ? (await import("./catalogues/zh.js")).default
      : english;
  } catch {
    notify("error.part");
  }
  document.documentElement.lang = isChinese() ? "zh-Hans" : "en";
  document.title = t("name");
  update();
}

/** preflight.js has chosen it. */
export function startInUsersLanguage() {
  return use(document.documentElement.lang);
}

export function switchLanguage() {
  const language = isChinese() ? "en" : "zh";
  store("localStorage", "language", language);
  return use(language);
}
