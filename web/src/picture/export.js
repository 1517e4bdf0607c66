// The picture as an SVG file that needs no style sheet, in the light theme.

import { render, svg } from "lit-html";
import limits from "#generated/limits.json";
import { t } from "../app/words.js";
import { columnsOf, drawing, heightOf } from "./drawing.js";
import { overview } from "./overview.js";

/** @import { Scene } from "./scene" */

// Slide programs ignore CSS variables and classes, so each element gets its own attributes.
const PAINT = ["fill", "stroke", "stroke-width", "stroke-dasharray", "stroke-linecap", "opacity"];
const TYPE = ["font-family", "font-size", "font-weight", "text-anchor"];
const [WIDTH, HEADING, ROW] = [480, 30, 34];

/** The whole building; of a very tall one, the floors round the car, and the overview.
 * @param {Scene} scene */
export function pictureFile(scene) {
  const { puzzle, presses } = scene;
  const floors = puzzle.k.length;
  const isWhole = floors <= limits.JUDGE_FLOORS;
  const low = isWhole ? 1 : Math.max(1, Math.min(scene.car - 12, floors - 24));
  const stretch = { low, high: isWhole ? floors : low + 24, row: ROW, width: WIDTH };
  const [width, height] = [WIDTH + (isWhole ? 0 : 120), heightOf(stretch) + 2 * HEADING];
  const { left, plate, tally, right } = columnsOf(scene, WIDTH);
  const caption = t("picture", { n: floors, start: puzzle.start, goal: puzzle.goal });
  const stage = Object.assign(document.createElement("div"), { className: "light", hidden: true });
  render(
    svg`<svg class="drawing" width=${width} height=${height} viewBox="0 0 ${width} ${height}">
      <title>${caption}</title>
      <rect class="paper" width=${width} height=${height} />
      <g transform="translate(${WIDTH / 2} ${HEADING})">
        ${drawing({ ...scene, controls: undefined }, stretch)}
      </g>
      <rect class="paper" width=${WIDTH} height=${HEADING} />
      <g class="heading" transform="translate(${WIDTH / 2} ${HEADING / 2})">
        <text x=${left - 50}>▼ ${t("button.down")}</text>
        <text x=${(left + plate) / 2}>${t("floor")}</text>
        <text x=${(plate + tally) / 2}>K</text>
        ${scene.visits ? svg`<text x=${(tally + right) / 2}>${t("visits")}</text>` : ""}
        <text x=${right + 50}>${t("button.up")} ▲</text>
      </g>
      <rect class="paper" y=${height - HEADING} width=${width} height=${HEADING} />
      <text class="caption" x=${width / 2} y=${height - HEADING / 2}>${caption}</text>
      ${isWhole ? "" : svg`<text x=${WIDTH + 50} y=${HEADING / 2}>${floors}</text><text x=${WIDTH + 50} y=${height - 1.5 * HEADING}>1</text>`}
      <g class="overview" transform="translate(${WIDTH} ${HEADING}) scale(1 ${(height - 3 * HEADING) / 1000})">
        ${isWhole ? "" : overview(puzzle, presses)}
      </g>
    </svg>`,
    stage,
  );
  document.body.append(stage);
  const root = /** @type {SVGElement} */ (stage.firstElementChild);
  for (const element of root.querySelectorAll("rect, path, circle, text")) {
    const style = getComputedStyle(element);
    const isText = element.tagName === "text";
    for (const name of isText ? [...PAINT, ...TYPE] : PAINT) {
      element.setAttribute(name, style.getPropertyValue(name));
    }
    if (element.closest(".overview")) element.setAttribute("vector-effect", "non-scaling-stroke");
    if (isText) element.setAttribute("dy", "0.35em");
  }
  for (const car of root.querySelectorAll("g[style]")) {
    car.setAttribute(
      "transform",
      /** @type {SVGElement} */ (car).style.transform.replaceAll("px", ""),
    );
    car.removeAttribute("style");
  }
  stage.remove();
  return new XMLSerializer().serializeToString(root).replace(/<!--.*?-->/g, "");
}
