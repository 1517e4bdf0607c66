// The failing building: the program's own ride, if it has one, beside the shortest route.

import { html, nothing } from "lit-html";
import { t } from "../../app/words.js";
import { picture } from "../../picture/picture.js";
import { solvedScene } from "../../picture/scenes.js";

/** @import { Ride } from "#generated/page" */
/** @import { Scene } from "../../picture/scene" */
/** @import { CheckResult } from "./state.js" */

const MOST_LISTED = 50; // floors

/** @param {string} heading @param {Scene} scene */
const building = (heading, scene) =>
  html`<section aria-label=${heading}><h2>${heading}</h2>${picture(scene)}</section>`;

/** @param {CheckResult} result */
export function buildings({ report: { ride, isLower }, solved }) {
  if (!solved) return nothing;
  return html`
    ${isLower ? html`<p class="hint">${t("ride.low")}</p>` : nothing}
    <div class="buildings" style="--floors: ${solved.puzzle.k.length}">
      ${ride ? building(t("ride"), rideScene(ride)) : nothing}
      ${building(t(solved.presses < 0 ? "answer.no-route" : "ride.shortest"), solvedScene(solved))}
    </div>
    ${ride ? stops(ride) : nothing}`;
}

/** Its visits, if it repeats work. Or else the press that first took it to each floor, and one
 * that it missed.
 * @param {Ride} ride @returns {Scene} */
function rideScene({ puzzle, floors, origins, visits, missed = [] }) {
  const reached = [...new Set(floors)];
  const [from, to] = missed;
  const car = from ?? floors[floors.length - 1];
  if (visits.length) return { puzzle, car, visits };
  return {
    puzzle,
    car,
    attempt: to ? { from, to, isDropped: true } : undefined,
    presses: { from: reached.map((floor) => origins[floors.indexOf(floor)]), to: reached },
    mark: (floor) => (reached.includes(floor) ? { kind: "stop" } : undefined),
  };
}

/** @param {Ride} ride */
function stops({ floors, isEndless }) {
  const stop = (/** @type {number} */ floor) => html`<li data-floor=${floor}>${floor}</li>`;
  return html`<div class="stops hint">
      ${t("ride.order")}
      <ol data-testid="ride" tabindex="0" aria-label=${t("ride")}>
        ${floors.slice(0, MOST_LISTED).map(stop)} ${floors.length > MOST_LISTED ? html`<li>…</li>` : nothing}
      </ol>
    </div>
    ${isEndless ? html`<p class="hint">${t("ride.unfinished")}</p>` : nothing}`;
}
