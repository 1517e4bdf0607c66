// The answer in words.

import { html, nothing } from "lit-html";
import { cancel, pickCase } from "../../app/input.js";
import { solver } from "../../app/solver.js";
import { currentAnswer, isOutdated, state } from "../../app/state.js";
import { say, t } from "../../app/words.js";
import { stepper } from "../../ui/fields.js";
import { loading, progress } from "../../ui/messages.js";
import { hasShortRoute, route } from "./route.js";

/** @import { Solved } from "#generated/page" */

export function notes() {
  const all = [...(state.warning ? [state.warning] : []), ...(state.batch?.notes ?? [])];
  return html`<div role="status" class=${all.length ? "" : "idle"}><ul class="notes" data-testid="notes" ?hidden=${!all.length}>${all.map(
    (note) => html`<li>${say(note)}</li>`,
  )}</ul></div>`;
}

export function casePicker() {
  const count = state.batch?.cases ?? 0;
  if (count < 2) return nothing;
  const names = { label: t("case"), less: t("case.previous"), more: t("case.next") };
  return html`<div class="row">
    <span class="label">${t("case")}</span>
    ${stepper(names, state.index + 1, count, (number) => pickCase(number - 1))}
    <span class="hint">${t("case.of", { count })}</span>
  </div>`;
}

export function answer() {
  const { solved, isBusy } = state;
  const isWaiting = isBusy && (!solved || state.progress !== null);
  return html`
    <div class="answer" data-testid="answer" data-presses=${currentAnswer()?.presses ?? nothing}>
      ${isWaiting ? waiting() : nothing}
      <div role="status" class=${isOutdated() ? "stale" : ""}>
        ${isWaiting ? nothing : solved ? result(solved) : html`<p class="hint">${whyNone()}</p>`}
      </div>
      <div class=${isOutdated() ? "stale" : ""}>${hasShortRoute() ? route() : nothing}</div>
    </div>
  `;
}

function waiting() {
  if (solver.fault) return html`<p class="hint">${t("answer.none")}</p>`;
  if (state.progress === null) return loading();
  const { cases, fraction } = state.progress;
  return html`<div class="row">
    ${progress(t(cases ? "solving.cases" : "solving", { count: cases }), fraction)}
    <button @click=${cancel}>${t("cancel")}</button>
  </div>`;
}

function whyNone() {
  if (state.error || solver.fault) return t("answer.none");
  return t(state.batch ? "answer.no-cases" : "answer.cancelled");
}

/** @param {Solved} solved */
function result(solved) {
  const { puzzle, presses, isJumpGame } = solved;
  const { start, goal, k } = puzzle;
  const jumpGame = k[goal - 1] === 0 ? `answer.jump-${presses >= 0}` : "answer.jump-no-zero";
  return html`<div class="result">
    <span class="indicator" aria-hidden="true">${presses < 0 ? "−1" : presses}</span>
    <div>
      <p class="sentence">${t(presses < 0 ? "answer.no-route" : "answer.presses", { presses })}</p>
      <p class="hint">${presses < 0 ? whyNoRoute(solved) : t("answer.trip", { start, goal })}</p>
      ${isJumpGame ? html`<p class="hint">${t("answer.jump", { index: start - 1, start })} ${t(jumpGame, { goal })}</p>` : nothing}
      ${state.batch?.agrees ? html`<p class="agrees">✓ ${t("answer.agrees")}</p>` : nothing}
    </div>
  </div>`;
}

/** @param {Solved} solved */
function whyNoRoute({ puzzle: { k, start, goal }, reached, isJumpGame }) {
  const missing = start > k.length ? start : goal > k.length && !isJumpGame && goal;
  if (missing) return t("answer.no-floor", { floor: missing, n: k.length });
  return t(reached.length === 1 ? "answer.stuck" : "answer.reached", {
    start,
    count: reached.length,
  });
}
