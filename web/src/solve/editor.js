// Editing the building itself: a field for each floor's K, and a bar for the chosen floor.

import { html } from "lit-html";
import limits from "../../generated/limits.json";
import { wholeNumberHandlers } from "../fields.js";
import { edit } from "../input.js";
import { reveal } from "../picture/picture.js";
import { state } from "../state.js";
import { t } from "../words.js";

/** @import { Columns } from "../types" */

let chosen = 1;

const chosenFloor = () => Math.min(chosen, state.puzzle.k.length);

/** @param {number} floor */
function choose(floor) {
  chosen = floor;
  reveal(floor);
}

/** @param {number} floor @param {number} jump */
function setK(floor, jump) {
  const k = state.puzzle.k.slice();
  k[floor - 1] = jump;
  edit({ k });
}

/** Floors come and go at the top. A start or goal that goes with one moves down.
 * @param {number} floors */
function setFloors(floors) {
  const { k: old, start, goal } = state.puzzle;
  const k = new Int32Array(floors).fill(1);
  k.set(old.subarray(0, floors));
  edit({
    k,
    start: Math.min(start, floors),
    ...(goal > floors && !state.isJumpGame && { goal: floors }),
  });
  choose(floors);
}

/** The K fields are one tab stop between them, and the arrow keys move from floor to floor.
 * @param {KeyboardEvent} event @param {number} floor */
function moveFocus(event, floor) {
  const to = floor + ({ ArrowUp: 1, ArrowDown: -1 }[event.key] ?? 0);
  if (to === floor) return;
  event.preventDefault();
  document.getElementById(`k-${to}`)?.focus({ preventScroll: true });
}

/** @param {number} floor @param {Columns} columns @param {boolean} isFirstInView */
export function floorControls(floor, { left, plate, right }, isFirstInView) {
  const jump = state.puzzle.k[floor - 1];
  const isChosen = floor === chosenFloor();
  const { input, blur } = wholeNumberHandlers(jump, [0, limits.MAX_K], (k) => setK(floor, k));
  /** @param {FocusEvent} event */
  const focus = (event) => {
    /** @type {HTMLInputElement} */ (event.target).select();
    choose(floor);
  };
  const isTabStop = isChosen || (isFirstInView && !document.getElementById(`k-${chosenFloor()}`));
  return html`
    <button class="door" tabindex="-1" aria-label=${t("floor.choose", { floor })} aria-pressed=${isChosen}
      style="left: ${left}px; width: ${plate - left}px" @click=${() => choose(floor)}></button>
    <input id="k-${floor}" class="plate" inputmode="numeric" autocomplete="off" tabindex=${isTabStop ? 0 : -1}
      aria-label=${t("floor.k", { floor })} style="left: ${plate}px; width: ${right - plate}px"
      .value=${String(jump)} @input=${input} @blur=${blur} @focus=${focus}
      @keydown=${(/** @type {KeyboardEvent} */ event) => moveFocus(event, floor)} />
  `;
}

export function editorBar() {
  const floors = state.puzzle.k.length;
  const floor = chosenFloor();
  const { input, blur } = wholeNumberHandlers(floor, [1, floors], choose);
  /** @param {number} to @param {string} name @param {string} sign */
  const resize = (to, name, sign) =>
    html`<button aria-label=${name} title=${name} ?disabled=${to < 1 || to > limits.MAX_FLOORS} @click=${() => setFloors(to)}>${sign}</button>`;
  return html`<div class="bar editor">
    <span class="row">
      <label class="inline">${t("floor")}
        <input inputmode="numeric" style="width: ${Math.max(4, String(floors).length + 2)}ch" .value=${String(floor)} @input=${input} @blur=${blur} />
      </label>
      <button @click=${() => edit({ start: floor })}>${t("set-start")}</button>
      <button @click=${() => edit({ goal: floor })}>${t("set-goal")}</button>
    </span>
    <span class="stepper">
      ${resize(floors - 1, t("floor.remove"), "−")}
      <span>${t("floor.count", { n: floors })}</span>
      ${resize(floors + 1, t("floor.add"), "+")}
    </span>
  </div>`;
}
