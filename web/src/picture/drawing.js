// A stretch of the building as SVG: the same drawing on screen and in a saved file.
// x is measured from the middle of the picture, and y down from the stretch's top edge.

import { nothing, svg } from "lit-html";
import { arcs } from "./arcs.js";

/** @import { Columns, Mark, Scene } from "./scene" */

/** The floors to draw, from `high` down to `low`, and the room for them.
 * @typedef {{low: number, high: number, row: number, width: number}} Stretch */

/** Above the top floor and below the first: room for the roof and the ground. */
export const MARGIN = 16;

/** A picture narrower than this has narrower columns. */
export const SLIM = 280;

/** @param {Scene} scene @param {number} width of the picture @returns {Columns} */
export function columnsOf({ puzzle, visits }, width) {
  const digits = String(puzzle.k.length).length;
  const isSlim = width < SLIM;
  const number = (isSlim ? 36 : 40) + 8 * digits;
  const [lift, plate] = isSlim ? [40, 8 + 9 * digits] : [46, Math.max(48, 12 + 9 * digits)];
  const tally = visits ? (isSlim ? 30 : 46) : 0;
  const left = -Math.round((number + lift + plate + tally) / 2);
  const shaft = left + number;
  const plateEnd = shaft + lift + plate;
  return { left, shaft, plate: shaft + lift, tally: plateEnd, right: plateEnd + tally };
}

/** @param {Stretch} stretch */
export const floorsOf = ({ low, high }) =>
  Array.from({ length: high - low + 1 }, (_, i) => high - i);

/** @param {Stretch} stretch */
export const heightOf = ({ low, high, row }) => (high - low + 1) * row + 2 * MARGIN;

/** @param {Scene} scene @param {Stretch} stretch */
export function drawing(scene, stretch) {
  const { low, high, row } = stretch;
  const columns = columnsOf(scene, stretch.width);
  const { left, shaft, plate, right } = columns;
  /** The middle of a floor's row. @param {number} floor */
  const y = (floor) => MARGIN + (high - floor + 0.5) * row;
  const walls = heightOf(stretch) - 2 * MARGIN;
  // The car is the mark for "current", so it never covers a floor in another state of the search.
  const carFloor = ["queued", "finished"].includes(scene.mark?.(scene.car)?.kind ?? "")
    ? 0
    : scene.car;
  const ground = MARGIN + walls;
  return svg`
    <rect class="walls" x=${left} y=${MARGIN} width=${right - left} height=${walls} />
    <rect class="shaft" x=${shaft} y=${MARGIN} width=${plate - shaft} height=${walls} />
    ${high === scene.puzzle.k.length ? svg`<path class="masonry" d="M${left - 6} ${MARGIN}v-6H${shaft}v-9h${plate - shaft}v9H${right + 6}v6z" />` : nothing}
    ${low === 1 ? svg`<path class="masonry" d="M${left - 26} ${ground}H${right + 26}v5H${left - 26}z" />` : nothing}
    ${floorsOf(stretch).map((floor) => floorRow({ ...scene, car: carFloor }, floor, y(floor), row, columns))}
    ${carFloor >= low && carFloor <= high ? car(scene, y(scene.car), row, (shaft + plate) / 2) : nothing}
    ${arcs(scene, stretch, columns, y)}
  `;
}

/** @param {Scene} scene @param {number} floor @param {number} y @param {number} row
 * @param {Columns} columns */
function floorRow({ puzzle, mark, visits, controls, car }, floor, y, row, columns) {
  const { left, shaft, plate, tally, right } = columns;
  const marked = mark?.(floor);
  const tag = (floor === puzzle.start ? "A" : "") + (floor === puzzle.goal ? "B" : "");
  const k = String(puzzle.k[floor - 1]);
  const [room, half] = [tally - plate - 8, Math.min(10, row / 2 - 1)];
  return svg`<g class="floor ${marked?.kind ?? ""}" transform="translate(0 ${y})">
    <path class="slab" d="M${left} ${row / 2}H${right}" />
    ${tag ? svg`<rect class="tag tag-${tag}" x=${left + 5} y=${-half} width="21" height=${2 * half} rx=${tag === "A" ? 10 : 3} /><text class="tag-text tag-${tag}" x=${left + 15.5}>${tag}</text>` : nothing}
    <text class="number" x=${shaft - 6}>${floor}</text>
    ${marked && floor !== car ? shaftMark(marked, (shaft + plate) / 2, row) : nothing}
    ${controls ? nothing : svg`<text class="k" x=${(plate + tally) / 2} textLength=${k.length * 9 > room ? room : nothing} lengthAdjust="spacingAndGlyphs">${k}</text>`}
    ${visits?.[floor - 1] ? visitCount(visits[floor - 1], columns, half) : nothing}
  </g>`;
}

/** A floor that has been visited again stands out.
 * @param {number} count @param {Columns} columns @param {number} half of its height */
const visitCount = (
  count,
  { tally, right },
  half,
) => svg`<g class="visits ${count > 1 ? "again" : ""}">
  <rect x=${tally + 1} y=${-half} width=${right - tally - 4} height=${2 * half} rx="2" />
  <text x=${(tally + right) / 2 - 1}>${count}</text></g>`;

/** Each kind has its own look: a dot, a dashed outline or a fill. What is square holds a count;
 * what is round, in the queue, the tree or a route, holds a floor.
 * @param {Mark} mark @param {number} x @param {number} row */
export function shaftMark({ kind, label }, x, row) {
  const half = Math.min(10, row / 2 - 1.5);
  if (label === undefined)
    return svg`<circle class="mark ${kind}" cx=${x} r=${kind === "stop" ? 5 : 2} />`;
  return svg`<rect class="mark ${kind}" x=${x - 17} y=${-half} width="34" height=${2 * half} rx="2" />
    <text class="mark-text ${kind}" x=${x}>${label}</text>`;
}

/** @param {Scene} scene @param {number} y @param {number} row @param {number} x */
function car({ car: floor, mark }, y, row, x) {
  const half = Math.min(row / 2 - 1, 22);
  const label = mark?.(floor)?.label;
  return svg`<g class="car" style="transform: translate(${x}px, ${y}px)">
    <rect x="-18" y=${-half} width="36" height=${2 * half} rx="4" />
    ${label === undefined ? svg`<path d="M-12 ${half}V${half / 3 - half}h24V${half}M0 ${half / 3 - half}V${half}" />` : svg`<text>${label}</text>`}
  </g>`;
}
