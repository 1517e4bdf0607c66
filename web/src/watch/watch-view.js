// Watch: the search, one line of Python at a time.

import "./watch.css";
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import code from "../../generated/code.json";
import limits from "../../generated/limits.json";
import { errorBox, noAnswerYet } from "../messages.js";
import { shaftMark } from "../picture/drawing.js";
import { perAnswer } from "../python/per-answer.js";
import { state, update } from "../state.js";
import { t } from "../words.js";
import { Film, SPEEDS } from "./film.js";
import { layOut, tree } from "./tree.js";

/** @import { Mark, Parts, Scene } from "../types" */

const watching = perAnswer("watch", (trace, { puzzle }) => ({
  film: new Film(trace, puzzle),
  layout: layOut(trace),
}));

function obstacle() {
  const { k, start } = state.puzzle;
  if (k.length > limits.JUDGE_FLOORS)
    return t("watch.too-tall", { n: k.length, most: limits.JUDGE_FLOORS });
  return start > k.length ? t("answer.no-floor", { floor: start, n: k.length }) : "";
}

/** @returns {Parts} */
export function parts() {
  const { puzzle, span } = state;
  const why = obstacle();
  const shown = why ? null : watching();
  if (!shown) {
    const lead = html`${errorBox()}${why ? html`<p class="say">${why}</p>` : noAnswerYet()}`;
    return { lead, scene: { puzzle, car: puzzle.start, isStale: !span } };
  }
  const { film, layout } = shown;
  const isReadable = !film.isPlaying || Film.speed <= 1;
  return {
    lead: html`${errorBox()} ${transport(film)}
      <p class="say" role="status" aria-live=${isReadable ? "polite" : "off"}>${sentence(film)}</p>
      <code class="running" aria-hidden="true">${runningLine(film)}</code>
      ${queue(film)}`,
    scene: scene(film),
    tools: key(),
    rest: html`${source(film)}<p class="hint keys">${t("watch.keys")}</p>`,
    aside: tree(film, layout),
  };
}

/** @param {KeyboardEvent} event */
export function onKey({ key, target, ctrlKey, metaKey }) {
  const film = !obstacle() && watching()?.film;
  const isOwnSpace = key === " " && /** @type {Element} */ (target).matches("button:not(nav *), a");
  if (!film || isOwnSpace || ctrlKey || metaKey) return false;
  const at = { ArrowLeft: film.at - 1, ArrowRight: film.at + 1, Home: 0, End: film.last }[key];
  const faster = { "+": 1, "=": 1, "-": -1 }[key];
  if (at !== undefined) film.seek(at);
  else if (faster) setSpeed(SPEEDS[SPEEDS.indexOf(Film.speed) + faster] ?? Film.speed);
  else if (key === " " && isOnOwnTab(target)) film.playOrPause();
  else return false;
  return true;
}

/** Space still presses the other tabs. @param {EventTarget | null} target */
const isOnOwnTab = (target) => !(/** @type {Element} */ (target).matches("[aria-current=false]"));

/** @param {number} speed */
function setSpeed(speed) {
  Film.speed = speed;
  update();
}

/** @param {Event} event */
const numberIn = (event) => Number(/** @type {HTMLInputElement} */ (event.target).value);

/** @param {Film} film */
function transport(film) {
  /** @param {string} name @param {number} at @param {string} path */
  const jump = (name, at, path) => html`
    <button aria-label=${t(name)} title=${t(name)} aria-disabled=${at < 0 || at > film.last || at === film.at}
      @click=${() => film.seek(at)}><svg viewBox="0 0 16 16" aria-hidden="true"><path d=${path} /></svg></button>`;
  const position = t("watch.position", { step: film.at + 1, count: film.last + 1 });
  return html`
    <div class="transport">
      ${jump("watch.first", 0, "M3 3v10M12 3 7 8l5 5")}
      ${jump("watch.back", film.at - 1, "M10.5 3 5.5 8l5 5")}
      <button class="primary" @click=${() => film.playOrPause()}>${t(film.isPlaying ? "watch.pause" : "watch.play")}</button>
      ${jump("watch.forward", film.at + 1, "M5.5 3l5 5-5 5")}
      ${jump("watch.last", film.last, "M13 3v10M4 3l5 5-5 5")}
    </div>
    <div class="scrub">
      <input type="range" max=${film.last} aria-label=${t("watch.scrub")} aria-valuetext=${position}
        .value=${live(String(film.at))} @input=${(/** @type {Event} */ e) => film.seek(numberIn(e))} />
      <span class="hint">${position}</span>
      <select aria-label=${t("watch.speed")} @change=${(/** @type {Event} */ e) => setSpeed(numberIn(e))}>
        ${SPEEDS.map((speed) => html`<option value=${speed} .selected=${speed === Film.speed}>${speed}×</option>`)}
      </select>
    </div>
  `;
}

/** @param {Film} film */
function sentence(film) {
  const { kind, floor, to, button, reached } = film.step;
  return t(`watch.step.${kind}`, {
    floor,
    to,
    button: button && t(`button.${button}`),
    k: film.puzzle.k[floor - 1],
    presses: film.distanceOf(kind === "add" || kind === "seen" ? to : floor),
    n: film.puzzle.k.length,
    goal: film.puzzle.goal,
    count: reached,
  });
}

/** @param {Film} film @returns {Scene} */
function scene(film) {
  const { kind, floor, to, button } = film.step;
  const traced = film.tracedRoute;
  const first = film.trace.route.length - traced.length + 1;
  const visited = film.trace.order.slice(0, film.step.reached);
  return {
    puzzle: film.puzzle,
    car: traced.length ? traced[0] : floor,
    mark: (at) => film.markOf(at),
    attempt: button ? { from: floor, to, isDropped: kind !== "add" } : undefined,
    presses: traced.length
      ? { from: traced.slice(0, -1), to: traced.slice(1), first }
      : { from: [], to: visited },
  };
}

/** @param {Film} film */
function queue(film) {
  const waiting = film.trace.order.slice(film.step.taken, film.step.reached);
  return html`<div class="queue-row">
    <h2 id="queue">${t("watch.queue")}</h2>
    <ol class="queue" aria-labelledby="queue" tabindex="0">
      ${waiting.map((floor) => html`<li>${floor}</li>`)}
    </ol>
    ${waiting.length ? nothing : html`<span class="hint">${t("watch.queue.empty")}</span>`}
  </div>`;
}

/** On a phone the listing is out of sight, so its line is repeated above the building.
 * @param {Film} film */
const runningLine = ({ step }) =>
  Object.values(code)
    .flat()
    .find(({ line }) => line === step.line)
    ?.text.trim();

/** @param {Film} film */
function source({ step }) {
  const name = code.search.some(({ line }) => line === step.line) ? "search" : "trace_back";
  return html`<h2>${t("watch.code", { name })}</h2>
    <pre class="code" tabindex="0" lang="en">${code[name].map(
      ({ line, text }) =>
        html`<code aria-current=${line === step.line ? "step" : nothing}>${text.slice(4)}\n</code>`,
    )}</pre>`;
}

function key() {
  /** @type {Mark["kind"][]} */
  const kinds = ["unseen", "queued", "current", "finished"];
  return html`<ul class="bar key">
    ${kinds.map(
      (kind) => html`<li>
        <svg class="drawing" viewBox="-18 -11 36 22" width="25" aria-hidden="true">
          ${shaftMark({ kind, label: kind === "unseen" ? undefined : "" }, 0)}
        </svg>${t(`watch.key.${kind}`)}</li>`,
    )}
    <li>${t("watch.key.number")}</li>
  </ul>`;
}
