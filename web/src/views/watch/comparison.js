// Where two searches of one building ended, side by side.

import { html } from "lit-html";
import { t } from "../../app/words.js";

/** @import { Film } from "./film.js" */

/** @param {Film[]} films */
export const comparison = (films) => html`<dl class="comparison">${films.map(ending)}</dl>`;

/** @param {Film} film */
function ending({ search, route, last, playback: { answer, arrivals, steps } }) {
  const presses = answer === -1 ? "−1" : t("answer.presses", { presses: answer ?? 0 });
  return html`
    <dt>${t(`watch.name.${search}`)} <b>${answer === undefined ? t("watch.stopped") : presses}</b></dt>
    <dd>${t("watch.visits", { count: steps[last].visited })}</dd>
    <dd class="floors-passed">${route.map((place) => arrivals[place].floor).join("→")}</dd>`;
}
