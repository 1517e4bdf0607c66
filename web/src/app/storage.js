// Storage that may be missing, forbidden or full. The page works without it.
// All of a user's GitHub Pages sites share one origin, so every name has our prefix.

/** @typedef {"localStorage" | "sessionStorage"} Area */

/** @param {Area} area @param {string} name */
export function recall(area, name) {
  try {
    return JSON.parse(window[area].getItem(`strange-lift:${name}`) ?? "null");
  } catch {
    return null;
  }
}

/** A tab's list. Versions 2 and 3 stored just one item, under `singular`.
 * @param {string} name @param {string} singular @returns {any[]} */
export const recallList = (name, singular) =>
  recall("sessionStorage", name) ?? [recall("sessionStorage", singular)].filter(Boolean);

/** @param {Area} area @param {string} name @param {unknown} value */
export function store(area, name, value) {
  try {
    window[area].removeItem(`strange-lift:${name}`); // better nothing than an older value
    window[area].setItem(`strange-lift:${name}`, JSON.stringify(value));
  } catch {
    // Only a convenience is lost.
  }
}
