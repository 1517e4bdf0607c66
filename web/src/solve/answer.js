// The answer in words.

import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import limits from "../../generated/limits.json";
import { stepper } from "../fields.js";
import { cancel } from "../input.js";
import { loading, progress } from "../messages.js";
import { reveal } from "../picture/picture.js";
import { solver } from "../python/solver.js";
import { pickCase } from "../solving.js";
import { currentAnswer, isOutdated, state } from "../state.js";
import { isChinese, say, t } from "../words.js";

/** @import { Solved } from "../types" */

const SPELLED_OUT = 10; // presses, or floors, that a sentence lists

export function notes() {
  const all = state.batch?.notes ?? [];
  return html`<div role="status"><ul class="notes" data-testid="notes" ?hidden=${!all.length}>${all.map(
    (note) => html`<li>${say(note)}</li>`,
  )}</ul></div>`;
}

export function casePicker() {
  const count = state.batch?.count ?? 0;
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
    </div>
  `;
}

function waiting() {
  if (solver.fault) return html`<p class="hint">${t("answer.none")}</p>`;
  if (state.progress === null) return loading();
  const { count, fraction } = state.progress;
  return html`<div class="row">
    ${progress(t(count ? "solving.cases" : "solving", { count }), fraction)}
    <button @click=${cancel}>${t("cancel")}</button>
  </div>`;
}

function whyNone() {
  if (state.error || solver.fault) return t("answer.none");
  return t(state.batch ? "answer.no-cases" : "answer.cancelled");
}

/** @param {Solved} solved */
function result(solved) {
  const { puzzle, presses } = solved;
  const { start, goal, k } = puzzle;
  const jumpGame = k[goal - 1] === 0 ? `answer.jump-${presses >= 0}` : "answer.jump-no-zero";
  return html`<div class="result">
    <span class="indicator" aria-hidden="true">${presses < 0 ? "−1" : presses}</span>
    <div>
      <p class="sentence">${sentence(solved)}</p>
      <p class="hint">${presses < 0 ? whyNoRoute(solved) : t("answer.trip", { start, goal })}</p>
      ${state.isJumpGame ? html`<p class="hint">${t("answer.jump", { index: start - 1, start })} ${t(jumpGame, { goal })}</p>` : nothing}
      ${state.batch?.agrees ? html`<p class="agrees">✓ ${t("answer.agrees")}</p>` : nothing}
    </div>
  </div>`;
}

/** @param {Solved} solved */
export function sentence({ presses, route }) {
  if (!route) return t("answer.no-route");
  if (!presses) return t("answer.there");
  // A long route reads better in runs: "up ×12, down ×2".
  /** @type {{way: string, times: number}[]} */
  const runs = [];
  for (let i = 1; i < route.length && runs.length <= SPELLED_OUT; i++) {
    const [way, run] = [route[i] > route[i - 1] ? "up" : "down", runs.at(-1)];
    if (presses > SPELLED_OUT && run?.way === way) run.times++;
    else runs.push({ way, times: 1 });
  }
  const words = runs.map(
    ({ way, times }) => t(way) + (times > 1 ? `\u00a0×${times.toLocaleString("en")}` : ""),
  );
  return t("answer.presses", { presses, list: listed(words.slice(0, SPELLED_OUT), runs.length) });
}

/** @param {Solved} solved */
function whyNoRoute({ puzzle: { k, start, goal }, reached }) {
  if (!reached) return t("answer.no-floor", { floor: start, n: k.length });
  if (goal > k.length && !state.isJumpGame)
    return t("answer.no-floor", { floor: goal, n: k.length });
  if (reached.length === 1) return t("answer.stuck", { start });
  const list = listed([...reached.slice(0, SPELLED_OUT).sort()], reached.length);
  return t("answer.reached", { start, count: reached.length, list });
}

/** @param {unknown[]} first @param {number} count */
const listed = (first, count) =>
  [...first, ...(count > first.length ? ["…"] : [])].join(t("comma"));

/** The route's floors, each of which scrolls the picture there, and its presses in words. */
export function routeDetails(solved = state.solved) {
  return guard([solved, isChinese()], () => {
    if (!solved?.route) return html`<ol data-testid="route" hidden></ol>`;
    const floors = Array.from(solved.route.slice(0, limits.JUDGE_FLOORS));
    const length = floors.length > 20 ? "long" : "";
    const isCut = floors.length < solved.route.length;
    return html`
      <h2>${t("route")}</h2>
      <ol class="route ${length}" data-testid="route">
        ${floors.map((floor) => html`<li data-floor=${isCut ? nothing : floor}><button @click=${() => reveal(floor)}>${floor}</button></li>`)}
      </ol>
      <ol class="steps ${length}" tabindex=${length ? 0 : nothing} aria-label=${t("steps")} ?hidden=${!solved.presses}>
        ${floors.slice(1).map((to, i) => step(floors[i], to, i + 1))}
      </ol>
      ${isCut ? html`<p class="hint">${t("route.cut", { shown: floors.length, count: solved.route.length })}</p>` : nothing}
    `;
  });
}

/** @param {number} from @param {number} to @param {number} number */
function step(from, to, number) {
  const way = to > from ? "up" : "down";
  return html`<li><span class="number-badge ${way}" aria-hidden="true">${number}</span>${t("step", {
    from,
    button: t(`button.${way}`),
    k: Math.abs(to - from),
    to,
  })}</li>`;
}
