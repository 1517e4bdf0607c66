// The picture on screen. A building that does not fit gets a window that scrolls, in which only
// the floors near the eye exist, and an overview beside it.

import { html, nothing, svg } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { ref } from "lit-html/directives/ref.js";
import { repeat } from "lit-html/directives/repeat.js";
import { state, update } from "../state.js";
import { t } from "../words.js";
import { columnsOf, drawing, floorsOf, heightOf, MARGIN } from "./drawing.js";
import { overview } from "./overview.js";

/** @import { Scene } from "../types" */
/** @typedef {ReturnType<typeof measure>} Sizes */

const TALLEST_SCROLL = 8e6; // pixels; browsers allow little more, so taller buildings scroll faster
const SPARE_ROWS = 8;

/** @type {Element | undefined} */
let scroller;
let width = 320;
/** How far down the whole building, in pixels, the window's top edge is. */
let top = 0;
let wanted = 0;
let followed = "";

const resizes = new ResizeObserver(([entry]) => {
  width = entry.contentRect.width;
  update();
});

/** @param {Element | undefined} element */
function adopt(element) {
  scroller = element;
  if (element) resizes.observe(element);
}

/** Scroll the window until `floor` is in it. @param {number} floor */
export function reveal(floor) {
  wanted = floor;
  update();
}

/** @param {Scene} scene */
function measure({ puzzle, controls }) {
  const floors = puzzle.k.length;
  const { clientWidth, clientHeight } = document.documentElement;
  const isNarrow = clientWidth < 860;
  const room = Math.max(
    260,
    isNarrow ? clientHeight * (controls ? 0.62 : 0.4) : clientHeight - 275,
  );
  const isTouched = controls && (isNarrow || matchMedia("(pointer: coarse)").matches);
  const fitting = Math.floor((room - 2 * MARGIN) / floors);
  const row = Math.min(Math.max(fitting, isTouched ? 44 : 25), isNarrow ? 44 : 68);
  const whole = floors * row + 2 * MARGIN;
  const height = whole < room * 1.15 ? whole : Math.round(room); // a near fit is not worth scrolling
  const scrollable = Math.min(whole, TALLEST_SCROLL);
  const speed = whole > height ? (whole - height) / (scrollable - height) : 1;
  return { floors, row, whole, height, scrollable, speed };
}

/** @param {Scene} scene */
export function picture(scene) {
  const sizes = measure(scene);
  const { floors, row, whole, height, scrollable, speed } = sizes;
  aim(scene, sizes);
  const topFloor = floors - Math.max(0, Math.ceil((top - MARGIN) / row));
  const high = Math.min(floors, topFloor + SPARE_ROWS);
  const low = Math.max(1, topFloor - Math.ceil(height / row) - SPARE_ROWS);
  const stretch = { low, high, row, width };
  const offset = Math.round(top / speed - top) + (floors - high) * row;
  const { controls, puzzle } = scene;
  const columns = columnsOf(puzzle);
  const onScroll = () => {
    const at = scroller?.scrollTop ?? 0;
    if (Math.abs(at - top / speed) >= 1) top = at * speed;
    update();
  };
  return html`
    <div class="picture ${whole > height ? "tall" : ""}">
      <div class="legend" aria-hidden="true">
        <span class="down">▼ ${t("button.down")}</span>
        <span style="width: ${columns.plate - columns.left}px">${t("floor")}</span>
        <span style="width: ${columns.right - columns.plate}px">K</span>
        <span class="up">${t("button.up")} ▲</span>
      </div>
      <div class="window" role="group" aria-label=${t("floor.all")} tabindex=${whole > height ? 0 : nothing}
        style="height: ${height}px" ${ref(adopt)} @scroll=${onScroll}>
        <div class="floors" style="height: ${scrollable}px">
          <div class="stretch" style="top: ${offset}px">
            <svg class="drawing" role="img" width="100%" height=${heightOf(stretch)}
              aria-label=${t("picture", { n: floors, start: puzzle.start, goal: puzzle.goal })}>
              <svg x="50%" overflow="visible">${drawing(scene, stretch)}</svg>
            </svg>
            ${repeat(
              controls ? floorsOf(stretch) : [],
              (floor) => floor,
              (
                floor,
              ) => html`<div class="controls" style="top: ${MARGIN + (high - floor) * row}px; height: ${row}px">
                ${controls?.(floor, columns, floor === topFloor)}
              </div>`,
            )}
          </div>
        </div>
      </div>
      ${whole > height ? strip(scene, sizes) : nothing}
    </div>
  `;
}

/** Keep the car in the window as it moves, with where it is heading if both fit. A floor that is
 * `wanted` comes first.
 * @param {Scene} scene @param {Sizes} sizes */
function aim({ car, attempt, puzzle, isStale }, { floors, row, whole, height, speed }) {
  const following = [
    state.view,
    state.index,
    isStale,
    floors,
    row,
    height,
    car,
    attempt?.to,
  ].join();
  const floor = wanted || (following === followed ? 0 : car);
  const heading = wanted || (attempt?.to ?? puzzle.goal);
  [wanted, followed] = [0, following];
  if (!floor) return;
  /** @param {number} at */
  const y = (at) => MARGIN + (floors - Math.min(Math.max(at, 1), floors) + 0.5) * row;
  const bothFit = Math.abs(y(floor) - y(heading)) + 2 * row < height;
  const [a, b] = [y(floor), y(bothFit ? heading : floor)];
  const isOutside = Math.min(a, b) - row < top || Math.max(a, b) + row > top + height;
  top = Math.min(Math.max(isOutside ? (a + b - height) / 2 : top, 0), whole - height);
  queueMicrotask(() => scroller?.scrollTo(0, top / speed));
}

/** @param {Scene} scene @param {Sizes} sizes */
function strip({ puzzle, presses }, { floors, whole, height, speed }) {
  /** @param {PointerEvent} event */
  const drag = (event) => {
    if (!event.buttons) return;
    const element = /** @type {Element} */ (event.currentTarget);
    const box = element.getBoundingClientRect();
    element.setPointerCapture(event.pointerId);
    scroller?.scrollTo(0, (((event.clientY - box.top) / box.height) * whole - height / 2) / speed);
  };
  const band = Math.max((1000 * height) / whole, 12);
  return html`<div class="overview" aria-hidden="true" title=${t("overview")}>
    <span>${floors}</span>
    <svg viewBox="0 0 100 1000" preserveAspectRatio="none" @pointerdown=${drag} @pointermove=${drag}>
      ${svg`<rect class="band" width="100" y=${((1000 - band) * top) / (whole - height)} height=${band} />`}
      ${guard([puzzle, presses], () => overview(puzzle, presses))}
    </svg>
    <span>1</span>
  </div>`;
}
