// The search tree: one row for each number of presses, so the first arrival is plainly the shortest.

import { html, nothing, svg } from "lit-html";
import { t } from "../words.js";

/** @import { Film, Trace } from "./film.js" */

const [ACROSS, DOWN, GUTTER] = [40, 50, 34];

/** In the order of arrival, children keep their parents' order, so no two edges cross.
 * @param {Trace} trace */
export function layOut({ order, distance }) {
  /** @type {number[]} */
  const counts = [];
  const ranks = distance.map((level) => {
    counts[level] = (counts[level] ?? 0) + 1;
    return counts[level] - 1;
  });
  const widest = Math.max(...counts, 3);
  const spots = order.map((floor, i) => {
    const x = GUTTER + ACROSS * (ranks[i] + (widest - counts[distance[i]] + 1) / 2);
    return /** @type {const} */ ([floor, { x, y: DOWN * (distance[i] + 0.5) }]);
  });
  return {
    spots: Object.fromEntries(spots),
    width: GUTTER + ACROSS * widest + 8,
    height: DOWN * counts.length,
  };
}

/** @param {Film} film @param {ReturnType<typeof layOut>} layout */
export function tree(film, { spots, width, height }) {
  const { order, cameFrom, distance } = film.trace;
  const { reached, kind, floor: current, to } = film.step;
  const grown = order.slice(0, reached);
  const levels = distance[reached - 1] + 1;
  const traced = film.tracedRoute;
  keepInView(film, spots[["add", "back", "route"].includes(kind) ? to : current]);
  return html`
    <h2>${t("watch.tree")}</h2>
    <p class="hint">${t("watch.tree.hint")}</p>
    <div class="tree" tabindex="0" role="img" aria-label=${t("watch.tree.label", { count: reached, levels })}>
      <svg class="drawing" width=${width} height=${height}>
        ${Array.from(
          { length: levels },
          (_, level) => svg`
          <rect class="level ${level % 2 ? "odd" : ""}" y=${DOWN * level} width=${width} height=${DOWN} rx="8" />
          <text class="level-text" x=${GUTTER / 2} y=${DOWN * (level + 0.5)}>${level}</text>`,
        )}
        ${grown.map((floor, i) => {
          const [a, b] = [spots[cameFrom[i]], spots[floor]];
          const isTraced = traced.indexOf(floor) > 0;
          return i
            ? svg`<path class="edge ${isTraced ? "traced" : ""}" d="M${a.x} ${a.y}L${b.x} ${b.y}" />`
            : nothing;
        })}
        ${grown.map((floor) => {
          const { x, y } = spots[floor];
          const state = traced.includes(floor) ? "current" : film.markOf(floor).kind;
          return svg`<g transform="translate(${x} ${y})">
            ${floor === film.puzzle.goal ? svg`<rect class="goal-ring" x="-20" y="-18" width="40" height="36" rx="6" />` : nothing}
            <rect class="mark ${state}" x="-16" y="-14" width="32" height="28" rx=${state === "current" ? 4 : 14} />
            <text class="mark-text ${state}">${floor}</text></g>`;
        })}
      </svg>
    </div>
  `;
}

/** @type {unknown} */
let shownStep;

/** Once for each step, so that the viewer can still scroll about between steps.
 * @param {Film} film @param {{x: number, y: number}} spot */
function keepInView(film, { x, y }) {
  if (shownStep === film.step) return;
  shownStep = film.step;
  requestAnimationFrame(() => {
    const box = document.querySelector(".tree");
    box?.scrollTo(x - box.clientWidth / 2, y - box.clientHeight + 1.5 * DOWN);
  });
}
