// The search tree: one row for each number of presses. A floor stands in it once for each arrival.

import { html, nothing, svg } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { ref } from "lit-html/directives/ref.js";
import { t } from "../../app/words.js";

/** @import { Arrival } from "#generated/page" */
/** @import { Film } from "./film.js" */

// Lengths are in sixteenths of an em, so that the tree grows with the text.
const [ACROSS, DOWN] = [36, 42];
const LABELS = 34; // the width of the column that counts presses

/** @param {number} length */
const em = (length) => `${length / 16}em`;

/** @type {WeakMap<Film, ReturnType<typeof layOut>>} */
const layouts = new WeakMap();

/** Children keep their parents' order, so no two edges cross. @param {Arrival[]} arrivals */
function layOut(arrivals) {
  const places = [...arrivals.keys()];
  const rows = [[0]];
  for (const row of rows) {
    const children = row.flatMap((parent) => places.filter((at) => arrivals[at].parent === parent));
    if (children.length) rows.push(children);
  }
  const widest = Math.max(...rows.map((row) => row.length), 2);
  const spots = arrivals.map(({ presses }, place) => {
    const row = rows[presses];
    const x = 4 + ACROSS * (row.indexOf(place) + (widest - row.length + 1) / 2);
    return { x, y: DOWN * (presses + 0.5) };
  });
  return { spots, width: ACROSS * widest + 8, height: DOWN * rows.length };
}

/** @param {Film} film */
export function tree(film) {
  const { step, reached, kinds } = film;
  const layout = layouts.get(film) ?? layOut(film.playback.arrivals);
  layouts.set(film, layout);
  const { spots, width, height } = layout;
  const route = film.isOver ? film.route : [];
  const levels = Math.max(...reached.map(({ presses }) => presses)) + 1;
  const spot = spots[step.kind === "add" ? step.reached - 1 : step.current];
  // Once for each step, so that the viewer can still scroll about between steps.
  const follow = guard([step], () =>
    ref((box) => requestAnimationFrame(() => box && keepInView(box, spot))),
  );
  return html`
    <div class="tree" tabindex="0" role="img" aria-label=${t("watch.tree.label", { count: step.reached, levels })} ${follow}>
      <div class="rows" style="--row: ${em(DOWN)}; --labels: ${em(LABELS)}">
        <ol>${Array.from({ length: levels }, (_, presses) => html`<li>${t("watch.presses", { presses })}</li>`)}</ol>
        <svg class="drawing" viewBox="0 0 ${width} ${height}" style="width: ${em(width)}; height: ${em(height)}">
          ${reached.map(({ parent }, place) => {
            const [a, b] = [spots[parent], spots[place]];
            return a
              ? svg`<path class="edge ${route.includes(place) ? "traced" : ""}" d="M${a.x} ${a.y}L${b.x} ${b.y}" />`
              : nothing;
          })}
          ${reached.map(
            ({ floor }, place) => svg`<g transform="translate(${spots[place].x} ${spots[place].y})">
              ${floor === film.puzzle.goal ? svg`<circle class="goal-ring" r="18" />` : nothing}
              <circle class="mark ${kinds[place]}" r="14.5" /><text class="mark-text ${kinds[place]}">${floor}</text></g>`,
          )}
        </svg>
      </div>
    </div>
  `;
}

/** @param {Element} box @param {{x: number, y: number}} spot */
function keepInView(box, { x, y }) {
  const scale = Number.parseFloat(getComputedStyle(box).fontSize) / 16;
  const left = (x + LABELS / 2) * scale - box.clientWidth / 2;
  box.scrollTo(left, (y + 1.5 * DOWN) * scale - box.clientHeight);
}
