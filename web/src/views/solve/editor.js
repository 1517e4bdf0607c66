// Editing the building itself: a field for each floor's K, and a bar for the chosen floor.

import { html } from "lit-html";
import limits from "#generated/limits.json";
import { edit } from "../../app/input.js";
import { isSamePuzzle } from "../../app/puzzle.js";
import { state, update } from "../../app/state.js";
import { t } from "../../app/words.js";
import { stepper, wholeNumber } from "../../ui/fields.js";

/** @import { Puzzle } from "#generated/page" */
/** @import { Columns } from "../../picture/scene" */

export const editor = {
  /** A new object for each choice, so that the picture goes there again. */
  chosen: /** @type {{floor: number} | undefined} */ (undefined),
  /** A run of changes of height: the building that it began `from`, and what it has `made`. */
  resizing: /** @type {{from: Puzzle, made: Puzzle} | null} */ (null),
};

const chosenFloor = () => Math.min(editor.chosen?.floor ?? 1, state.puzzle.k.length);

/** @param {number} floor */
export function choose(floor) {
  editor.chosen = { floor };
  update();
}

/** @param {number} floor @param {number} jump @param {unknown} gesture */
function setK(floor, jump, gesture) {
  const k = state.puzzle.k.slice();
  k[floor - 1] = jump;
  edit({ k }, gesture);
}

/** Floors come and go at the top. A start or goal that goes with one moves down, and all come back
 * as they were if the building grows again. @param {number} floors @param {unknown} [gesture] */
function setFloors(floors, gesture) {
  const { puzzle, solved } = state;
  const { resizing } = editor;
  // A Jump Game's goal is not the user's: it follows from the rest.
  const goalless = (/** @type {Puzzle} */ x) => (solved?.isJumpGame ? { ...x, goal: 0 } : x);
  const from =
    resizing && isSamePuzzle(goalless(resizing.made), goalless(puzzle)) ? resizing.from : puzzle;
  const k = new Int32Array(floors).fill(1);
  k.set(from.k.subarray(0, floors));
  const kept = (/** @type {number} */ floor) =>
    floor > from.k.length ? floor : Math.min(floor, floors);
  edit(
    { k, start: kept(from.start), ...(!solved?.isJumpGame && { goal: kept(from.goal) }) },
    gesture,
  );
  editor.resizing = { from, made: state.puzzle };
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
  const isChosen = floor === chosenFloor();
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
      ${wholeNumber(state.puzzle.k[floor - 1], [0, limits.MAX_K], (k, gesture) => setK(floor, k, gesture))}
      @focus=${focus} @keydown=${(/** @type {KeyboardEvent} */ event) => moveFocus(event, floor)} />
  `;
}

/** It stands above the building, so that it stays put as the building grows. */
export function editorBar() {
  const { k, start } = state.puzzle;
  const floor = chosenFloor();
  const names = { label: t("floors"), less: t("floor.remove"), more: t("floor.add") };
  return html`<div class="bar editor ${state.isStale ? "stale" : ""}" ?inert=${state.isStale}>
    <span class="row">
      <span class="label" aria-hidden="true">${t("floors")}</span>
      ${stepper(names, k.length, limits.MAX_FLOORS, setFloors, 7)}
    </span>
    <span class="row">
      <label class="label" for="chosen-floor">${t("floor")}</label>
      <input id="chosen-floor" inputmode="numeric" ${wholeNumber(floor, [1, k.length], choose)} />
      <button @click=${() => floor === start || edit({ start: floor })}>${t("set-start")}</button>
      <button @click=${() => edit({ goal: floor })}>${t("set-goal")}</button>
    </span>
  </div>`;
}
