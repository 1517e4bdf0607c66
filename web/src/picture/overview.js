// The whole building in one strip: floors upwards, and the route's presses from left to right.
// Its box is 100 by 1000, stretched to fit. Its size does not grow with the route.

import { svg } from "lit-html";

/** @import { Puzzle } from "#generated/page" */
/** @import { Presses } from "./scene" */

const DETAIL = 200;

/** @param {Puzzle} puzzle @param {number} floor */
export const overviewY = ({ k }, floor) => 1000 - (1000 * (floor - 0.5)) / k.length;

/** @param {Puzzle} puzzle @param {Presses | undefined} presses */
export function overview(puzzle, presses) {
  /** @param {number} floor */
  const y = (floor) => overviewY(puzzle, floor).toFixed(1);
  const ends = svg`<path class="start-line" d="M0 ${y(puzzle.start)}H100" />
    <path class="goal-line" d="M0 ${y(puzzle.goal)}H100" />`;
  if (!presses?.to.length) return ends;
  const { from, to, first } = presses;
  if (!first) {
    const bands = new Set();
    for (let i = 0; i < to.length; i++) bands.add(Math.round(overviewY(puzzle, to[i]) / 2.5) * 2.5);
    return svg`${ends}<path class="reached" d=${[...bands].map((at) => `M30 ${at}H70`).join("")} />`;
  }
  const points = [`12 ${y(from[0])}`];
  const stride = Math.ceil(to.length / DETAIL);
  for (let i = 0; i < to.length; i += stride) {
    let [lowest, highest] = [to[i], to[i]];
    for (let j = i; j < i + stride && j < to.length; j++) {
      lowest = Math.min(lowest, to[j]);
      highest = Math.max(highest, to[j]);
    }
    const x = (12 + (76 * Math.min(i + stride, to.length)) / to.length).toFixed(1);
    points.push(`${x} ${y(lowest)}`, `${x} ${y(highest)}`);
  }
  const dots = to.length <= 50 ? points.map((point) => `M${point}h0`).join("") : "";
  return svg`${ends}<path class="trip" d="M${points.join("L")}" /><path class="stops" d=${dots} />`;
}
