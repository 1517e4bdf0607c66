// The route's floors. Each shows its place in the picture, as do the buttons for previous and next.

import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import limits from "#generated/limits.json";
import { state } from "../../app/state.js";
import { isChinese, t } from "../../app/words.js";
import { choose, editor } from "./editor.js";

/** @import { Solved } from "#generated/page" */

const SHORT_ROUTE = 15; // floors: three lines of a phone

/** A short route stands in the answer's card. A longer one gets a box that scrolls. */
export const hasShortRoute = () => (state.solved?.route.length ?? 0) <= SHORT_ROUTE;

/** The picture comes into view, and the buttons for previous and next with it.
 * @param {number} floor */
function goTo(floor) {
  choose(floor);
  document.querySelector("lift-picture")?.scrollIntoView({ block: "nearest" });
}

/** Only the route's own box scrolls, so the button stays under the finger.
 * @param {number} floor @param {number} place in the route */
function stepTo(floor, place) {
  choose(floor);
  const box = /** @type {HTMLElement} */ (document.querySelector(".route"));
  const stop = /** @type {HTMLElement | undefined} */ (box.children[place]);
  if (stop) box.scrollTop = stop.offsetTop - (box.clientHeight - stop.offsetHeight) / 2;
}

/** @param {Solved} solved */
function previousAndNext({ route }) {
  const at = route.indexOf(editor.chosen?.floor ?? 0);
  /** @param {string} name @param {number} to @param {string} sign */
  const button = (name, to, sign) => {
    const isOff = to < 0 || to >= route.length;
    return html`<button aria-label=${t(name)} title=${t(name)} aria-disabled=${isOff}
      @click=${() => isOff || stepTo(route[to], to)}>${sign}</button>`;
  };
  return html`<span class="stepper">
    ${at < 0 ? nothing : html`<span class="hint">${t("route.place", { presses: at })}</span>`}
    ${button("route.previous", at - 1, "‹")} ${button("route.next", at + 1, "›")}
  </span>`;
}

export function route() {
  const { solved } = state;
  return guard([solved, isChinese(), editor.chosen], () => {
    if (!solved || solved.presses < 0) return html`<ol data-testid="route" hidden></ol>`;
    const count = solved.presses + 1;
    const floors = [solved.puzzle.start, ...solved.route.slice(1, limits.JUDGE_FLOORS)];
    const isCut = floors.length < count;
    return html`
      ${hasShortRoute() ? nothing : html`<div class="heading-row"><h2>${t("route")}</h2>${previousAndNext(solved)}</div>`}
      <ol class="route ${hasShortRoute() ? "" : "long"}" data-testid="route" aria-label=${t("route")}>
        ${floors.map(
          (floor) => html`<li data-floor=${isCut ? nothing : floor}><button
            aria-pressed=${floor === editor.chosen?.floor} @click=${() => goTo(floor)}>${floor}</button></li>`,
        )}
      </ol>
      ${isCut ? html`<p class="hint">${t("route.cut", { shown: floors.length, count })}</p>` : nothing}
    `;
  });
}
