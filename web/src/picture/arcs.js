// Presses as arcs: UP on the right of the building, DOWN on the left.

import { nothing, svg } from "lit-html";

/** @import { Columns, Presses, Scene } from "./scene" */
/** @import { Stretch } from "./drawing.js" */
/** @typedef {{from: number, to: number, label: string, kind: string, lane: number}} Arc */

/** Of more presses than this, only those that touch a drawn floor are drawn. */
const FEW = 200;

/** @param {Scene} scene @param {Stretch} stretch @param {Columns} columns
 * @param {(floor: number) => number} y */
export function arcs({ presses, attempt, puzzle }, stretch, { left, right }, y) {
  const shown = presses ? select(presses, stretch) : [];
  if (attempt && attempt.to !== attempt.from) {
    const { from, isDropped } = attempt;
    const to = Math.min(Math.max(attempt.to, 0.25), puzzle.k.length + 0.75);
    shown.push({
      from,
      to,
      lane: 0,
      label: isDropped ? "×" : "+",
      kind: isDropped ? "dropped" : "",
    });
  }
  const lanes = [false, true].map((isUp) =>
    assignLanes(shown.filter((arc) => arc.to > arc.from === isUp)),
  );
  const room = Math.max(stretch.width / 2 - right - 12, 14);
  /** A far end is drawn just beyond the stretch. @param {number} floor */
  const near = (floor) => y(Math.min(Math.max(floor, stretch.low - 6), stretch.high + 6));
  const shapes = shown.map((arc) => {
    const isUp = arc.to > arc.from;
    const first = Math.min(room, 44, Math.max(24, room / lanes[+isUp]));
    const gap = Math.min(28, (room - first) / Math.max(lanes[+isUp] - 1, 1));
    const isLong = Math.abs(arc.to - arc.from) * stretch.row > 320;
    return shape(
      arc,
      isUp ? right : left,
      first + gap * arc.lane,
      near(arc.from),
      near(arc.to),
      isLong,
      stretch.width / 2,
    );
  });
  return [shapes.map((x) => x.line), shapes.map((x) => x.badges)]; // every badge above every line
}

/** @param {Presses} presses @param {Stretch} stretch @returns {Arc[]} */
function select({ from, to, first }, { low, high }) {
  const shown = [];
  for (let i = 0; i < to.length; i++) {
    const touches = (from[i] >= low && from[i] <= high) || (to[i] >= low && to[i] <= high);
    if (from[i] && (touches || (first && to.length <= FEW))) {
      const [label, kind] = first ? [String(first + i), ""] : ["", "faint"];
      shown.push({ from: from[i], to: to[i], label, kind, lane: 0 });
    }
  }
  return shown.slice(-2 * FEW); // a player can ride the same arc for ever
}

/** Short arcs take the inner lanes, and no two that overlap share one. Gives the number of lanes.
 * @param {Arc[]} side */
function assignLanes(side) {
  /** @type {number[][][]} */
  const lanes = [];
  for (const arc of side.sort((a, b) => Math.abs(a.to - a.from) - Math.abs(b.to - b.from))) {
    const [low, high] = [Math.min(arc.from, arc.to), Math.max(arc.from, arc.to)];
    const free = lanes.findIndex((lane) => lane.every((x) => x[1] <= low || x[0] >= high));
    arc.lane = free < 0 ? lanes.push([]) - 1 : free;
    lanes[arc.lane].push([low, high]);
  }
  return lanes.length;
}

/** @param {Arc} arc @param {number} wall @param {number} reach @param {number} fromY
 * @param {number} toY @param {boolean} isLong too long to see whole, so numbered at both ends
 * @param {number} edge of the picture */
function shape({ from, to, label, kind }, wall, reach, fromY, toY, isLong, edge) {
  const [side, along, name] = to > from ? [1, -1, "up"] : [-1, 1, "down"];
  const [y1, y2] = [fromY + 4 * along, toY - 4 * along]; // leaving and arriving never coincide
  const x = wall + side * reach;
  const bend = along * Math.min(Math.abs(y2 - y1) / 2, 40);
  const half = Math.max(10, 3.5 * label.length + 4);
  const badgeX = side * Math.min(Math.max(Math.abs(x), Math.abs(wall) + half + 8), edge - half);
  /** @param {number} at */
  const badge = (at) => svg`<g class="badge ${name} ${kind}" transform="translate(${badgeX} ${at})">
    <rect x=${-half} y="-10" width=${2 * half} height="20" rx="10" /><text>${label}</text></g>`;
  return {
    line: svg`<g class="arc ${name} ${kind}">
      <path d="M${wall} ${y1}Q${x} ${y1} ${x} ${y1 + bend}V${y2 - bend}Q${x} ${y2} ${wall + side * 8} ${y2}" />
      <path class="head" d="M${wall + side} ${y2}l${side * 9} -4.5v9z" /></g>`,
    badges: label ? (isLong ? [y1 + bend, y2 - bend] : [(y1 + y2) / 2]).map(badge) : nothing,
  };
}
